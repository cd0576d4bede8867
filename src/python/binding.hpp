// What every file of bindings includes. docs/contributing.md says how to bind something.
#pragma once

#include "scrollwork/app/game.hpp"

#include "python/callback.hpp"
#include "python/entities.hpp"
#include "python/handles.hpp"
#include "python/structs.hpp"
#include "python/values.hpp"

SW_PYTHON_CLASS(sw::Canvas, "Canvas");
SW_PYTHON_CLASS(sw::Director, "Director");
SW_PYTHON_CLASS(sw::Game, "NativeGame");
SW_PYTHON_CLASS(sw::InputCollector, "Devices");
SW_PYTHON_CLASS(sw::InputRecord, "Input");
SW_PYTHON_CLASS(sw::Random, "Random");
SW_PYTHON_CLASS(sw::Renderer, "Renderer");
SW_PYTHON_CLASS(sw::Stage, "Stage");
SW_PYTHON_CLASS(sw::Ui, "NativeUi");
SW_PYTHON_ENUM(sw::Ease, "linear", "in", "out", "in_out", "back");
SW_PYTHON_ENUM(sw::Phase, "early", "update", "move", "collide", "react", "late");

template <>
struct pybind11::detail::type_caster<sw::Rules> : type_caster<sw::Game> {};

namespace sw::python {

using py::literals::operator""_a;

/// Define one at namespace scope to have `bind` fill the submodule `scrollwork._core.NAME`.
struct Part {
    Part(const char* name, void (*bind)(py::module_&));
};

/// The running game's action of that name. Throws, with the nearest name, if it has none.
[[nodiscard]] Action action_named(py::handle name);
/// Those of the session that was started or stepped last.
[[nodiscard]] ActionNames& running_actions();

}  // namespace sw::python
