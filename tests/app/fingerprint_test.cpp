#include "app/fingerprint.hpp"

#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "app/settings.hpp"
#include "support/scratch.hpp"

namespace sw {
namespace {

Level level_to_fingerprint() {
    Level level{.tilesets = {Tileset{.tiles = {{0, Tile{.shapes = {Object{.size = {8, 8}}}}}}}}};
    TileLayer ground;
    ground.cells.set({1, 1}, {1});
    ground.cells.set({100, -40}, {2});
    const Object sign{.properties = {{"words", PropertyType::string, "one\ntwo"},
                                     {"speed", PropertyType::number, "2"}}};
    level.layers.push_back({.name = "collision", .content = ground});
    level.layers.push_back({.content = GroupLayer{{Layer{.content = ObjectLayer{{sign}}}}}});
    return level;
}

TilePlane& ground_in(Level& level) {
    return std::get<TileLayer>(level.layers[0].content).cells;
}

Object& sign_in(Level& level) {
    Layer& inner = std::get<GroupLayer>(level.layers[1].content).layers[0];
    return std::get<ObjectLayer>(inner.content).objects[0];
}

}  // namespace

TEST(Fingerprint, OfALevelIgnoresHowAndWhereItIsStored) {
    Level level = level_to_fingerprint();
    level.file = "elsewhere/a.tmj";
    level.layers[0].line = 7;
    level.layers[0].look.opacity = 0.5;
    ground_in(level) = {};
    ground_in(level).set({100, -40}, {2});
    ground_in(level).set({500, 500}, {3});
    ground_in(level).set({500, 500}, Cell{});
    ground_in(level).set({1, 1}, {1});
    sign_in(level).position.x = -0.0;
    sign_in(level).properties = {{"speed", PropertyType::number, "2.0"},
                                 {"words", PropertyType::string, "one\r\ntwo"}};
    EXPECT_EQ(level_fingerprint(level), level_fingerprint(level_to_fingerprint()));
}

TEST(Fingerprint, OfALevelChangesWithWhatIsPlayed) {
    const std::vector<std::function<void(Level&)>> edits{
        [](Level&) {},
        [](Level& level) { level.grid.tile_size.x = 8; },
        [](Level& level) { level.layers[0].name = "scenery"; },
        [](Level& level) { level.layers[1].look.offset.y = 1; },
        [](Level& level) { level.tilesets[0].tiles[0].shapes[0].size.y = 4; },
        [](Level& level) {
            ground_in(level).set({1, 1}, {1 | Cell::flip_horizontal});
        },
        [](Level& level) {
            ground_in(level).set({31, 31}, {1});
        },
        [](Level& level) { sign_in(level).position.x = 0.001; },
        [](Level& level) { sign_in(level).properties[1].text = "3"; }};
    std::set<std::uint64_t> prints;
    for (const auto& edit : edits) {
        Level level = level_to_fingerprint();
        edit(level);
        prints.insert(level_fingerprint(level));
    }
    EXPECT_EQ(prints.size(), edits.size());
}

TEST(Fingerprint, OfSettingsCoversTheSimulationAlone) {
    test::Scratch scratch;
    const auto print = [&](const std::string& text, std::string_view name = "a/game.toml") {
        return settings_fingerprint(load_settings(scratch.write(name, text)));
    };
    const std::string base = "levels = ['1.tmx']\ntuning = { a = 1, b = [1, 2] }\n";
    EXPECT_EQ(print(base), print("title = 'T' # Hm.\r\nlevels = \"./1.tmx\"\r\n[tuning]\r\n"
                                 "b = [1, 2]\r\na = 1.0\r\n[bindings]\r\njump = 'key:j'",
                                 "b/game.toml"));
    const std::set prints{print(base),
                          print("levels = ['2.tmx']\ntuning = { a = 1, b = [1, 2] }"),
                          print("levels = ['1.tmx']\ntuning = { a = 1, b = [2, 1] }"),
                          print(base + "actions = ['dash']"),
                          print(base + "display.size = [320, 180]"),
                          print(base + "roles.ladder = 'vines'"),
                          print(base + "[prefabs.coin.Spin]"),
                          print(base + "[rewind]")};
    EXPECT_EQ(prints.size(), 8U);
}

}  // namespace sw
