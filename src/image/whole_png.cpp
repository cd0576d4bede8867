// The commonest kind of PNG, inflated in one piece. That is several times faster than libpng's
// stream, for as much memory as the image itself, which is given back as the rows are read.
#include <cstring>
#include <string>

#include <libdeflate.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "scrollwork/core/files.hpp"
#include "scrollwork/image/image.hpp"

#include "core/bulk_memory.hpp"
#include "image/row_reader.hpp"

namespace sw {
namespace {

enum class PngFilter : std::uint8_t { none, sub, up, average, paeth };
constexpr std::size_t pixel_bytes = sizeof(Color);

std::uint32_t big_endian_word(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (const char byte : bytes.substr(at, 4)) word = word << 8 | static_cast<std::uint8_t>(byte);
    return word;
}

// The predictor picks whichever of the bytes to the left (a), above (b) and above left (c) is
// nearest to a + b - c. That comes to comparing 3c - a - b with the lesser and the greater of a and
// b, which takes fewer steps after the pixel before is known.
#ifdef __SSE2__
void undo_paeth(const std::uint8_t* in, const std::uint8_t* above, std::uint8_t* out,
                std::size_t bytes) {
    const __m128i zero = _mm_setzero_si128();
    const auto load = [&](const std::uint8_t* pixel) {
        int word = 0;
        std::memcpy(&word, pixel, sizeof word);
        return _mm_unpacklo_epi8(_mm_cvtsi32_si128(word), zero);
    };
    const auto choose = [](__m128i test, __m128i yes, __m128i no) {
        return _mm_or_si128(_mm_and_si128(test, yes), _mm_andnot_si128(test, no));
    };
    __m128i a = zero;
    __m128i c = zero;
    for (std::size_t at = 0; at < bytes; at += pixel_bytes) {
        const __m128i b = load(above + at);
        const __m128i pivot =
            _mm_sub_epi16(_mm_sub_epi16(_mm_add_epi16(c, _mm_add_epi16(c, c)), b), a);
        const __m128i low = _mm_min_epi16(a, b);
        const __m128i high = _mm_max_epi16(a, b);
        const __m128i guess =
            choose(_mm_cmpgt_epi16(pivot, low), choose(_mm_cmpgt_epi16(high, pivot), c, low), high);
        a = _mm_add_epi8(guess, load(in + at));
        c = b;
        const int word = _mm_cvtsi128_si32(_mm_packus_epi16(a, a));
        std::memcpy(out + at, &word, sizeof word);
    }
}
#else
void undo_paeth(const std::uint8_t* in, const std::uint8_t* above, std::uint8_t* out,
                std::size_t bytes) {
    for (std::size_t at = 0; at < bytes; ++at) {
        const int a = at < pixel_bytes ? 0 : out[at - pixel_bytes];
        const int c = at < pixel_bytes ? 0 : above[at - pixel_bytes];
        const int pivot = 3 * c - a - above[at];
        const int low = std::min<int>(a, above[at]);
        const int high = std::max<int>(a, above[at]);
        out[at] = static_cast<std::uint8_t>(in[at] + (pivot <= low   ? high
                                                      : pivot < high ? c
                                                                     : low));
    }
}
#endif

void undo_filter(PngFilter filter, const std::uint8_t* in, const std::uint8_t* above,
                 std::uint8_t* out, std::size_t bytes) {
    const auto add = [&](auto guess) {
        for (std::size_t at = 0; at < bytes; ++at) {
            const int left = at < pixel_bytes ? 0 : out[at - pixel_bytes];
            out[at] = static_cast<std::uint8_t>(in[at] + guess(left, above[at]));
        }
    };
    switch (filter) {
        case PngFilter::none: std::memcpy(out, in, bytes); break;
        case PngFilter::sub: add([](int a, int) { return a; }); break;
        case PngFilter::up: add([](int, int b) { return b; }); break;
        case PngFilter::average: add([](int a, int b) { return (a + b) / 2; }); break;
        case PngFilter::paeth: undo_paeth(in, above, out, bytes); break;
    }
}

/// The image's data, or nothing if any chunk is damaged or of a kind that might matter.
std::string joined_data_chunks(std::string_view file) {
    std::string data;
    data.reserve(file.size());
    for (std::size_t at = 8; file.size() - at >= 12;) {
        const std::size_t length = big_endian_word(file, at);
        if (length > file.size() - at - 12) break;
        const std::string_view chunk = file.substr(at + 4, length + 4);
        if (libdeflate_crc32(0, chunk.data(), chunk.size()) !=
            big_endian_word(file, at + 8 + length)) {
            break;
        }
        if (chunk.starts_with("IEND")) return data;
        const bool is_optional = chunk[0] >= 'a' && chunk[0] <= 'z';
        if (chunk.starts_with("IDAT")) {
            data += chunk.substr(4);
        } else if (!is_optional && at != 8) {
            break;
        }
        at += length + 12;
    }
    return {};
}

class WholePngReader final : public RowReader {
public:
    explicit WholePngReader(Point size)
        : size_(size),
          row_bytes_(size.x * pixel_bytes),
          all_bytes_((row_bytes_ + 1) * size.y),
          above_(row_bytes_),
          filtered_(static_cast<std::uint8_t*>(allocate_bulk(all_bytes_))) {}
    ~WholePngReader() override { free_bulk(filtered_, all_bytes_); }

