// Writes PNG directly, since libdeflate compresses much faster than the zlib inside libpng.
#include "image/png_writer.hpp"

#include <cstdint>
#include <memory>
#include <new>
#include <string>

#include <libdeflate.h>

#include "scrollwork/core/files.hpp"

namespace sw {
namespace {

void append_big_endian(std::string& bytes, std::size_t value) {
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(value >> shift);
}

void append_png_chunk(std::string& png, std::string_view type, std::string_view content) {
    append_big_endian(png, content.size());
    const std::size_t start = png.size();
    png.append(type).append(content);
    append_big_endian(png, libdeflate_crc32(0, png.data() + start, png.size() - start));
}

/// Each row as its difference from the row above, after the byte that names this filter.
std::string filtered_rows(const Image& image) {
    constexpr char up_filter = 2;
    const std::vector<Color> blank(image.size().x, Color::transparent());
    std::span<const std::byte> above = std::as_bytes(std::span(blank));
    std::string rows((above.size() + 1) * image.size().y, up_filter);
    char* out = rows.data();
    for (int y = 0; y < image.size().y; ++y) {
        const std::span<const std::byte> row = std::as_bytes(image.row(y));
        ++out;
        for (std::size_t i = 0; i < row.size(); ++i) {
            *out++ = static_cast<char>(static_cast<int>(row[i]) - static_cast<int>(above[i]));
        }
        above = row;
    }
    return rows;
}

void append_pixel_chunk(std::string& png, std::string_view rows) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(2), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    // Left uninitialised, since most of the worst case is never touched.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
    const std::unique_ptr<char[]> packed(new char[room]);
    const std::size_t size =
        libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.get(), room);
    png.reserve(png.size() + size + 32);
    append_png_chunk(png, "IDAT", {packed.get(), size});
}

}  // namespace

std::string encode_png(const Image& image, const Place& place) {
    if (image.pixels().empty()) throw Error(place, "cannot save an image that has no pixels");
    std::string header;
    append_big_endian(header, image.size().x);
    append_big_endian(header, image.size().y);
    header.append({8, 6, 0, 0, 0});  // 8 bits of RGBA, not interlaced.

    std::string png = "\x89PNG\r\n\x1A\n";
    append_png_chunk(png, "IHDR", header);
    append_pixel_chunk(png, filtered_rows(image));
    append_png_chunk(png, "IEND", "");
    return png;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    write_file(file, encode_png(image, {file}));
}

}  // namespace sw
