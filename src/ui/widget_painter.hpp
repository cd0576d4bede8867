#pragma once

#include "ui/skin.hpp"
#include "ui/tree.hpp"

namespace sw::ui {

/// Draws one widget of a tree that is laid out, without its children or what moves on a map.
void paint_widget(Canvas& canvas, const Tree& tree, const Skin::Art& art, std::uint32_t index);

}  // namespace sw::ui
