// The bars, panels and forms around the level. Each fills the window that is current.
#pragma once

#include <span>
#include <string_view>

#include "editor/properties.hpp"
#include "editor_ui/desk.hpp"
#include "editor_ui/icons.hpp"

namespace sw::editor_ui {

/// One frame of the whole editor.
void show_editor(Desk& desk);
/// The desk's message, if it is fresh, above a point of the window.
void show_message(const Desk& desk, Vec2 foot);

void show_menu_bar(Desk& desk);
/// Outside any window: the menus of the layers and of the selection.
void show_popup_menus(Desk& desk);
void show_tool_bar(Desk& desk);
void show_tool_strip(Desk& desk);
void show_status_bar(Desk& desk);

/// A line of a list, with a picture or else an icon. Returns whether it was clicked.
bool picture_row(const Desk& desk, std::string_view name, std::string_view note, Picture picture,
                 Icon icon, bool chosen);
void show_tiles(Desk& desk);
void show_terrains(Desk& desk);
void show_prefabs(Desk& desk);
void show_object_list(Desk& desk);
void show_layers(Desk& desk);
void show_history(Desk& desk);
void show_problems(Desk& desk);

void inspect_objects(Desk& desk);
void inspect_layer(Desk& desk);
void inspect_level(Desk& desk);
/// A section for each component of a prefab, whose fields are the selection's properties. Returns
/// the names of the properties that it showed.
std::vector<std::string> inspect_components(Desk& desk, const Prefab& prefab);
/// How far an object will go if it is a moving platform with no path, and else zero.
[[nodiscard]] Vec2 travel_of(const Desk& desk, const Object& object);
/// The first owner's properties, but for `shown`. A change goes to all owners.
void inspect_properties(Desk& desk, std::span<const editor::Owner> owners,
                        std::span<const std::string> shown = {});
/// Sets a property on all of them, as a part of the step of the field that is in use.
void set_on_all(Desk& desk, std::span<const editor::Owner> owners, const Property& property);
/// The fields for a property that leads to another object, or to a file.
void edit_object_link(Desk& desk, std::span<const editor::Owner> owners, const Property& link);
void edit_file_link(Desk& desk, std::span<const editor::Owner> owners, Property link,
                    const std::string& hint = {});
/// The small button at the end of a line that takes a property away.
void removal_button(Desk& desk, std::span<const editor::Owner> owners, std::string_view name,
                    const char* tip);
[[nodiscard]] std::vector<editor::Owner> selected_owners(const Desk& desk);

/// Of a level that a dialog makes or resizes.
inline constexpr int most_cells_a_side = 16384;

void open_help(Desk& desk);
void ask_for_tileset(Desk& desk);
void ask_for_size(Desk& desk);
void choose_layer_image(Desk& desk, LayerId layer);
/// Asks for an image in the level's folder.
void choose_image(Desk& desk, const char* title,
                  std::function<void(const std::filesystem::path&)> chosen);

void go_to_selection(Desk& desk);
void toggle_visible(Document& document, LayerId layer);
void toggle_locked(Document& document, LayerId layer);

}  // namespace sw::editor_ui
