#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/level/extras.hpp"

namespace sw {

enum class PropertyType { string, integer, number, boolean, color, file, object, members, list };

/// A custom value on a map, layer, tileset, tile or object.
struct Property {
    std::string name;
    PropertyType type = PropertyType::string;
    std::string text;               ///< The value as written; empty for members and lists.
    std::vector<Property> members;  ///< Of a class value, or the unnamed items of a list.
    std::string custom_type;        ///< The project's class or enum, if it has one.
    bool inherited = false;         ///< From a template, a tile or a class's defaults.
    int line = 0;
    std::filesystem::path file;  ///< Where a file value leads, from the file that states it.
    Extras extras;

    /// Each is empty if the value cannot be read that way. Strings are read too, since old
    /// versions of Tiled had no other type.
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<Color> color() const;
};

using Properties = std::vector<Property>;

/// Null if there is none of that name.
[[nodiscard]] const Property* find_property(const Properties& properties, std::string_view name);
/// The value as written, or empty if there is no such property.
[[nodiscard]] std::string_view property_text(const Properties& properties, std::string_view name);
/// `otherwise` if there is no such property, or it is no number.
[[nodiscard]] double property_number(const Properties& properties, std::string_view name,
                                     double otherwise = 0);

}  // namespace sw
