#pragma once

#include <optional>

#include <gtest/gtest.h>

#include "scrollwork/app/session.hpp"
#include "scrollwork/kit/crowd_walker.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "game.hpp"
#include "miners.hpp"
#include "scrolling.hpp"
#include "shift.hpp"

namespace burrow {

/// The second level with its hatch held shut, and a floor in the sky to build on. Until the view
/// scrolls, the screen's coordinates are the world's.
class Yard : public testing::Test {
protected:
    static constexpr double floor = 140;

    Yard() {
        set_up(game_);
        session_.emplace(game_, sw::RunSettings{.no_draw = true, .frames = 1 << 20, .level = 2});
        stage().world().each<Hatch>([](Hatch& hatch) { hatch.delay = 1e6; });
        look_at(stage(), 0);
        stage().camera().jump_to({});
        put(sw::MaterialId::soft, {{100, floor}, {540, floor + 30}});
    }

    sw::Stage& stage() { return *session_->director().stage(); }
    sw::Director& director() { return session_->director(); }
    sw::Terrain& terrain() { return stage().terrain(); }
    Shift& shift() { return stage().board<Shift>(); }
    int lost(Fate fate) { return shift().lost.at(static_cast<std::size_t>(fate)); }
    bool alive(sw::Entity entity) { return stage().world().alive(entity); }

    void put(sw::MaterialId material, sw::Box box) {
        terrain().carve(box, {.power = 9, .liquids = true});
        terrain().fill(box, {.material = material});
    }
    /// Walls from x = 280 to 360, filled that deep.
    void pen(sw::MaterialId material, double depth) {
        for (const double x : {270, 360}) {
            put(sw::MaterialId::hard, {{x, floor - 60}, {x + 10, floor}});
        }
        put(material, {{280, floor - depth}, {360, floor}});
    }
    void play(double seconds) {
        for (int tick = 0; tick < sw::to_ticks(seconds); ++tick) session_->frame();
    }
    /// Hands an event to the devices, and plays one tick.
    void send(const sw::Event& event) {
        director().devices().handle(event);
        session_->frame();
    }
    void mouse(sw::Vec2 point, int button, bool down) {
        send({.kind = sw::Event::Kind::pointer_move, .position = point});
        send({.kind = sw::Event::Kind::pointer_button,
              .button = button,
              .value = down ? 1.0 : 0.0,
              .position = point});
    }
    void drag(sw::Vec2 from, sw::Vec2 to, int button = 1) {
        mouse(from, button, true);
        mouse(to, button, false);
    }

private:
    sw::Game game_{GAME_FOLDER};
    std::optional<sw::Session> session_;
};

}  // namespace burrow
