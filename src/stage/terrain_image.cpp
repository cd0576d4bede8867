// An image layer as terrain. It is read a band of zones at a time, and only the zones that show
// something are kept.
#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "image/row_reader.hpp"
#include "stage/terrain_art.hpp"

namespace sw {
namespace {

/// The rows of a linked image, top first. Errors name the link, as `load_image`'s do.
class LinkedRows {
public:
    explicit LinkedRows(const ImageLink& link) : link_(link) {
        if (link.painted) return;
        at_link([&] {
            if (link.embedded.empty()) reader_ = open_whole_png(link.file);
            if (!reader_) {
                reader_ =
                    open_rows(link.embedded.empty() ? bytes_.emplace(link.file)
                                                    : bytes_.emplace(link.embedded, link.place));
            }
            if (reader_->size() != link.size) throw Error("it changed while the level was loading");
        });
    }

    /// Skips on to that row.
    void read(int y, std::span<Color> row) {
        if (link_.painted) {
            std::copy_n(link_.painted->row(y).begin(), row.size(), row.begin());
            return;
        }
        at_link([&] {
            for (; next_ <= y; ++next_) reader_->read_row(row);
        });
        if (!link_.color_key) return;
        const Color key{link_.color_key->r, link_.color_key->g, link_.color_key->b, 255};
        std::replace(row.begin(), row.end(), key, Color::transparent());
    }

private:
    template <class Work>
    void at_link(Work work) const {
        try {
            work();
        } catch (const Error& error) {
            throw Error(link_.place, fmt::format(R"(the terrain's image "{}": {})", link_.source,
                                                 error.problem().cause));
        }
    }

    const ImageLink& link_;
    std::optional<ByteSource> bytes_;
    std::unique_ptr<RowReader> reader_;
    int next_ = 0;
};

}  // namespace

Rect image_layer_area(const TerrainLayer& layer) {
    const ImageLink& link = std::get<ImageLayer>(layer.flat->layer->content).image;
    // A picture that is only seen can be done without, but ground cannot.
    if (link.fault) throw Error(*link.fault);
    const Point corner = floor_to_point(layer.flat->look.offset + Vec2{0.5, 0.5});
    return {corner.x, corner.y, link.size.x, link.size.y};
}

void add_image_layer(TerrainSource& source, Point corner, const TerrainLayer& layer,
                     MaterialKey& key) {
    const ImageLink& link = std::get<ImageLayer>(layer.flat->layer->content).image;
    const Rect world = image_layer_area(layer);
    const Rect sampled = layer.sampling(world);
    if (sampled.empty()) return;
    const Rect area{sampled.x - corner.x, sampled.y - corner.y, sampled.width, sampled.height};
    const Image map = load_material_map(
        find_property(layer.flat->layer->properties, "material_map"), layer.level->file, link.size);
    const bool mixed = key.has_art_colors() || !map.pixels().empty();

    const Rect zones = zones_under(area);
    // Rows that are a power of two apart would crowd into a few lines of the processor's cache.
    const std::size_t stride = static_cast<std::size_t>(zones.width) * zone_side + 16;
    std::vector<Color> colors(stride * zone_side, Color::transparent());
    std::vector<MaterialId> materials(mixed ? colors.size() : 0, layer.material);
    std::vector<Color> whole_row_of_art(link.size.x);
    LinkedRows rows(link);
    const auto read_row = [&](int y, std::size_t first) {
        const int art_y = layer.sample(corner.y + y) - world.y;
        const auto art_x = [&](int x) { return layer.sample(sampled.x + x) - world.x; };
        if (layer.pixel_size == 1) {
            rows.read(art_y, std::span(colors).subspan(first, area.width));
        } else {
            rows.read(art_y, whole_row_of_art);
            for (int x = 0; x < area.width; ++x) colors[first + x] = whole_row_of_art[art_x(x)];
        }
        for (int x = 0; mixed && x < area.width; ++x) {
            const Color mapped =
                map.pixels().empty() ? Color::transparent() : map.at(art_x(x), art_y);
            materials[first + x] = key.material_of(colors[first + x], mapped, layer.material);
        }
    };

    for (int band = zones.y; band < zones.bottom(); ++band) {
        for (int row = 0; row < zone_side; ++row) {
            const int y = band * zone_side + row;
            if (y >= area.y && y < area.bottom()) {
                read_row(y, row * stride + within_zone(area.x));
            } else {
                std::fill_n(&colors[row * stride], stride, Color::transparent());
            }
        }
        for (int column = 0; column < zones.width; ++column) {
            const std::size_t first = static_cast<std::size_t>(column) * zone_side;
            const auto patch = source.add_patch({.size = {zone_side, zone_side},
                                                 .colors = &colors[first],
                                                 .materials = mixed ? &materials[first] : nullptr,
                                                 .stride = stride,
                                                 .material = layer.material,
                                                 .tint = layer.tint});
            if (patch) source.place(*patch, Point{zones.x + column, band} * zone_side);
        }
    }
}

}  // namespace sw
