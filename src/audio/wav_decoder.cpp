#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>

#include <fmt/format.h>

#include "audio/formats.hpp"

namespace sw::audio {
namespace {

constexpr int pcm_tag = 1;
constexpr int float_tag = 3;
constexpr int extensible_tag = 0xfffe;

std::uint64_t low_first(std::string_view bytes, std::size_t offset, std::size_t count) {
    std::uint64_t number = 0;
    while (count-- > 0) number = number << 8 | static_cast<unsigned char>(bytes[offset + count]);
    return number;
}

template <class Real, class Bits>
float real_sample(Bits bits) {
    Real value = 0;
    std::memcpy(&value, &bits, sizeof value);
    // One NaN would silence the whole mix for good.
    return std::isnan(value) ? 0 : static_cast<float>(std::clamp<Real>(value, -16, 16));
}

std::string encoding_name(int tag) {
    if (tag == 2 || tag == 0x11) return "WAV with ADPCM samples";
    if (tag == 6 || tag == 7) return "WAV with A-law or mu-law samples";
    if (tag == 0x55) return "MP3 in a WAV file";
    return fmt::format("WAV with samples of format {:#x}", tag);
}

class WavDecoder final : public Decoder {
public:
    explicit WavDecoder(SoundFile file) : file_(std::move(file)) {
        std::optional<std::uint64_t> stated;
        for (std::uint64_t at = 12; shares_.empty() || !stated;) {
            const std::string head = file_.bytes_at(at, 8);
            if (head.size() < 8) {
                throw file_.damaged(fmt::format("it ends without a \"{}\" chunk",
                                                shares_.empty() ? "fmt " : "data"));
            }
            const std::uint64_t size = low_first(head, 4, 4);
            at += 8;
            if (head.starts_with("fmt ")) {
                read_format(file_.bytes_at(at, std::min<std::uint64_t>(size, 40)));
            } else if (head.starts_with("data")) {
                next_ = at;
                stated = size;
            }
            at += size;
            // A zero should follow a chunk of odd size, but some programs leave it out.
            if (size % 2 == 1 && file_.bytes_at(at, 1) < " ") ++at;
        }
        find_end(*stated);
    }

    [[nodiscard]] int rate() const override { return rate_; }

    bool read(Planes& out) override {
        const std::size_t frame_bytes = sample_bytes_ * shares_.size();
        const std::size_t frames = std::min<std::uint64_t>((end_ - next_) / frame_bytes, 4096);
        const std::string bytes = file_.bytes_at(next_, frames * frame_bytes);
        if (bytes.size() < frames * frame_bytes) throw file_.damaged("it shrank as it was read");
        next_ += bytes.size();
        const auto sample = [&](std::size_t frame, std::size_t channel) {
            const std::size_t offset = frame * frame_bytes + channel * sample_bytes_;
            return value_of(low_first(bytes, offset, sample_bytes_));
        };
        mix_down(shares_, frames, sample, out);
        return frames > 0;
    }

private:
    void read_format(std::string_view chunk) {
        const auto field = [&](std::size_t offset, std::size_t count) {
            if (offset + count > chunk.size()) throw file_.damaged("its format is cut short");
            return static_cast<std::uint32_t>(low_first(chunk, offset, count));
        };
        const bool extensible = field(0, 2) == extensible_tag;
        const auto tag = static_cast<int>(field(extensible ? 24 : 0, 2));
        if (tag != pcm_tag && tag != float_tag) throw file_.unsupported(encoding_name(tag));
        const auto channels = static_cast<int>(field(2, 2));
        if (channels < 1 || channels > 64) {
            throw file_.damaged(fmt::format("it has {} channels, not from 1 to 64", channels));
        }
        file_.expect_rate(field(4, 4));
        rate_ = static_cast<int>(field(4, 4));
        is_float_ = tag == float_tag;
        // Samples of 12, 20 or 24 bits may lie at the top of a larger cell.
        const std::uint32_t bits = field(14, 2);
        sample_bytes_ = std::max(field(12, 2) / channels, (bits + 7) / 8);
        if (is_float_ ? sample_bytes_ != 4 && sample_bytes_ != 8 : bits == 0 || sample_bytes_ > 4) {
            throw file_.damaged(fmt::format("it has {} samples of {} bits in {} bytes",
                                            is_float_ ? "float" : "PCM", bits, sample_bytes_));
        }
        shares_ = wav_shares(channels, extensible ? field(20, 4) : 0);
    }

    void find_end(std::uint64_t stated) {
        const std::uint64_t present = file_.size - next_;
        // A program that writes to a pipe cannot go back for the size, and leaves 0 or a huge one.
        const bool unknown = stated == 0 || stated >= 0x7fff0000;
        if (stated > present && !unknown) {
            throw file_.damaged(fmt::format("it is cut short, with {} of its {} bytes of samples",
                                            present, stated));
        }
        end_ = next_ + (unknown ? present : stated);
        if (end_ - next_ < sample_bytes_ * shares_.size()) throw file_.damaged("it has no samples");
    }

    [[nodiscard]] float value_of(std::uint64_t bits) const {
        if (is_float_ && sample_bytes_ == 8) return real_sample<double>(bits);
        if (is_float_) return real_sample<float>(static_cast<std::uint32_t>(bits));
        if (sample_bytes_ == 1) bits ^= 0x80;  // These alone have no sign.
        return static_cast<float>(static_cast<std::int32_t>(bits << (32 - 8 * sample_bytes_))) *
               0x1p-31F;
    }

    SoundFile file_;
    int rate_ = 0;
    bool is_float_ = false;
    std::size_t sample_bytes_ = 0;
    std::vector<Share> shares_;
    std::uint64_t next_ = 0;
    std::uint64_t end_ = 0;
};

}  // namespace

std::unique_ptr<Decoder> open_wav(SoundFile file) {
    return std::make_unique<WavDecoder>(std::move(file));
}

}  // namespace sw::audio
