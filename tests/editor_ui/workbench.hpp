#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/kit/kit.hpp"

#include "editor_ui/commands.hpp"
#include "editor_ui/editor_tool.hpp"
#include "support/scratch.hpp"

namespace sw::editor_ui {

struct Spring {
    double power = 300;
    Entity twin;
    void fields(Fields& list) {
        list("power", power);
        list("twin", twin);
    }
};

/// A small game with the editor open on its first level, and hands to work it with.
class Workbench : public testing::Test {
protected:
    static constexpr int player = 1;
    static constexpr int crate = 2;

    Workbench() {
        setenv("XDG_DATA_HOME", (scratch / "data").c_str(), 1);
        save_png(Image({32, 16}, Color::rgb(0x806040)), scratch / "tiles.png");
        scratch.write("one.tmx", level_with_crate_at(128));
        scratch.write("two.tmx", level_with_crate_at(192));
        scratch.write("game.toml",
                      "levels = [\"one.tmx\", \"two.tmx\"]\n[display]\nsize = [1280, 720]\n");
        game.prefab("spring", Spring{}, Body{{16, 16}});
        game.add_tool([this](Workshop& shop) {
            auto made = std::make_unique<EditorTool>(shop);
            tool = made.get();
            return made;
        });
        start();
    }

    static std::string level_with_crate_at(int x) {
        std::string cells;
        for (int at = 0; at < 200; ++at)
            cells += std::string(at > 0 ? "," : "") + (at >= 180 ? "1" : "0");
        return R"(<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
            <layer id="1" name="collision" width="20" height="10"><data encoding="csv">)" +
               cells + R"(</data></layer><objectgroup id="2" name="things">
            <object id="1" type="player" x="18" y="120" width="12" height="24"/>
            <object id="2" name="crate" y="48" width="32" height="32" x=")" +
               std::to_string(x) + R"("/></objectgroup></map>)";
    }

    void start() {
        session.reset();
        session.emplace(
            game, RunSettings{.headless = true, .frames = 1 << 20, .edit = scratch / "one.tmx"});
        settle();
    }
    /// Lets the editor take all that was done, without the cost of drawing it.
    void settle(double seconds = 0.5) { tool->update(seconds); }

    void hold(Key key, bool down) {
        tool->handle({.kind = Event::Kind::key, .key = key, .value = down ? 1.0 : 0});
    }
    template <class... Modifiers>
    void press(Key key, Modifiers... modifiers) {
        (hold(modifiers, true), ...);
        hold(key, true);
        hold(key, false);
        (hold(modifiers, false), ...);
        settle();
    }
    void type(std::string_view words) {
        Event typed{.kind = Event::Kind::text};
        words.copy(typed.text.data(), typed.text.size() - 1);
        tool->handle(typed);
        settle();
    }
    void move_to(Vec2 world) {
        mouse = desk().draft->view.to_screen()(world);
        tool->handle({.kind = Event::Kind::pointer_move, .position = mouse});
    }
    void button(bool down, int which = 1) {
        tool->handle({.kind = Event::Kind::pointer_button,
                      .button = which,
                      .value = down ? 1.0 : 0,
                      .position = mouse});
    }
    /// All in one frame, as on a slow machine.
    void drag(Vec2 from, Vec2 to, int which = 1) {
        move_to(from);
        button(true, which);
        move_to(to);
        button(false, which);
        settle();
    }
    void click(Vec2 world, int which = 1) { drag(world, world, which); }
    static Vec2 cell(int x, int y) { return {x * 16.0 + 8, y * 16.0 + 8}; }
    /// Picks the floor's tile, and paints a cell with it.
    void paint(int x, int y) {
        press(Key::b);
        click(cell(0, 9), 3);
        click(cell(x, y));
    }

    [[nodiscard]] Desk& desk() const { return tool->desk(); }
    [[nodiscard]] Document& document() const { return desk().document(); }
    [[nodiscard]] static Cell tile_in(const Level& level, int x, int y) {
        return std::get<TileLayer>(level.layers[0].content).cells.at({x, y});
    }
    [[nodiscard]] bool has_tile(int x, int y) const {
        return !tile_in(desk().level(), x, y).empty();
    }
    [[nodiscard]] Box crate_box() const { return editor::bounds_of(document(), std::array{crate}); }

    test::Scratch scratch;
    Game game{scratch.folder()};
    EditorTool* tool = nullptr;
    std::optional<Session> session;
    Vec2 mouse;
};

}  // namespace sw::editor_ui
