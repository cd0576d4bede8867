#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "scrollwork/core/random.hpp"

#include "editor/clipboard.hpp"
#include "editor/ground_brush.hpp"
#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor/properties.hpp"
#include "editor/terrain_brush.hpp"
#include "editor/tiles.hpp"
#include "level/walk.hpp"
#include "sample_level.hpp"

namespace sw::editor {

/// Makes every kind of edit to the sample level, with random arguments.
class RandomEditor {
public:
    RandomEditor(Document& document, std::uint64_t seed, std::filesystem::path folder)
        : doc_(document), random_{seed}, folder_(std::move(folder)) {
        add_tile_edits();
        add_object_edits();
        add_layer_edits();
    }

    /// One edit, or a gesture of several, some of which are taken back.
    void edit() {
        if (!random_.chance(0.2)) return attempt();
        doc_.begin_step("Gesture");
        for (int i = random_.below(4); i >= 0; --i) {
            attempt();
            if (random_.chance(0.2)) doc_.restart_step();
        }
        random_.chance(0.2) ? doc_.cancel_step() : doc_.end_step();
    }

    /// How often each kind has changed the level.
    std::map<std::string, int> successes;

private:
    void add(std::string name, std::function<void()> edit) {
        successes[name] = 0;
        edits_.emplace_back(std::move(name), std::move(edit));
    }

    void attempt() {
        const auto& [name, edit] = edits_[random_.below(static_cast<int>(edits_.size()))];
        const std::uint64_t before = doc_.revision();
        try {
            edit();
            if (doc_.revision() != before) ++successes[name];
        } catch (const Error&) {
            // A refusal, as of a locked layer, must leave as sound a document as an edit does.
        }
    }

    template <class Choice>
    Choice one_of(const std::vector<Choice>& choices) {
        return choices.empty() ? Choice{}
                               : choices[random_.below(static_cast<int>(choices.size()))];
    }
    Point cell() { return {random_.below(18) - 3, random_.below(16) - 3}; }
    Vec2 point() { return {random_.between(-20, 120), random_.between(-20, 100)}; }
    Flip flip() { return static_cast<Flip>(random_.below(4)); }
    Cell tile() {
        const std::vector<Tileset>& tilesets = doc_.level().tilesets;
        if (tilesets.empty()) return {};
        const Tileset& set = tilesets[random_.chance(0.8) ? 0 : tilesets.size() - 1];
        return {set.first_gid + random_.below(set.sheet_size().x * set.sheet_size().y)};
    }
    template <class Content = void>
    LayerId layer() {
        std::vector<LayerId> ids;
        for_each_layer(doc_.level().layers, [&](const Layer& each) {
            if constexpr (!std::is_void_v<Content>) {
                if (each.borrowed || !std::holds_alternative<Content>(each.content)) return;
            }
            if (!each.borrowed) ids.push_back(each.id);
        });
        return one_of(ids);
    }
    LayerPlace place() {
        return {random_.chance(0.5) ? 0 : layer<GroupLayer>(),
                static_cast<std::size_t>(random_.below(9))};
    }
    std::vector<ObjectId> objects(double share = 0.4) {
        std::vector<ObjectId> ids;
        for (const FlatLayer& flat : doc_.layers()) {
            for (const auto& [rank, id] : doc_.order(flat.layer->id)) {
                if (random_.chance(share)) ids.push_back(id);
            }
        }
        return ids;
    }
    ObjectId polygon() {
        std::vector<ObjectId> ids = objects(1);
        std::erase_if(ids, [&](ObjectId id) { return doc_.object(id).points.empty(); });
        return one_of(ids);
    }
    Owner owner() {
        return one_of<Owner>(
            {{}, {Owner::Kind::layer, layer()}, {Owner::Kind::object, one_of(objects(1))}});
    }
    TileStamp stamp() {
        if (random_.chance(0.2)) return eraser(1 + random_.below(3));
        const std::array cells{tile(), tile(), Cell{}, tile()};
        TileStamp made = make_stamp(doc_.level().grid, 2, cells);
        made.random = random_.chance(0.3);
        return flipped(doc_.level().grid, made, flip());
    }

    void add_tile_edits() {
        add("stroke", [this] { paint_stroke(doc_, layer<TileLayer>(), stamp(), cell(), cell()); });
        add("block", [this] {
            paint_block(doc_, layer<TileLayer>(), stamp(), block_between(cell(), cell()));
        });
        add("fill", [this] {
            flood_fill(doc_, layer<TileLayer>(), stamp(), cell(), {0, 0, 9, 9});
        });
        add("terrain", [this] {
            const TerrainSet set = one_of(terrain_sets(doc_.level()));
            if (set.variants.empty()) return;
            const TerrainBrush brush{&set, random_.below(4) > 0 ? 1 : 0, random_.chance(0.5)};
            paint_terrain(doc_, layer<TileLayer>(), brush, point(), point());
        });
        add("ground", [this] {
            const GroundBrush brush{random_.between(1, 12), random_.chance(0.5)};
            paint_ground(doc_, layer<ImageLayer>(), brush, point(), point());
        });
        add("resize", [this] {
            resize_level(doc_, {random_.below(5) - 2, random_.below(5) - 2, 8 + random_.below(8),
                                8 + random_.below(6)});
        });
        add("infinite", [this] { set_infinite(doc_, !doc_.level().infinite); });
        add("tileset", [this] { add_tileset(doc_, folder_ / "spare.png"); });
        add("map", [this] {
            change_map(doc_, "Map",
                       [&](MapSettings& map) { map.parallax_origin = to_vec(cell()); });
        });
    }

