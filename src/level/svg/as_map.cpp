#include "level/svg/as_map.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "scrollwork/core/angle.hpp"

#include "level/streamed.hpp"
#include "level/svg/one_outline.hpp"
#include "level/walk.hpp"

namespace sw::svg {
namespace {

bool is_labelled(const Object& object) {
    return object.element != 0 && object.shape != Shape::text && !object.text.words.empty();
}

bool is_drawn(const Object& object) {
    return object.image || object.paint || !object.more_paths.empty() || object.text.on_baseline ||
           is_labelled(object);
}

/// Tiled sets a text in a box, from its top. The box is a generous guess, since fonts differ.
void put_in_a_box(Object& object) {
    constexpr double ascent = 0.928;  // Of the built-in font, in ems.
    ObjectText& text = object.text;
    std::size_t lines = 0;
    std::size_t longest = 0;
    for (std::size_t at = 0, end = 0; at <= text.words.size(); at = end + 1, ++lines) {
        end = std::min(text.words.find('\n', at), text.words.size());
        longest = std::max(longest, end - at);
    }
    const double em = text.pixel_size;
    object.size = {static_cast<double>(longest) * em,
                   std::ceil(static_cast<double>(lines) * 1.25 * em)};
    const double share = text.horizontal == ObjectText::Horizontal::center  ? 0.5
                         : text.horizontal == ObjectText::Horizontal::right ? 1
                                                                            : 0;
    object.position -= rotated({share * object.size.x, ascent * em}, object.rotation);
    text.vertical = ObjectText::Vertical::top;
    text.on_baseline = false;
}

class MapMaker {
public:
    explicit MapMaker(Level& level) : level_(level) {
        pictures_.name = "images";
        pictures_.object_anchor = Vec2{0, 1};
        if (level.tilesets.empty()) return;
        const Tileset& last = level.tilesets.back();
        const Point sheet = last.sheet_size();
        const std::uint32_t listed = last.tiles.empty() ? 0 : last.tiles.rbegin()->first;
        pictures_.first_gid =
            last.first_gid + std::max(static_cast<std::uint32_t>(sheet.x * sheet.y), listed + 1);
    }

    void convert(std::vector<Layer>& layers) {
        std::vector<Layer> converted;
        for (Layer& layer : layers) {
            if (auto* group = std::get_if<GroupLayer>(&layer.content)) convert(group->layers);
            auto* things = std::get_if<ObjectLayer>(&layer.content);
            if (things != nullptr && !layer.borrowed) {
                for (Object& object : std::exchange(things->objects, {})) {
                    if (is_backdrop(object)) {
                        converted.push_back(image_layer(layer, object));
                    } else {
                        add(things->objects, std::move(object));
                    }
                }
            }
            converted.push_back(std::move(layer));
        }
        layers = std::move(converted);
    }

    void finish() {
        if (!pictures_.tiles.empty()) level_.tilesets.push_back(std::move(pictures_));
    }

private:
    /// Each kind of loss is told once.
    void warn(const Object& object, std::string_view cause) {
        if (!told_.insert(cause).second) return;
        level_.warnings.push_back({{level_.file, object.line}, std::string(cause)});
    }

    /// Only an image layer is streamed, and it can only show a whole image as it is.
    static bool is_backdrop(const Object& object) {
        if (!object.image) return false;
        const auto& [link, area, placed] = *object.image;
        return is_large(*link) && area.size() == link->size && placed.x_axis == Vec2{1, 0} &&
               placed.y_axis == Vec2{0, 1};
    }

    Layer image_layer(const Layer& around, const Object& object) {
        Layer layer{.id = level_.next_layer_id++,
                    .name = object.name.empty() ? around.name : object.name,
                    .look = around.look,
                    .locked = around.locked,
                    .properties = around.properties,
                    .content = ImageLayer{*object.image->link}};
        layer.look.offset += object.position + object.image->placed.origin;
        layer.look.opacity *= object.opacity;
        layer.look.visible = layer.look.visible && object.visible;
        return layer;
    }

