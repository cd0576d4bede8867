#include "scrollwork/level/tileset.hpp"

#include <algorithm>

#include "level/streamed.hpp"

namespace sw {

Image load_image(const ImageLink& link) {
    if (link.painted) return *link.painted;
    if (link.fault) throw Error(*link.fault);
    try {
        Image image =
            link.embedded.empty() ? load_image(link.file) : decode_image(link.embedded, link.place);
        if (link.color_key) clear_color(image, *link.color_key);
        return image;
    } catch (const Error& error) {
        throw Error(image_problem(link, error.problem().cause));
    }
}

Point Tileset::sheet_size() const {
    const auto fitting = [&](int pixels, int tile) {
        if (tile <= 0 || tile + spacing <= 0) return 0;
        return std::max(0, (pixels - margin + spacing) / (tile + spacing));
    };
    if (image.empty()) return {};
    return {fitting(image.size.x, tile_size.x), fitting(image.size.y, tile_size.y)};
}

TilePicture Tileset::picture(std::uint32_t tile_id) const {
    const Point sheet = sheet_size();
    if (tile_id < std::int64_t{sheet.x} * sheet.y) {
        const auto column = static_cast<int>(tile_id % sheet.x);
        const auto row = static_cast<int>(tile_id / sheet.x);
        return {&image,
                {margin + column * (tile_size.x + spacing), margin + row * (tile_size.y + spacing),
                 tile_size.x, tile_size.y}};
    }
    const Tile* tile = find(tile_id);
    if (tile == nullptr || tile->image.empty() || tile->area.empty()) return {};
    return {&tile->image, tile->area};
}

const Tile* Tileset::find(std::uint32_t tile_id) const {
    const auto found = tiles.find(tile_id);
    return found == tiles.end() ? nullptr : &found->second;
}

}  // namespace sw
