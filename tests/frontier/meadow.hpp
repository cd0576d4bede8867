#pragma once

#include <optional>
#include <regex>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "scrollwork/app/session.hpp"
#include "scrollwork/core/files.hpp"

#include "combat.hpp"
#include "foes.hpp"
#include "game.hpp"
#include "mission.hpp"
#include "nearest.hpp"
#include "party.hpp"
#include "support/scratch.hpp"

namespace frontier {

/// An object whose middle is there.
inline std::string thing(std::string_view label, sw::Vec2 at, double radius = 20) {
    return fmt::format(R"(<circle data-name='{}' cx="{}" cy="{}" r="{}"/>)", label, at.x, at.y,
                       radius);
}

/// The real game, in a bare level of 4,000 x 2,000 with the party at about (1000, 1000).
class Meadow : public testing::Test {
protected:
    /// Keeps a mission going.
    static std::string far_errand() {
        return thing("task number=1", {0, 0}) + thing("chest task=1", {3900, 100});
    }

    void start(const std::string& things, const std::string& walls = "") {
        const std::filesystem::path real = GAME_FOLDER;
        for (const char* art : {"sprites", "interface", "sounds", "particles.toml"}) {
            std::filesystem::create_symlink(real / art, folder_ / art);
        }
        folder_.write("game.toml",
                      std::regex_replace(sw::read_file(real / "game.toml"),
                                         std::regex("levels = .*"), "levels = 'meadow.svg'"));
        folder_.write(
            "meadow.svg",
            fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="2000">
            <g id="walkable"><rect width="4000" height="2000"/></g>
            <g id="collision">{}</g><g id="things">{}{}{}{}</g></svg>)",
                        walls, thing("knight", {1000, 980}), thing("ranger", {940, 920}),
                        thing("mage", {940, 1040}), things));
        set_up(game_.emplace(folder_.folder()));
        session_.emplace(
            *game_,
            sw::RunSettings{.headless = true, .no_draw = !draws, .demo = draws, .level = 1});
    }

    sw::Session& session() { return *session_; }
    sw::Stage& stage() { return *session_->director().stage(); }
    sw::World& world() { return stage().world(); }
    const Mission& mission() { return stage().board<Mission>(); }
    sw::Entity the(std::string_view name) { return stage().find(name); }
    sw::Vec2 feet(std::string_view name) { return stage().position_of(the(name)); }
    /// The first of a component's owners.
    template <class T>
    sw::Entity any() {
        return nearest<T>(world(), {}, 1e9);
    }

    void wait(double seconds) {
        for (int left = sw::to_ticks(seconds); left > 0; --left)
            stage().step(stage().input().continued());
    }
    void point(sw::Vec2 screen, bool down, std::uint16_t button = sw::PointerPoint::left_button) {
        sw::InputRecord input = stage().input().continued();
        input.add_point(sw::PointerPoint::at(screen, down ? button : 0));
        input.players[0].set(sw::Action::press,
                             down && button == sw::PointerPoint::left_button ? 1 : 0);
        stage().step(input);
    }
    void click_screen(sw::Vec2 screen) {
        point(screen, true);
        point(screen, false);
    }
    void click(sw::Vec2 place) {
        click_screen(stage().camera().viewpoint().to_screen(stage().camera().view_size)(place));
    }
    void tap_key(std::string_view action) {
        for (const double value : {1, 0}) {
            sw::InputRecord input = stage().input().continued();
            input.players[0].set(game_->action(action), value);
            stage().step(input);
        }
    }
    void march(sw::Vec2 to, double seconds) {
        world().broadcast(March{to});
        wait(seconds);
    }

    bool draws = false;  ///< If so, the demo plays each of the session's frames.

private:
    sw::test::Scratch folder_;
    std::optional<sw::Game> game_;
    std::optional<sw::Session> session_;
};

}  // namespace frontier
