#pragma once

#include "scrollwork/app/session.hpp"

#include "places.hpp"
#include "ship.hpp"
#include "updraft.hpp"
#include "voyage.hpp"

namespace updraft {

/// Updraft with its own files, running.
class Flight {
public:
    explicit Flight(sw::RunSettings run) : session(furnished(game), std::move(run)) {}

    [[nodiscard]] sw::Stage& stage() { return *session.director().stage(); }
    [[nodiscard]] sw::World& world() { return stage().world(); }
    [[nodiscard]] Ship& ship() { return world().get<Ship>(stage().player()); }
    [[nodiscard]] Tally& tally() { return stage().board<Tally>(); }

    /// Runs a frame, and says whether the level is still undecided.
    bool goes_on() { return session.frame() && stage().outcome() == sw::Outcome::playing; }

    sw::Game game{GAME_FOLDER};
    sw::Session session;

private:
    static sw::Game& furnished(sw::Game& bare) {
        add_updraft(bare);
        return bare;
    }
};

}  // namespace updraft
