#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "editor/document.hpp"

namespace sw::editor {

/// `ground` is a blank image as large as the level, with the role `terrain`.
enum class LayerKind { tiles, objects, image, group, ground };

/// Just in front of a layer, or in front of all for 0.
[[nodiscard]] LayerPlace in_front_of(const LiveLevel& live, LayerId layer);

/// An empty name gives one such as "Tiles 2".
LayerId add_layer(Document& document, LayerKind kind, std::string_view name, LayerPlace place);
LayerId duplicate_layer(Document& document, LayerId id);
/// Gives each ground layer a new PNG beside `level_file`, so that a copy of the level which is
/// saved there does not paint on the original's.
void copy_ground_images(Document& document, const std::filesystem::path& level_file);
void remove_layer(Document& document, LayerId id);
/// `to` is where it will be once it has left its old place.
void move_layer(Document& document, LayerId id, LayerPlace to);
/// One place towards the front or the back, going into and out of groups.
void raise_layer(Document& document, LayerId id);
void lower_layer(Document& document, LayerId id);
/// Puts it in a new group, and gives that.
LayerId group_layer(Document& document, LayerId id);
/// Replaces a group with its layers, which keep their looks and what they inherited.
void ungroup_layer(Document& document, LayerId group);

/// Changes a layer's name, class, `look`, lock or the like, in a step called `name`. `change` gets
/// a copy without tiles, objects or layers. A drawing's layer can only be hidden, which is no step.
void change_layer(Document& document, LayerId id, std::string_view name,
                  const std::function<void(Layer&)>& change);
/// Gives or takes a role, with a property if its name, class and groups do not already say so.
void set_role(Document& document, LayerId id, Role role, bool has_it);
/// The picture of an image layer.
void set_layer_image(Document& document, LayerId id, const std::filesystem::path& file);

/// Throws, saying what to do, if the layer is locked or a drawing.
void require_unlocked(const LiveLevel& live, LayerId id);

}  // namespace sw::editor