    [[nodiscard]] bool inflate(std::string_view data) {
        const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        if (!inflater ||
            libdeflate_zlib_decompress(inflater.get(), data.data(), data.size(), filtered_,
                                       all_bytes_, nullptr) != LIBDEFLATE_SUCCESS) {
            return false;
        }
        for (std::size_t at = 0; at < all_bytes_; at += row_bytes_ + 1) {
            if (filtered_[at] > static_cast<int>(PngFilter::paeth)) return false;
        }
        return true;
    }

    [[nodiscard]] Point size() const override { return size_; }

    void read_row(std::span<Color> row) override {
        auto* out = reinterpret_cast<std::uint8_t*>(row.data());
        undo_filter(static_cast<PngFilter>(filtered_[read_]), filtered_ + read_ + 1, above_.data(),
                    out, row_bytes_);
        std::memcpy(above_.data(), out, row_bytes_);
        read_ += row_bytes_ + 1;
        for (; read_ - discarded_ >= huge_page_bytes; discarded_ += huge_page_bytes) {
            discard_huge_page(filtered_ + discarded_);
        }
    }

private:
    Point size_;
    std::size_t row_bytes_;
    std::size_t all_bytes_;
    std::vector<std::uint8_t> above_;
    std::uint8_t* filtered_;
    std::size_t read_ = 0;
    std::size_t discarded_ = 0;
};

}  // namespace

std::unique_ptr<RowReader> open_whole_png(const std::filesystem::path& file) {
    using namespace std::string_view_literals;
    ByteSource source(file);
    const std::string_view head = source.peek();
    // The header's last five bytes say: 8 bits, RGBA, and the only or the plainest of each method.
    if (!head.starts_with("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv) || head.size() < 29 ||
        head.substr(24, 5) != "\x08\x06\0\0\0"sv) {
        return nullptr;
    }
    const std::uint64_t width = big_endian_word(head, 16);
    const std::uint64_t height = big_endian_word(head, 20);
    if (width * height == 0 || std::max(width, height) > max_image_side ||
        width * height > max_image_pixels) {
        return nullptr;
    }
    const std::string data = joined_data_chunks(read_file(file));
    // Nothing inflates by more than 1032 to 1, so a header alone cannot claim gigabytes.
    if (data.size() * 1032 < width * height * pixel_bytes) return nullptr;
    auto reader =
        std::make_unique<WholePngReader>(Point{static_cast<int>(width), static_cast<int>(height)});
    if (!reader->inflate(data)) return nullptr;
    return reader;
}

}  // namespace sw
