#include <array>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "cli/inspect.hpp"
#include "level/findings.hpp"

namespace sw::cli {
namespace {

std::string pair_text(Vec2 pair, std::string_view between) {
    return fmt::format("{:.10g}{}{:.10g}", pair.x, between, pair.y);
}

std::string size_text(Point size) {
    return pair_text(to_vec(size), " x ");
}

std::string count_text(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string image_text(const ImageLink& image) {
    if (image.fault) return in_quotes(image.source) + " (missing)";
    if (image.empty()) return "no image";
    return fmt::format("{} of {} px",
                       image.embedded.empty() ? in_quotes(image.source) : "an embedded image",
                       size_text(image.size));
}

std::string value_text(const Property& property) {
    const bool is_list = property.type == PropertyType::list;
    if (is_list || property.type == PropertyType::members) {
        std::vector<std::string> parts;
        parts.reserve(property.members.size());
        for (const Property& member : property.members) {
            parts.push_back((is_list ? "" : member.name + " = ") + value_text(member));
        }
        return is_list ? fmt::format("[{}]", fmt::join(parts, ", "))
                       : fmt::format("{}{{{}}}", property.custom_type, fmt::join(parts, ", "));
    }
    if (property.type == PropertyType::object) return "object " + property.text;
    const bool is_text =
        property.type == PropertyType::string || property.type == PropertyType::file;
    return is_text || property.text.empty() ? in_quotes(property.text) : property.text;
}

class Listing {
public:
    explicit Listing(const Level& level) : level_(level) {}

    std::string write() {
        const Grid& grid = level_.grid;
        Facts facts{std::string(orientation_word(grid.orientation))};
        facts.push_back(fmt::format("{} tiles of {} px",
                                    level_.infinite ? "infinite, with" : size_text(grid.size),
                                    size_text(grid.tile_size)));
        facts.push_back(pair_text(level_bounds(level_).size(), " x ") + " px in all");
        if (level_.format == LevelFormat::svg) facts = {"SVG", facts.back()};
        if (level_.background) facts.push_back("background " + to_string(*level_.background));
        entry(0, to_utf8(level_.file), facts, level_);

        if (!level_.tilesets.empty()) text_ += "\nTilesets\n";
        for (const Tileset& tileset : level_.tilesets) list(tileset);
        if (!level_.layers.empty()) text_ += "\nLayers, from the back to the front\n";
        for (const Layer& layer : level_.layers) list(FlatLayer{&layer}, 1);
        if (const LineCounts lines = count_lines(level_); lines.drawn > 0) {
            text_ += fmt::format("\nCollision lines: {} as drawn, {} once merged\n", lines.drawn,
                                 lines.merged);
        }
        return std::move(text_);
    }

private:
    using Facts = std::vector<std::string>;

    template <class Thing>
    void entry(int depth, std::string_view title, Facts facts, const Thing& thing) {
        if (!thing.class_name.empty()) facts.push_back("class " + in_quotes(thing.class_name));
        const std::string indent(2 * static_cast<std::size_t>(depth), ' ');
        text_ += fmt::format("{}{}: {}\n", indent, title, fmt::join(facts, ", "));
        for (const Property& property : thing.properties) {
            text_ += fmt::format("{}    {} = {}{}\n", indent, property.name, value_text(property),
                                 property.inherited ? " (inherited)" : "");
        }
    }

    void list(const Tileset& tileset) {
        Facts facts{fmt::format("first gid {}", tileset.first_gid)};
        if (tileset.fault) {
            facts.emplace_back("missing");
        } else if (tileset.image.empty() && !tileset.image.fault) {
            facts.push_back("a collection of " + count_text(tileset.tiles.size(), "image"));
        } else {
            facts.push_back(fmt::format("{} tiles of {} px from {}",
                                        size_text(tileset.sheet_size()),
                                        size_text(tileset.tile_size), image_text(tileset.image)));
        }
        if (!tileset.source.empty()) facts.push_back("in " + in_quotes(tileset.source));
        entry(1, in_quotes(tileset.name), facts, tileset);
    }

    void list(const FlatLayer& flat, int depth) {
        const Layer& layer = *flat.layer;
        const auto* objects = std::get_if<ObjectLayer>(&layer.content);
        const auto* group = std::get_if<GroupLayer>(&layer.content);
        Facts facts;
        if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) {
            facts.push_back(count_text(count_tiles(tiles->cells), "tile"));
        } else if (const auto* image = std::get_if<ImageLayer>(&layer.content)) {
            facts.push_back(image_text(image->image));
            if (image->repeat_x) facts.emplace_back("repeats along x");
            if (image->repeat_y) facts.emplace_back("repeats along y");
        } else {
            facts.push_back(group != nullptr ? "group"
                                             : count_text(objects->objects.size(), "object"));
        }
        for (const std::string_view role : role_words(flat))
            facts.push_back(fmt::format("role {}", role));
        if (layer.borrowed)
            facts.push_back("from " + in_quotes(to_utf8(level_.geometry_file.filename())));
        add_look(facts, layer.look);
        entry(depth, in_quotes(layer.name), facts, layer);

        if (objects != nullptr) {
            for (const Object& object : objects->objects) list(object, depth + 1);
        } else if (group != nullptr) {
            FlatLayer inner = flat;
            inner.groups.push_back(&layer);
            for (const Layer& child : group->layers) {
                inner.layer = &child;
                list(inner, depth + 1);
            }
        }
    }

    static void add_look(Facts& facts, const LayerLook& look) {
        constexpr std::array blends{"", "added", "multiplied", "screened"};
        const LayerLook usual;
        if (!look.visible) facts.emplace_back("hidden");
        if (look.opacity != usual.opacity)
            facts.push_back(fmt::format("opacity {:g}", look.opacity));
        if (look.tint != usual.tint) facts.push_back("tint " + to_string(look.tint));
        if (look.offset != usual.offset) facts.push_back("offset " + pair_text(look.offset, ","));
        if (look.parallax != usual.parallax)
            facts.push_back("parallax " + pair_text(look.parallax, ","));
        if (look.blend != usual.blend)
            facts.emplace_back(blends.at(static_cast<std::size_t>(look.blend)));
    }

    void list(const Object& object, int depth) {
        constexpr std::array shapes{"rectangle", "ellipse", "capsule", "point", "polygon",
                                    "polyline",  "text",    "tile",    "image"};
        std::string shape = shapes.at(static_cast<std::size_t>(object.shape));
        if (object.shape == Shape::tile) shape += fmt::format(" {}", object.cell.gid());
        if (object.image) shape += " " + image_text(*object.image->link);
        if (object.shape == Shape::text) shape += " " + in_quotes(object.text.words);
        if (!object.points.empty()) shape += " of " + count_text(object.points.size(), "point");
        Facts facts{shape + " at " + pair_text(object.position, ",")};
        if (object.size != Vec2{}) facts.push_back(pair_text(object.size, " x ") + " px");
        if (!object.more_paths.empty()) {
            facts.push_back(count_text(object.more_paths.size(), "more path"));
        }
        if (object.shape != Shape::text && !object.text.words.empty()) {
            facts.push_back("label " + in_quotes(object.text.words));
        }
        if (object.rotation != 0) facts.push_back(fmt::format("turned by {:g}", object.rotation));
        if (!object.visible) facts.emplace_back("hidden");
        if (object.template_index) {
            facts.push_back("from " + in_quotes(level_.templates[*object.template_index].source));
        }
        const std::string name = object.name.empty() ? "" : " " + in_quotes(object.name);
        entry(depth, fmt::format("#{}{}", object.id, name), facts, object);
    }

    const Level& level_;
    std::string text_;
};

}  // namespace

std::string level_listing(const Level& level) {
    return Listing(level).write();
}

}  // namespace sw::cli