    std::uint32_t gid_of(const ObjectImage& image) {
        const Rect area = image.area;
        const auto id = static_cast<std::uint32_t>(pictures_.tiles.size());
        const ImageLink* embedded = image.link->file.empty() ? image.link.get() : nullptr;
        const auto [entry, is_new] = ids_.try_emplace(
            {image.link->file, embedded, area.x, area.y, area.width, area.height}, id);
        if (is_new) {
            pictures_.tiles[id] = {
                .image = *image.link, .area = area, .order = static_cast<int>(id)};
            pictures_.tile_size = {std::max(pictures_.tile_size.x, area.width),
                                   std::max(pictures_.tile_size.y, area.height)};
            links_.push_back(image.link);
        }
        return pictures_.first_gid + entry->second;
    }

    void make_tile_object(Object& object) {
        const ObjectImage image = *std::exchange(object.image, nullptr);
        if (image.link->empty()) {  // Its loss has been told; a tile with no picture is an error.
            object.shape = Shape::rectangle;
            return;
        }
        const Box area = to_box(image.area);
        const Vec2 across = image.placed.x_axis * area.size().x;
        const Vec2 down = image.placed.y_axis * area.size().y;
        const bool is_mirrored = cross(across, down) < 0;
        if (std::abs(dot(normalized(across), normalized(down))) > 1e-4) {
            warn(object, "Tiled cannot skew an image, so skewed images are only turned and scaled");
        }
        object.shape = Shape::tile;
        object.cell.bits = gid_of(image) | (is_mirrored ? Cell::flip_vertical : 0);
        object.position += image.placed(Vec2{area.min.x, is_mirrored ? area.min.y : area.max.y});
        object.rotation = angle_of(across);
        object.size = {length(across), std::abs(cross(normalized(across), down))};
    }

    void add(std::vector<Object>& objects, Object object) {
        if (object.image) make_tile_object(object);
        if (object.text.on_baseline && object.shape == Shape::text) put_in_a_box(object);
        if (is_labelled(object)) {
            if (find_property(object.properties, "text") == nullptr) {
                object.properties.push_back({.name = "text", .text = object.text.words});
            }
            object.text = {};
        }
        if (object.paint && (object.paint->fill.a > 0 || object.paint->stroke.a > 0)) {
            warn(object, "Tiled's shapes have no colours, so fills and strokes are left out");
        }
        object.paint.reset();
        const bool has_points = object.shape == Shape::polygon || object.shape == Shape::polyline;
        if (has_points && object.element != 0) object.size = {};
        if (object.more_paths.empty()) return objects.push_back(std::move(object));

        std::vector<std::vector<Vec2>> paths = std::exchange(object.more_paths, {});
        paths.insert(paths.begin(), std::exchange(object.points, {}));
        if (object.shape == Shape::polygon) paths = without_holes(std::move(paths));
        if (paths.size() > 1) {
            warn(object, "a shape in several pieces becomes one object for each piece");
        }
        for (std::size_t i = 0; i < paths.size(); ++i) {
            objects.emplace_back(object).points = std::move(paths[i]);
            if (i > 0) objects.back().id = level_.next_object_id++;
        }
    }

    Level& level_;
    Tileset pictures_;
    using Picture = std::tuple<std::filesystem::path, const ImageLink*, int, int, int, int>;
    std::map<Picture, std::uint32_t> ids_;
    std::vector<std::shared_ptr<const ImageLink>> links_;  // So that the keys stay unique.
    std::set<std::string_view> told_;
};

}  // namespace

bool has_drawn_objects(const Level& level) {
    bool found = false;
    for_each_layer(level.layers, [&](const Layer& layer) {
        const auto* things = std::get_if<ObjectLayer>(&layer.content);
        found = found || (things != nullptr && !layer.borrowed &&
                          std::any_of(things->objects.begin(), things->objects.end(), is_drawn));
    });
    return found;
}

Level as_map(Level level) {
    MapMaker maker(level);
    maker.convert(level.layers);
    maker.finish();
    return level;
}

}  // namespace sw::svg
