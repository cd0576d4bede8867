// How the editor looks: its colours, spacing and letters.
#pragma once

#include <imgui.h>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw::editor_ui {

namespace ink {
inline constexpr Color backdrop = Color::rgb(0x121419);  ///< Around the level.
inline constexpr Color bar = Color::rgb(0x1a1d24);
inline constexpr Color panel = Color::rgb(0x22262f);
inline constexpr Color well = Color::rgb(0x171a20);  ///< Of what is typed in or picked from.
inline constexpr Color raised = Color::rgb(0x333946);
inline constexpr Color hovered = Color::rgb(0x414959);
inline constexpr Color text = Color::rgb(0xe2e6ee);
inline constexpr Color faint = Color::rgb(0x8f98aa);
inline constexpr Color accent = Color::rgb(0x5aa9ff);
inline constexpr Color chosen = Color::rgb(0x2f5f9e);
inline constexpr Color go = Color::rgb(0x2b8a57);
inline constexpr Color caution = Color::rgb(0xffc15a);
inline constexpr Color danger = Color::rgb(0xff7a7a);
}  // namespace ink

[[nodiscard]] constexpr ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}
[[nodiscard]] inline ImVec2 to_im(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
[[nodiscard]] inline Vec2 from_im(ImVec2 v) {
    return {v.x, v.y};
}

/// Sets ImGui's style, and builds its fonts, for `scale` pixels to a unit.
void apply_theme(float scale);

/// Whole pixels for a length in units, at the theme's scale.
[[nodiscard]] float px(double units);

[[nodiscard]] ImFont* bold_font();

}  // namespace sw::editor_ui
