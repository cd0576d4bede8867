// A drawing program lets a designer say only one thing about a shape: its name. So the name carries
// the class and the properties too.
#pragma once

#include <string>
#include <string_view>

#include "scrollwork/level/property.hpp"

#include "level/svg/document.hpp"

namespace sw::svg {

struct Name {
    std::string shown;
    std::string words;  ///< The same, less what the exporter did to make it an id.

    [[nodiscard]] std::string_view first_word() const;
};

[[nodiscard]] Name name_of(const Element& element);

/// Adds a property, or replaces the one of its name.
void set_property(Properties& properties, Property property);

/// Sets a property for each `key=value` word. A value in double quotes may hold spaces.
void add_word_properties(Properties& properties, std::string_view words, int line);

}  // namespace sw::svg
