#pragma once

#include "scrollwork/app/game.hpp"

#include "art.hpp"
#include "party.hpp"

namespace frontier {

/// The widgets over a mission. They only read the stage.
struct Hud {
    struct Card {
        sw::Widget button;
        sw::Widget portrait;
        sw::Widget health;
    };

    sw::Ui* ui = nullptr;
    std::array<Card, party_size> cards{};
    sw::Widget everyone;
    sw::Widget task;
    sw::Widget count;
    sw::Widget score;
    sw::Widget clock;
    sw::Widget ribbon;
    sw::Widget headline;
    sw::Widget hint;
    sw::Widget place;
    sw::Widget map;

    /// Gives them their values for this frame.
    void show(const sw::Stage& stage, const Art& art) const;
};

[[nodiscard]] Hud add_hud(sw::Game& game);

}  // namespace frontier
