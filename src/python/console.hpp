#pragma once

#include "scrollwork/app/game.hpp"

#include "python/binding.hpp"

namespace sw::python {

/// `open(history_file)` gives the `Console`, when its key is first pressed.
void add_console(Game& game, const py::object& open);

}  // namespace sw::python
