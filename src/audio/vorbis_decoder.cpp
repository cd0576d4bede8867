#include <algorithm>
#include <cstdio>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <fmt/format.h>
#include <vorbis/vorbisfile.h>

#include "audio/formats.hpp"

namespace sw::audio {
namespace {

std::istream& stream_of(void* source) {
    std::istream& stream = static_cast<SoundFile*>(source)->stream;
    stream.clear();
    return stream;
}

constexpr ov_callbacks stream_callbacks{
    .read_func = [](void* into, std::size_t size, std::size_t count, void* source) -> std::size_t {
        const auto bytes = static_cast<std::streamsize>(size * count);
        return stream_of(source).read(static_cast<char*>(into), bytes).gcount() / size;
    },
    .seek_func =
        [](void* source, ogg_int64_t offset, int whence) {
            const auto from = whence == SEEK_SET   ? std::ios::beg
                              : whence == SEEK_CUR ? std::ios::cur
                                                   : std::ios::end;
            return stream_of(source).seekg(offset, from) ? 0 : -1;
        },
    .close_func = nullptr,
    .tell_func = [](void* source) { return static_cast<long>(stream_of(source).tellg()); }};

/// The library plays a file that is cut short as if it were whole.
bool ends_in_half_a_page(SoundFile& file) {
    constexpr std::size_t longest_page = 65'307;
    constexpr std::size_t header_bytes = 27;  // The last is the number of sizes that follow.
    const std::string tail =
        file.bytes_at(file.size - std::min<std::uint64_t>(file.size, longest_page), longest_page);
    const std::size_t start = tail.rfind("OggS");
    if (start == std::string::npos) return false;
    const std::string_view page = std::string_view{tail}.substr(start);
    if (page.size() < header_bytes) return true;
    const auto segments = static_cast<unsigned char>(page[header_bytes - 1]);
    std::size_t size = header_bytes + segments;
    for (const char bytes : page.substr(header_bytes, segments)) {
        size += static_cast<unsigned char>(bytes);
    }
    return size > page.size();
}

/// Closes with its owner, even one whose constructor throws.
struct OpenVorbis {
    OpenVorbis() = default;
    OpenVorbis(const OpenVorbis&) = delete;
    OpenVorbis& operator=(const OpenVorbis&) = delete;
    ~OpenVorbis() { ov_clear(&state); }

    OggVorbis_File state{};
};

class VorbisDecoder final : public Decoder {
public:
    explicit VorbisDecoder(SoundFile file) : file_(std::move(file)) {
        if (ends_in_half_a_page(file_)) throw file_.damaged("it is cut short");
        stream_of(&file_).seekg(0);
        OggVorbis_File* vorbis = &open_.state;
        if (ov_open_callbacks(&file_, vorbis, nullptr, 0, stream_callbacks) != 0) {
            throw file_.damaged("this Ogg file holds no Vorbis sound, or its headers are damaged");
        }
        const vorbis_info& first = *ov_info(vorbis, 0);
        file_.expect_rate(first.rate);
        for (int link = 1; link < ov_streams(vorbis); ++link) {
            const vorbis_info& other = *ov_info(vorbis, link);
            if (other.rate == first.rate && other.channels == first.channels) continue;
            throw file_.damaged("it joins sounds that differ in their rate or channels");
        }
        if (ov_pcm_total(vorbis, -1) <= 0) throw file_.damaged("it has no samples");
        rate_ = static_cast<int>(first.rate);
        shares_ = vorbis_shares(first.channels);
    }

    [[nodiscard]] int rate() const override { return rate_; }

    bool read(Planes& out) override {
        float** channels = nullptr;
        const long frames = ov_read_float(&open_.state, &channels, 4096, nullptr);
        // Files that were edited without decoding may misstate their length by up to a packet.
        const std::int64_t least = std::max<std::int64_t>(ov_pcm_total(&open_.state, -1) - 4096, 1);
        if (frames < 0 || (frames == 0 && frames_read_ < least)) {
            throw file_.damaged(fmt::format("it is damaged {:.1f} s from its start",
                                            static_cast<double>(frames_read_) / rate_));
        }
        frames_read_ += frames;
        const auto sample = [&](std::size_t frame, std::size_t channel) {
            return channels[channel][frame];
        };
        mix_down(shares_, frames, sample, out);
        return frames > 0;
    }

private:
    SoundFile file_;
    OpenVorbis open_;
    int rate_ = 0;
    std::int64_t frames_read_ = 0;
    std::vector<Share> shares_;
};

}  // namespace

std::unique_ptr<Decoder> open_vorbis(SoundFile file) {
    return std::make_unique<VorbisDecoder>(std::move(file));
}

}  // namespace sw::audio
