// The small parts that the panels are made of.
#pragma once

#include <string>
#include <string_view>

#include "scrollwork/core/fields.hpp"
#include "scrollwork/gfx/pictures.hpp"

#include "editor_ui/icons.hpp"
#include "editor_ui/theme.hpp"

namespace sw::editor_ui {

/// Begins a window with no frame that fills `area`. `ImGui::End` ends it.
void begin_pane(const char* name, Box area, Color ground, ImGuiWindowFlags flags = 0);

void write(std::string_view words, Color color = ink::text);
void write_wrapped(std::string_view words, Color color = ink::faint);
void write_bold(std::string_view words, Color color = ink::text);
/// A heading that folds what follows it away. Returns whether it is open.
bool section(const std::string& title, bool open_at_first = true);
/// Starts a line of a form, whose field takes the rest of the line but for `spare` pixels.
void form_row(std::string_view label, Color color = ink::faint, float spare = 0);
/// For the last item, while the pointer is on it.
void tool_tip(std::string_view title, std::string_view shortcut = {}, std::string_view help = {});

/// A flat square button, lit while `on`. A `side` of 0 is a line's height.
bool icon_button(Icon icon, bool on = false, float side = 0, Color color = ink::text);
bool filled_button(const std::string& label, Color fill, float width = 0);
/// A field that narrows a list. Returns whether Enter was pressed in it.
bool search_field(std::string& words);
/// Whether `text` holds `words`, in any letter case.
[[nodiscard]] bool matches(std::string_view text, std::string_view words);

/// The step that suits the next field: fine for a small number, and the same for a whole drag.
[[nodiscard]] double step_for(double value);

// Each of these returns whether it changed the value. A number is dragged by `step` for each pixel,
// or clicked and typed.

bool edit_number(double& value, double step = 1, double least = -1e12, double most = 1e12);
bool edit_whole(int& value, int least, int most);
bool edit_pair(Vec2& value, double step = 1, double least = -1e12);
bool edit_size(Point& value, int least, int most);
bool edit_color(Color& value);
bool edit_text(std::string& value, const char* hint = "");
bool edit_flag(bool& value);
/// A field of `object` in the way that suits its type. Entities and polylines are only shown.
bool edit_field(const Field& field, void* object);

/// Draws a picture of the atlas. `placed` maps its pixels to the window's.
void put_picture(ImDrawList& list, Pictures& pictures, Picture picture, const Transform& placed,
                 Color tint = {});
/// The same in the middle of a box: shrunk to fit, or enlarged by a whole number.
void fit_picture(ImDrawList& list, Pictures& pictures, Picture picture, Box box);

[[nodiscard]] Box last_item_box();

}  // namespace sw::editor_ui
