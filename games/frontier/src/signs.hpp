// What helps the player to find the way. It is drawn over the fog, at one size whatever the zoom.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "art.hpp"

namespace frontier {

/// Made of each label in land.svg.
struct Landmark {};

/// The words of its label.
[[nodiscard]] std::string_view name_of(const sw::Stage& stage, sw::Entity landmark);

/// The pointer towards the next goal and, from afar, the names of places.
void draw_signs(const sw::Stage& stage, sw::Canvas& canvas, const Art& art);

}  // namespace frontier
