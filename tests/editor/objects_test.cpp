#include "editor/objects.hpp"

#include <gmock/gmock.h>

#include "scrollwork/core/random.hpp"
#include "scrollwork/level/level.hpp"

#include "collision/box_tree.hpp"
#include "editor/clipboard.hpp"
#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor/properties.hpp"
#include "editor/tiles.hpp"
#include "sample_level.hpp"
#include "support/difference.hpp"

namespace sw::editor {
namespace {

using Ids = std::vector<ObjectId>;

Ids list_of(const Document& document, LayerId layer) {
    Ids ids;
    for (const auto& [rank, id] : document.order(layer)) ids.push_back(id);
    return ids;
}

std::string value_of(const Document& document, ObjectId id, std::string_view name) {
    const Property* property = find_property(document.object(id).properties, name);
    return property != nullptr ? property->text : "none";
}

/// Whether `after` has each point of `before`, mapped.
void expect_mapped(const std::vector<Vec2>& before, const std::vector<Vec2>& after,
                   const Transform& map) {
    ASSERT_EQ(before.size(), after.size());
    for (const Vec2 point : before) {
        const auto is_it = [&](Vec2 other) { return length(other - map(point)) < 0.01; };
        EXPECT_TRUE(std::any_of(after.begin(), after.end(), is_it)) << point.x << ", " << point.y;
    }
}

TEST(BoxIndex, FindsWhatASearchOfEveryBoxDoes) {
    Random random{3};
    const auto any_box = [&] {
        const double scale = std::pow(10.0, random.below(7));
        return Box::around({random.between(-9999, 9999), random.between(-9999, 9999)},
                           Vec2{random.fraction(), random.fraction()} * scale);
    };
    BoxIndex index;
    std::map<int, Box> boxes;
    for (int i = 0; i < 1500; ++i) {
        const int id = random.below(400);
        if (boxes.contains(id)) index.erase(id, boxes[id]);
        index.insert(id, boxes[id] = any_box());
        const Box area = any_box();
        Ids found;
        index.find(area, found);
        std::sort(found.begin(), found.end());
        Ids wanted;
        for (const auto& [each, box] : boxes) {
            if (touches(box, area)) wanted.push_back(each);
        }
        ASSERT_EQ(found, wanted);
    }
}

TEST(Picking, FindsObjectsWhereTheyShow) {
    test::Sample sample;
    Document& document = sample.document;
    EXPECT_EQ(objects_at(document, {20, 18}, 0), (Ids{test::key_id, test::door_id}));
    EXPECT_EQ(objects_at(document, {12, 48}, 1), Ids{});  // In the hill's box, but not on it.
    EXPECT_EQ(objects_at(document, {20, 52}, 1), Ids{test::hill_id});
    EXPECT_EQ(objects_at(document, {31, 37}, 2).size(), 1U);  // The point.
    EXPECT_EQ(objects_in(document, {{22, 20}, {14, 10}}), Ids{test::key_id});

    change_layer(document, test::group_layer_id, "Parallax",
                 [](Layer& l) { l.look.parallax.x = 0.5; });
    EXPECT_EQ(objects_at(document, {220, 18}, 0, Vec2{400, 0}), (Ids{test::key_id, test::door_id}));
    change_layer(document, test::group_layer_id, "Lock", [](Layer& l) { l.locked = true; });
    EXPECT_EQ(objects_at(document, {20, 18}, 0), Ids{});
}

TEST(Picking, SnapsToTheCornersOfCellsOnEveryGrid) {
    for (const std::string_view name : test::sample_grids) {
        const Grid grid = test::Sample(name).document.level().grid;
        for (const Vec2 corner : cell_outline(grid, {3, -2})) {
            EXPECT_LT(length(snapped(grid, corner + Vec2{0.7, -0.4}) - corner), 1e-9) << name;
        }
    }
    EXPECT_EQ(snapped({}, {19, -5}, 4), (Vec2{20, -4}));
}

TEST(Objects, ShowWhereATurnAScalingOrAMirroringMapsThem) {
    const Ids ids{test::door_id, test::crate_id, test::lamp_id, test::hill_id};
    const Vec2 pivot{31, 17};
    for (const std::string_view name : std::span(test::sample_grids).first(3)) {
        test::Sample sample(name);
        Document& document = sample.document;
        const auto check = [&](const Transform& linear, const auto& edit) {
            std::vector<std::vector<Vec2>> before;
            for (const ObjectId id : ids) before.push_back(outline_of(document, id).at(0));
            edit();
            for (std::size_t i = 0; i < ids.size(); ++i) {
                SCOPED_TRACE(fmt::format("{} of {} on {}", document.undo_name(), ids[i], name));
                expect_mapped(
                    before[i], outline_of(document, ids[i]).at(0),
                    Transform::translation(pivot) * linear * Transform::translation(-pivot));
            }
        };
        check(Transform::translation({3, -7}), [&] { move_objects(document, ids, {3, -7}); });
        check(Transform::rotation(25), [&] { rotate_objects(document, ids, pivot, 25); });
        check(Transform::scaling({-1, 1}), [&] { scale_objects(document, ids, pivot, {-1, 1}); });
        check(Transform::scaling({2, -2}), [&] { scale_objects(document, ids, pivot, {2, -2}); });
        EXPECT_EQ(document.object(test::crate_id).cell.flips(),
                  Cell::flip_horizontal | Cell::flip_vertical);
    }
}

TEST(Objects, StretchAlongTheirOwnAxes) {
    test::Sample sample;
    const Vec2 foot = outline_of(sample.document, test::crate_id)[0][3];
    scale_objects(sample.document, Ids{test::crate_id}, foot, {2, 0.5}, 30);
    const Object& crate = sample.document.object(test::crate_id);
    EXPECT_EQ(crate.size, (Vec2{32, 8}));
    EXPECT_EQ(crate.position, (Vec2{48, 32}));
    EXPECT_EQ(crate.rotation, 30);
}

TEST(Objects, HaveTheirPointsEditedInTheWorld) {
    test::Sample sample(test::sample_grids[1]);
    Document& document = sample.document;
    rotate_objects(document, Ids{test::hill_id}, {}, 40);
    insert_point(document, test::hill_id, 3, {5, 6});
    move_point(document, test::hill_id, 1, {70, 8});
    remove_point(document, test::hill_id, 0);
    const std::vector<Vec2> outline = outline_of(document, test::hill_id)[0];
    expect_mapped({{70, 8}, {5, 6}}, {outline[0], outline[2]}, {});
    EXPECT_THAT(test::error_of([&] { remove_point(document, test::hill_id, 0); }),
                testing::HasSubstr("needs all of its points"));
    const std::vector<Vec2> box = outline_of(document, test::box_id)[0];
    make_polygons(document, Ids{test::box_id});
    EXPECT_EQ(document.object(test::box_id).shape, Shape::polygon);
    expect_mapped(box, outline_of(document, test::box_id)[0], {});
}

TEST(Objects, GoForwardPastTheNextThatOverlaps) {
    test::Sample sample;
    Document& document = sample.document;
    reorder_objects(document, Ids{test::key_id}, Reorder::to_front);
    EXPECT_EQ(list_of(document, test::things_layer), (Ids{1, 3, 4, 2}));
    reorder_objects(document, Ids{test::key_id}, Reorder::to_front);
    EXPECT_EQ(document.steps_done(), 1U);
    reorder_objects(document, Ids{test::door_id}, Reorder::forward);
    EXPECT_EQ(list_of(document, test::things_layer), (Ids{3, 4, 2, 1}));
    reorder_objects(document, Ids{test::door_id, test::key_id}, Reorder::to_back);
    // Leapfrogging uses up the ranks between two neighbours.
    for (int i = 0; i < 41; ++i) {
        reorder_objects(document, Ids{list_of(document, test::things_layer)[0]}, Reorder::forward);
    }
    EXPECT_EQ(list_of(document, test::things_layer), (Ids{1, 2, 3, 4}));
    reorder_objects(document, Ids{test::door_id, test::key_id}, Reorder::to_front);
    for (int i = 0; i < 41; ++i) {
        reorder_objects(document, Ids{list_of(document, test::things_layer)[3]}, Reorder::backward);
    }
    EXPECT_EQ(list_of(document, test::things_layer), (Ids{3, 4, 2, 1}));
}

TEST(Objects, OverrideAndInheritAgain) {
    test::Sample sample;
    Document& document = sample.document;
    const Owner lamp{Owner::Kind::object, test::lamp_id};
    set_property(document, lamp, {"glow", PropertyType::number, "2"});
    EXPECT_EQ(value_of(document, lamp.id, "glow"), "2");
    remove_property(document, lamp, "glow");
    EXPECT_EQ(value_of(document, lamp.id, "glow"), "0.5");
    EXPECT_EQ(test::error_of([&] {
                  set_property(document, lamp, {"n", PropertyType::integer, "1.5"});
              }),
              R"(property "n" must be a whole number, not "1.5")");

    change_object(document, lamp.id, [](Object& object) {
        object.class_name = "door";
        object.size = {5, 5};
    });
    EXPECT_EQ(value_of(document, lamp.id, "open"), "false");
    reset_to_template(document, Ids{lamp.id});
    EXPECT_EQ(value_of(document, lamp.id, "open"), "none");
    EXPECT_EQ(document.object(lamp.id).size, (Vec2{16, 16}));

    detach_from_template(document, Ids{lamp.id});
    std::filesystem::remove(sample.scratch / "art/lamp.tx");
    EXPECT_EQ(first_difference(sample.saved(), *document.snapshot()), "");
}

TEST(Objects, AreCopiedWithTheirReferences) {
    test::Sample sample;
    Document& document = sample.document;
    const Ids both = duplicate_objects(document, Ids{test::key_id, test::door_id});
    EXPECT_EQ(value_of(document, both[1], "opens"), std::to_string(both[0]));
    const Ids alone =
        paste_objects(document, test::walls, copy_objects(document, Ids{test::key_id}));
    EXPECT_EQ(value_of(document, alone[0], "opens"), "1");
    EXPECT_EQ(outline_of(document, alone[0]), outline_of(document, test::key_id));
}

TEST(Objects, ArePastedIntoAnotherLevelWithTheirTilesetsAndTemplates) {
    test::Sample sample;
    std::filesystem::create_directory(sample.scratch / "other");
    Document other(new_level({sample.scratch / "other/cave.tmj"}));
    add_tileset(other, sample.scratch / "spare.png", {.tile_size = {8, 8}});
    const std::string text = copy_objects(sample.document, Ids{test::lamp_id, test::key_id});
    const Ids pasted = paste_objects(other, 3, text, Vec2{500, 300});
    EXPECT_EQ(bounds_of(other, pasted).center(), (Vec2{500, 300}));
    EXPECT_EQ(other.object(pasted[0]).cell.gid(), 3 + test::coin_gid);
    EXPECT_EQ(value_of(other, pasted[0], "opens"), "0");
    EXPECT_EQ(value_of(other, pasted[0], "sound"), "../art/key.ogg");
    EXPECT_EQ(value_of(other, pasted[1], "glow"), "0.5");
    (void)paste_objects(other, 3, text);
    EXPECT_EQ(other.level().tilesets.size(), 3U);
    save_level(*other.snapshot(), other.level().file);
    EXPECT_EQ(first_difference(load_level(other.level().file), *other.snapshot()), "");

    const auto refusal = [&](const std::string& bad) {
        return test::error_of([&] { return paste_objects(other, 3, bad); });
    };
    EXPECT_EQ(refusal("hello"), "the clipboard holds no objects; copy some first");
    EXPECT_EQ(refusal(""), refusal(text.substr(0, text.size() / 2)));
    std::string newer = text;
    newer.replace(newer.find(R"(type="int" value="1")"), 20, R"(type="int" value="2")");
    EXPECT_THAT(refusal(newer), testing::HasSubstr("has format 2"));
    EXPECT_EQ(other.steps_done(), 3U);
}

TEST(Layers, GoThroughGroupsAsTheyAreRaisedAndLowered) {
    test::Sample sample;
    std::vector<LayerPlace> places;
    for (int i = 0; i < 5; ++i) {
        raise_layer(sample.document, test::ground_layer);
        places.push_back(sample.document.place_of(test::ground_layer));
    }
    // It stops behind the drawing's layer.
    EXPECT_EQ(places, (std::vector<LayerPlace>{{4, 0}, {4, 1}, {0, 3}, {0, 4}, {0, 4}}));
    for (int i = 0; i < 4; ++i) lower_layer(sample.document, test::ground_layer);
    EXPECT_EQ(sample.document.place_of(test::ground_layer), (LayerPlace{0, 2}));
    EXPECT_EQ(test::error_of([&] {
                  move_layer(sample.document, 4, {4, 0});
              }),
              "a group cannot go inside itself");
}

TEST(Layers, KeepTheirRolesAndPlacesWhenUngrouped) {
    test::Sample sample;
    Document& document = sample.document;
    const auto before = outline_of(document, test::key_id);
    change_layer(document, test::group_layer_id, "Rename", [](Layer& l) { l.name = "ladder"; });
    ungroup_layer(document, test::group_layer_id);
    EXPECT_EQ(outline_of(document, test::key_id), before);
    EXPECT_TRUE(has_role(document.flat(test::things_layer), Role::ladder));

    set_role(document, test::solid_layer, Role::collision, false);
    EXPECT_FALSE(has_role(document.flat(test::solid_layer), Role::collision));
    set_role(document, test::solid_layer, Role::collision, true);
    EXPECT_TRUE(document.layer(test::solid_layer).properties.empty());
}

TEST(Map, IsResizedWithEverythingInItsPlaceOnEveryGrid) {
    for (const std::string_view name : test::sample_grids) {
        test::Sample sample(name);
        Document& document = sample.document;
        const Grid& grid = document.level().grid;
        const auto from_tile = [&](Point cell) {
            return outline_of(document, test::hill_id)[0][0] - grid.tile_origin(cell);
        };
        const Vec2 before = from_tile({4, 9});
        resize_level(document, {3, -3, 5, 20});
        EXPECT_EQ(painted_cells(tile_layer(document, test::sky_layer).cells), (Rect{0, 12, 5, 1}));
        EXPECT_LT(length(from_tile({1, 12}) - before), 1e-3) << name;
    }
}

TEST(Steps, ThatAreJoinedAreUndoneAndRedoneAsOne) {
    test::Sample sample;
    Document& document = sample.document;
    const ObjectId box = place_object(document, add_layer(document, LayerKind::objects, {}, {0, 0}),
                                      {.size = {8, 8}}, {20, 20});
    const Vec2 start = document.object(box).position;
    for (int nudge = 0; nudge < 3; ++nudge) {
        move_objects(document, std::array{box}, {1, 0});
        document.join_steps();
    }
    document.undo();
    EXPECT_EQ(document.object(box).position, start);
    document.redo();
    EXPECT_EQ(document.object(box).position, (start + Vec2{3, 0}));
}

TEST(Map, KeepsTheSameThingsBehindEachPlaceWhenItIsResized) {
    test::Sample sample;
    Document& document = sample.document;
    const LayerId picture = add_layer(document, LayerKind::image, {}, {0, 0});
    for (const LayerId id : {LayerId{test::sky_layer}, picture}) {
        change_layer(document, id, "Far", [](Layer& layer) { layer.look.parallax = {0.5, 0.25}; });
    }
    const Vec2 eye{40, 30};
    const Vec2 tiles = layer_shift(document, test::sky_layer, eye);
    const Vec2 image = layer_shift(document, picture, eye);
    resize_level(document, {-2, -4, 14, 14});
    const Vec2 way =
        document.level().grid.tile_origin({2, 4}) - document.level().grid.tile_origin({0, 0});
    EXPECT_EQ(layer_shift(document, test::sky_layer, eye + way), tiles) << "its tiles have moved";
    EXPECT_EQ(layer_shift(document, picture, eye + way), image + way);
}

TEST(Map, KeepsGroundThatFilledItAsLargeAsItself) {
    test::Sample sample;
    resize_level(sample.document, {-2, 0, 20, 10});
    const Layer ground = sample.saved().layers[2];
    const Image pixels = load_image(std::get<ImageLayer>(ground.content).image);
    EXPECT_EQ(pixels.size(), (Point{160, 80}));
    EXPECT_EQ(test::painted_area(pixels), (Rect{16, 60, 96, 20}));
    EXPECT_EQ(ground.look.offset, Vec2{});
}

TEST(Map, RefusesWhatCouldNotBeLoaded) {
    test::Sample sample;
    Document& document = sample.document;
    const auto refusal = [&](std::string_view file, SheetCut cut = {}) {
        return test::error_of([&] { return add_tileset(document, sample.scratch / file, cut); });
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusal("lost.png"), HasSubstr("lost.png"));
    EXPECT_THAT(refusal("lost.tsx"), HasSubstr("lost.tsx"));
    EXPECT_THAT(refusal("spare.png", {.tile_size = {32, 32}}),
                HasSubstr("hold no tile of 32 x 32"));
    EXPECT_THAT(test::error_of([&] {
                    resize_level(document, {0, 0, 0, 5});
                }),
                HasSubstr("cannot be 0 x 5 cells"));
    EXPECT_EQ(add_tileset(document, sample.scratch / "art/../tiles.tsx"), 0U);
    EXPECT_FALSE(document.modified());
}

}  // namespace
}  // namespace sw::editor
