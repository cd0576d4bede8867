#include "editor/layers.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/level/level.hpp"

#include "core/text.hpp"
#include "editor/ground_brush.hpp"
#include "editor/inheritance.hpp"
#include "editor/links.hpp"
#include "editor/object_edits.hpp"
#include "level/findings.hpp"
#include "level/walk.hpp"

namespace sw::editor {
namespace {

void refuse_drawing(const LiveLevel& live, LayerId id) {
    if (!live.is_drawing(id)) return;
    const Level& level = live.level();
    const auto& file = level.format == LevelFormat::svg ? level.file : level.geometry_file;
    throw Error(fmt::format("{} is part of {}; change it in a drawing program, and it reloads here",
                            describe(live.layer(id)), to_utf8(file.filename())));
}

std::string unused_layer_name(const Level& level, std::string_view stem) {
    std::set<std::string> names;
    for_each_layer(level.layers, [&](const Layer& layer) { names.insert(layer.name); });
    std::string name(stem);
    for (int number = 2; names.contains(name); ++number) name = fmt::format("{} {}", stem, number);
    return name;
}

Property role_property(Role role, bool value) {
    return {std::string(to_string(role)), PropertyType::boolean, value ? "true" : "false"};
}

/// In the encoding that the level's other layers have.
TileLayer blank_tiles(const LiveLevel& live) {
    const Point size = live.level().grid.size;
    TileLayer tiles{.area = {0, 0, size.x, size.y}};
    for (const FlatLayer& flat : live.layers()) {
        if (const auto* other = std::get_if<TileLayer>(&flat.layer->content)) {
            tiles.encoding = other->encoding;
            tiles.stored_chunk_size = other->stored_chunk_size;
        }
    }
    return tiles;
}

void make_blank_ground(Document& document, Layer& layer, LayerPlace place) {
    const Level& level = document.level();
    Box area = play_area(level);
    if (level.infinite)
        area = merged(area, level.grid.bounds({0, 0, level.grid.size.x, level.grid.size.y}));
    const Point size = floor_to_point(area.size());
    if (std::max(size.x, size.y) > max_image_side ||
        Rect{0, 0, size.x, size.y}.area() > max_image_pixels) {
        throw Error(
            fmt::format("at {} x {} pixels this level is too large for one image of "
                        "ground; give a tile layer the role terrain instead",
                        size.x, size.y));
    }
    layer.content = ImageLayer{document.add_painting(Image(size), layer.name)};
    layer.look.offset = area.min;
    if (place.group != 0) layer.look.offset -= document.flat(place.group).look.offset;
    layer.properties = {role_property(Role::terrain, true)};
}

/// Adds a copy of a layer and of those in it, and lists the objects that the copies are to get.
LayerId add_layer_copy(Document& document, const Layer& source, LayerPlace place,
                       std::vector<SitedObject>& objects) {
    Layer copy = source;
    // An image that two layers shared would be painted on through either.
    if (auto* picture = std::get_if<ImageLayer>(&copy.content)) {
        if (const Painting* painting = document.find_painting(picture->image)) {
            picture->image = document.add_painting(painting->pixels, copy.name);
        } else if (is_ground(document, source.id) && !picture->image.empty()) {
            picture->image = document.add_painting(load_image(picture->image), copy.name);
        }
    }
    const LayerId id = document.add_layer(std::move(copy), place);
    for (const auto& [rank, object] : document.order(source.id)) {
        objects.push_back({id, document.object(object)});
    }
    if (const auto* group = std::get_if<GroupLayer>(&source.content)) {
        std::size_t index = 0;
        for (const Layer& inner : group->layers) {
            add_layer_copy(document, inner, {id, index++}, objects);
        }
    }
    return id;
}

bool is_group(const Layer& layer) {
    return std::holds_alternative<GroupLayer>(layer.content);
}

}  // namespace

void require_unlocked(const LiveLevel& live, LayerId id) {
    refuse_drawing(live, id);
    if (live.is_locked(id)) throw Error(describe(live.layer(id)) + " is locked; unlock it first");
}

LayerPlace in_front_of(const LiveLevel& live, LayerId layer) {
    if (live.find_layer(layer) == nullptr) return {0, live.level().layers.size()};
    const LayerPlace place = live.place_of(layer);
    return {place.group, place.index + 1};
}

LayerId add_layer(Document& document, LayerKind kind, std::string_view name, LayerPlace place) {
    constexpr std::array stems{"Tiles", "Objects", "Image", "Group", "Ground"};
    Layer layer{.name = name.empty() ? unused_layer_name(document.level(),
                                                         stems[static_cast<std::size_t>(kind)])
                                     : std::string(name)};
    switch (kind) {
        case LayerKind::tiles: layer.content = blank_tiles(document); break;
        case LayerKind::objects: layer.content = ObjectLayer{.sorted_by_y = false}; break;
        case LayerKind::image: layer.content = ImageLayer{}; break;
        case LayerKind::group: layer.content = GroupLayer{}; break;
        case LayerKind::ground: make_blank_ground(document, layer, place); break;
    }
    return document.add_layer(std::move(layer), place);
}

LayerId duplicate_layer(Document& document, LayerId id) {
    refuse_drawing(document, id);
    const Step step(document, "Duplicate layer");
    // It keeps its name, since that may be what gives it a role.
    const Layer source = document.layer(id);
    std::vector<SitedObject> objects;
    const LayerId copy = add_layer_copy(document, source, in_front_of(document, id), objects);
    add_copies(document, std::move(objects), true);
    return copy;
}

void copy_ground_images(Document& document, const std::filesystem::path& level_file) {
    std::vector<LayerId> layers;
    for (const FlatLayer& flat : document.layers()) {
        const auto* content = std::get_if<ImageLayer>(&flat.layer->content);
        if (content == nullptr || content->image.fault || document.is_drawing(flat.layer->id)) {
            continue;
        }
        const bool is_png = same_letters(to_utf8(content->image.file.extension()), ".png");
        if (document.find_painting(content->image) != nullptr ||
            (is_png && is_ground(document, flat.layer->id))) {
            layers.push_back(flat.layer->id);
        }
    }
    const Step step(document, "Copy the ground's images");
    for (const LayerId id : layers) {
        document.change_layer(id, [&](Layer& layer) {
            ImageLink& image = std::get<ImageLayer>(layer.content).image;
            const Painting* painting = document.find_painting(image);
            image = document.add_painting(
                painting != nullptr ? painting->pixels : load_image(image), layer.name, level_file);
        });
    }
}

void remove_layer(Document& document, LayerId id) {
    refuse_drawing(document, id);
    const Step step(document, "Remove layer");
    document.remove_layer(id);
}

void move_layer(Document& document, LayerId id, LayerPlace to) {
    refuse_drawing(document, id);
    const Step step(document, "Move layer");
    document.move_layer(id, to);
}

void raise_layer(Document& document, LayerId id) {
    const auto [group, index] = document.place_of(id);
    const std::span<const Layer> siblings = document.layers_in(group);
    if (index + 1 == siblings.size()) {
        if (group != 0) move_layer(document, id, in_front_of(document, group));
        return;
    }
    const Layer& next = siblings[index + 1];
    move_layer(document, id,
               is_group(next) ? LayerPlace{next.id, 0} : LayerPlace{group, index + 1});
}

void lower_layer(Document& document, LayerId id) {
    const auto [group, index] = document.place_of(id);
    if (index == 0) {
        if (group != 0) move_layer(document, id, document.place_of(group));
        return;
    }
    const Layer& next = document.layers_in(group)[index - 1];
    move_layer(document, id,
               is_group(next) ? LayerPlace{next.id, document.layers_in(next.id).size()}
                              : LayerPlace{group, index - 1});
}

LayerId group_layer(Document& document, LayerId id) {
    refuse_drawing(document, id);
    const Step step(document, "Group layer");
    const LayerId group = add_layer(document, LayerKind::group, {}, in_front_of(document, id));
    document.move_layer(id, {group, 0});
    return group;
}

void ungroup_layer(Document& document, LayerId group) {
    if (group == 0 || !is_group(document.layer(group))) throw Error("choose a group to ungroup");
    const Step step(document, "Ungroup layers");
    const std::span<const RoleName> names = document.load_settings().role_names;
    while (!document.layers_in(group).empty()) {
        const LayerId id = document.layers_in(group).front().id;
        std::array<bool, all_roles.size()> had{};
        for (const Role role : all_roles) {
            had[static_cast<std::size_t>(role)] = has_role(document.flat(id), role, names);
        }
        document.change_layer(id, [&](Layer& layer) {
            const Layer& around = document.layer(group);
            layer.look = inherited_look(around.look, layer.look);
            layer.locked = layer.locked || around.locked;
            for (const Property& property : around.properties) {
                if (find_property(layer.properties, property.name) != nullptr) continue;
                layer.properties.emplace_back(property).inherited = false;
            }
        });
        document.move_layer(id, document.place_of(group));
        for (const Role role : all_roles) {
            set_role(document, id, role, had[static_cast<std::size_t>(role)]);
        }
    }
    document.remove_layer(group);
}

void change_layer(Document& document, LayerId id, std::string_view name,
                  const std::function<void(Layer&)>& change) {
    if (document.is_drawing(id)) {
        Layer wanted = document.hollow_copy(id);
        change(wanted);
        if (wanted.look.visible == document.layer(id).look.visible) refuse_drawing(document, id);
        return document.show_drawing(id, wanted.look.visible);
    }
    const Step step(document, name);
    document.change_layer(id, [&](Layer& layer) {
        change(layer);
        inherit(layer.properties, document.class_defaults("layer", layer.class_name));
    });
}

void set_role(Document& document, LayerId id, Role role, bool has_it) {
    const std::span<const RoleName> names = document.load_settings().role_names;
    if (has_role(document.flat(id), role, names) == has_it) return;
    change_layer(document, id, "Set role", [&](Layer& layer) {
        std::erase_if(layer.properties, [&](const Property& property) {
            return role_named(property.name, names) == role;
        });
        Layer plain{.name = layer.name, .class_name = layer.class_name};
        inherit(plain.properties, document.class_defaults("layer", layer.class_name));
        if (has_role({&plain, {}, document.flat(id).groups}, role, names) == has_it) return;
        layer.properties.push_back(role_property(role, has_it));
    });
}

void set_layer_image(Document& document, LayerId id, const std::filesystem::path& file) {
    change_layer(document, id, "Set image", [&](Layer& layer) {
        auto* content = std::get_if<ImageLayer>(&layer.content);
        if (content == nullptr) throw Error(describe(layer) + " is no image layer; add one");
        content->image = link_to_image(document.level(), file);
    });
}

}  // namespace sw::editor
