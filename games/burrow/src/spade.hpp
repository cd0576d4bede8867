#pragma once

#include "scrollwork/stage/stage.hpp"
#include "scrollwork/terrain/edit.hpp"

namespace burrow {

/// Digs soil and sand along a stroke, for as far as the shift's spade lasts.
void dig(sw::Stage& stage, const sw::Stroke& stroke);

}  // namespace burrow