    void add_object_edits() {
        add("place", [this] {
            place_object(doc_, layer<ObjectLayer>(), tile_object(doc_.level(), tile()), point());
        });
        add("shape", [this] {
            const std::array points{point(), point(), point(), point()};
            place_shape(doc_, layer<ObjectLayer>(), static_cast<Shape>(random_.below(7)), points);
        });
        add("remove", [this] { remove_objects(doc_, objects(0.15)); });
        add("duplicate", [this] { duplicate_objects(doc_, objects(0.2), {3, 4}); });
        add("paste", [this] {
            paste_objects(doc_, layer<ObjectLayer>(), copy_objects(doc_, objects(0.2)), point());
        });
        add("move", [this] { move_objects(doc_, objects(), point() / 8); });
        add("rotate",
            [this] { rotate_objects(doc_, objects(), point(), random_.between(-30, 30)); });
        add("scale", [this] {
            const Vec2 factors{random_.between(-1.5, 1.5), random_.between(0.5, 1.5)};
            scale_objects(doc_, objects(), {48, 40}, factors, random_.below(2) * 20);
        });
        add("flip", [this] { flip_objects(doc_, objects(), flip()); });
        add("snap", [this] { snap_objects(doc_, objects(), 1 + random_.below(2)); });
        add("reorder",
            [this] { reorder_objects(doc_, objects(), static_cast<Reorder>(random_.below(4))); });
        add("to layer", [this] { move_to_layer(doc_, objects(), layer<ObjectLayer>()); });
        add("move point", [this] { move_point(doc_, polygon(), random_.below(4), point()); });
        add("add point", [this] { insert_point(doc_, polygon(), random_.below(4), point()); });
        add("remove point", [this] { remove_point(doc_, polygon(), random_.below(4)); });
        add("polygon", [this] { make_polygons(doc_, objects()); });
        add("reset", [this] { reset_to_template(doc_, objects()); });
        add("detach", [this] { detach_from_template(doc_, objects()); });
        add("describe", [this] {
            change_object(doc_, one_of(objects(1)), [&](Object& object) {
                object.name = one_of<std::string>({"", "a <b> & \"c\""});
                object.class_name = one_of<std::string>({"", "door", "coin", "ladder"});
                object.visible = random_.chance(0.8);
                if (random_.chance(0.3)) object.cell = object.cell.empty() ? Cell{} : tile();
            });
        });
        add("set property", [this] {
            set_property(doc_, owner(),
                         one_of<Property>({{"glow", PropertyType::number, "2.5"},
                                           {"one_way", PropertyType::boolean, "true"},
                                           {"value", PropertyType::integer, "7"},
                                           {"opens", PropertyType::object, "3"},
                                           {"note", PropertyType::string, "two\nlines"},
                                           {"sound", PropertyType::file, "art/bell.ogg"}}));
        });
        add("remove property", [this] {
            const Owner from = owner();
            remove_property(doc_, from, one_of(properties_of(doc_, from)).name);
        });
    }

    void add_layer_edits() {
        add("add layer",
            [this] { add_layer(doc_, static_cast<LayerKind>(random_.below(5)), {}, place()); });
        add("duplicate layer", [this] { duplicate_layer(doc_, layer()); });
        add("remove layer", [this] { remove_layer(doc_, layer()); });
        add("move layer", [this] { move_layer(doc_, layer(), place()); });
        add("raise", [this] { raise_layer(doc_, layer()); });
        add("lower", [this] { lower_layer(doc_, layer()); });
        add("group", [this] { group_layer(doc_, layer()); });
        add("ungroup", [this] { ungroup_layer(doc_, layer<GroupLayer>()); });
        add("image", [this] { set_layer_image(doc_, layer<ImageLayer>(), folder_ / "spare.png"); });
        add("role",
            [this] { set_role(doc_, layer(), all_roles[random_.below(6)], random_.chance(0.6)); });
        add("look", [this] {
            change_layer(doc_, layer(), "Look", [&](Layer& changed) {
                changed.look.opacity = 1 - random_.below(3) / 4.0;
                changed.look.tint = random_.chance(0.5) ? Color{} : Color::rgb(0x80c0ff);
                if (random_.chance(0.5)) changed.look.offset = to_vec(cell());
                if (random_.chance(0.3)) changed.look.parallax.y = 1 - random_.below(2) / 2.0;
            });
        });
        add("settings", [this] {
            change_layer(doc_, layer(), "Settings", [&](Layer& changed) {
                changed.name = one_of<std::string>({changed.name, "Ladder", "misc"});
                changed.look.visible = random_.chance(0.7);
                changed.locked = random_.chance(0.2);
            });
        });
    }

    Document& doc_;
    Random random_;
    std::filesystem::path folder_;
    std::vector<std::pair<std::string, std::function<void()>>> edits_;
};

}  // namespace sw::editor
