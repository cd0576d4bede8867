// Recognises an image's format and runs its decoder.
#include <array>
#include <string>

#include <fmt/format.h>

#include "scrollwork/image/image.hpp"

#include "core/text.hpp"
#include "image/bake.hpp"
#include "image/limits.hpp"
#include "image/row_reader.hpp"

namespace sw {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::size_t offset;
    std::string_view signature;
    std::string_view name;
};

constexpr auto foreign_formats = std::to_array<ForeignFormat>({
    {8, "WEBP", "a WebP image"},
    {0, "8BPS", "a Photoshop document"},
    {0, "gimp xcf", "a GIMP document"},
    {4, "\xE0\xA5", "an Aseprite document"},
    {0, "II*\0"sv, "a TIFF image"},
    {0, "MM\0*"sv, "a TIFF image"},
    {4, "ftypavi", "an AVIF image"},
    {4, "ftyphei", "a HEIF image"},
    {0, "\xFF\x0A", "a JPEG XL image"},
    {4, "JXL ", "a JPEG XL image"},
    {0, "qoif", "a QOI image"},
    {0, "DDS ", "a DDS texture"},
    {1, "KTX ", "a KTX texture"},
    {0, "%PDF", "a PDF document"},
    {0, "PK\3\4", "a ZIP archive, such as a Krita or OpenRaster document"},
});

/// What content that no decoder takes is, and what to do about it.
std::string why_unreadable(std::string_view head) {
    if (head.empty()) return "the image is empty; save it again";
    if (head.starts_with("version https://git-lfs")) {
        return "this is a Git LFS pointer, not the image itself; run \"git lfs pull\"";
    }
    const auto foreign = [](std::string_view name) {
        return fmt::format("this is {}, which the engine cannot load; export it as PNG", name);
    };
    for (const auto& [offset, signature, name] : foreign_formats) {
        if (head.size() > offset && head.substr(offset).starts_with(signature)) {
            return foreign(name);
        }
    }
    if (trimmed(without_bom(head)).starts_with('<') &&
        head.find("<svg") != std::string_view::npos) {
        return foreign("an SVG drawing");
    }
    return "this is not a PNG, JPEG, BMP, GIF or TGA image; save it as one of those";
}

std::unique_ptr<RowReader> open_within_limits(ByteSource& source) {
    std::unique_ptr<RowReader> reader = open_rows(source);
    check_image_size(reader->size(), source.place());
    return reader;
}

Image read_whole(ByteSource source) {
    const std::unique_ptr<RowReader> reader = open_within_limits(source);
    Image image(reader->size());
    for (int y = 0; y < image.size().y; ++y) reader->read_row(image.row(y));
    return image;
}

Point read_size(ByteSource source) {
    return open_within_limits(source)->size();
}

}  // namespace

Error cut_short(const ByteSource& source, std::string_view format) {
    return {source.place(),
            fmt::format("the {} image is cut short; copy or save it again", format)};
}

Error undecodable(const ByteSource& source, std::string_view format, std::string_view detail) {
    return {source.place(),
            fmt::format("cannot decode the {} image ({}); save it again as PNG", format, detail)};
}

std::unique_ptr<RowReader> open_rows(ByteSource& source) {
    const std::string_view head = source.peek();
    if (head.starts_with("\x89PNG")) return open_png(source);
    if (head.starts_with("\xFF\xD8\xFF")) return open_jpeg(source);
    if (head.starts_with("GIF87a") || head.starts_with("GIF89a")) return open_gif(source);
    if (head.starts_with("BM")) return open_bmp(source);
    if (is_baked(source)) return open_baked(source);
    if (looks_like_tga(head)) return open_tga(source);
    throw Error(source.place(), why_unreadable(head.substr(0, 4096)));
}

Image load_image(const std::filesystem::path& file) {
    return read_whole(ByteSource(file));
}

Image decode_image(std::string_view bytes, const Place& place) {
    return read_whole(ByteSource(bytes, place));
}

Point image_size(const std::filesystem::path& file) {
    return read_size(ByteSource(file));
}

Point image_size(std::string_view bytes, const Place& place) {
    return read_size(ByteSource(bytes, place));
}

}  // namespace sw
