#pragma once

#include <memory>
#include <vector>

#include "python/binding.hpp"

namespace sw::python {

/// What a game's hooks share with the session that plays it.
struct Troupe {
    /// Points the views of `boards` at the structs of this blackboard.
    void find_boards(const Blackboard& blackboard) const;

    std::vector<py::object> boards;
    py::object director = py::none();
};

/// Every `Game` that Python sees is one of these.
struct PythonGame : Game {
    PythonGame();

    [[nodiscard]] static const PythonGame& of(const Game& game) {
        return static_cast<const PythonGame&>(game);
    }

    std::shared_ptr<Troupe> troupe = std::make_shared<Troupe>();
};

/// For what only this front end does to a game, and `Game` therefore has no call for.
[[nodiscard]] inline Game::Hooks& hooks_of(Game& game) {
    return const_cast<Game::Hooks&>(game.hooks());
}

}  // namespace sw::python
