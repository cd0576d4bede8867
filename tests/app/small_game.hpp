#pragma once

#include <cstdlib>
#include <string>

#include <fmt/format.h>

#include "scrollwork/app/session.hpp"
#include "scrollwork/core/files.hpp"

#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw::test {

struct Tally {
    int steps = 0;
    int best = 0;
    Entity friend_of_hero;

    void fields(Fields& list) {
        list("steps", steps);
        list("best", best, persistent);
        list("friend", friend_of_hero);
    }
};

struct Pace {
    double pixels = 2;

    void fields(Fields& list) { list("pixels", pixels); }
};

/// A game of two rooms, whose hero walks right. The first has a door at x = 200, and reaching
/// x = 400 wins. Its saves go to its own scratch folder.
struct SmallGame {
    SmallGame() {
        setenv("XDG_DATA_HOME", (scratch / "data").c_str(), 1);
        save_png(Image({16, 16}, green), scratch / "tile.png");
        write_settings("");
        write_room("one.tmx", R"(<object id="2" type="door" x="200" y="0" width="16" height="64">
            <properties><property name="level" type="file" value="two.tmx"/>
            <property name="spot" value="porch"/></properties></object>)");
        write_room("two.tmx", R"(<object id="2" name="porch" x="300" y="48"><point/></object>)");

        game.prefab("hero", Player{}, Body{}, Look{});
        game.board<Tally>();
        game.system([&pace = game.tuning<Pace>()](Stage& stage) {
            Vec2& feet = stage.world().get<Placement>(stage.player()).position;
            feet.x += stage.input().axes().x * pace.pixels;
            auto& tally = stage.board<Tally>();
            if (stage.input().held(Action::right)) tally.best = std::max(tally.best, ++tally.steps);
            if (feet.x >= 400) stage.win();
            if (feet.x < 0) stage.lose();
        });
    }

    void write_settings(std::string_view more) {
        scratch.write("game.toml", fmt::format("name = 'small'\nlevels = ['one.tmx', 'two.tmx']\n"
                                               "[display]\nsize = [160, 64]\n{}\n",
                                               more));
    }

    /// Its floor is one row of tiles, from y = 48.
    void write_room(std::string_view name, std::string_view objects, std::string_view floor = "1") {
        std::string cells;
        for (int i = 0; i < 4 * 32; ++i)
            cells += fmt::format("{}{}", i > 0 ? "," : "", i < 96 ? "0" : floor);
        scratch.write(
            name,
            fmt::format(
                R"(<map orientation="orthogonal" width="32" height="4" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="a" tilewidth="16" tileheight="16"><image source="tile.png"/></tileset>
<layer name="floor" width="32" height="4"><data encoding="csv">{}</data></layer>
<objectgroup name="things"><object id="1" type="hero" x="16" y="32" width="8" height="16"/>
{}</objectgroup></map>)",
                cells, objects));
    }

    /// Settings for a run with no graphics that takes this script's input.
    RunSettings scripted(std::string_view script) {
        return {.no_draw = true,
                .frames = 1'000'000,
                .input = scratch.write("keys", script),
                .saves = scratch / "data"};
    }

    Scratch scratch;
    Game game{scratch.folder()};
};

inline void run_frames(Session& session, int count) {
    while (count-- > 0) session.frame();
}

inline Vec2 feet_of(Session& session) {
    const Stage& stage = *session.director().stage();
    return stage.world().get<Placement>(stage.player()).position;
}

}  // namespace sw::test
