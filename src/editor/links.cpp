#include "editor/links.hpp"

#include <algorithm>

#include "scrollwork/core/files.hpp"

#include "image/bake.hpp"
#include "level/tiled/reader.hpp"

namespace sw::editor {
namespace {

std::filesystem::path whole_path(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored).lexically_normal();
}

}  // namespace

bool same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    if (a.empty() || b.empty()) return false;
    std::error_code ignored;
    return whole_path(a) == whole_path(b) || std::filesystem::equivalent(a, b, ignored);
}

std::string link_to(const Level& level, const std::filesystem::path& file) {
    std::string link =
        to_utf8(whole_path(file).lexically_proximate(whole_path(level.file).parent_path()));
    std::replace(link.begin(), link.end(), '\\', '/');
    return link;
}

ImageLink link_to_image(const Level& level, const std::filesystem::path& file) {
    ImageLink image{.source = link_to(level, file), .place = {level.file}};
    image.size = measure_large_image(ByteSource(file));
    image.file = follow_link(level.file, image.source);
    return image;
}

Tileset link_to_tileset(const Level& level, const std::filesystem::path& file) {
    Findings findings;
    tiled::Reader reader{findings};
    reader.level.file = level.file;
    Tileset& tileset = reader.level.tilesets.emplace_back(
        tiled::read_linked_tileset(reader, {level.file}, link_to(level, file)));
    if (tileset.fault) throw Error(*tileset.fault);
    if (tileset.image.fault) throw Error(*tileset.image.fault);
    tiled::apply_project(reader);
    return std::move(tileset);
}

}  // namespace sw::editor
