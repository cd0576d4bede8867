#include "scrollwork/level/property.hpp"

#include "core/text.hpp"

namespace sw {

std::optional<double> Property::number() const {
    return parse_number(text);
}

std::optional<bool> Property::boolean() const {
    if (same_letters(trimmed(text), "true")) return true;
    if (same_letters(trimmed(text), "false")) return false;
    const std::optional<double> value = number();
    return value == 0.0 || value == 1.0 ? std::optional(value == 1.0) : std::nullopt;
}

std::optional<Color> Property::color() const {
    if (type != PropertyType::color && type != PropertyType::string) return std::nullopt;
    return parse_color(trimmed(text));
}

const Property* find_property(const Properties& properties, std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name) return &property;
    }
    return nullptr;
}

std::string_view property_text(const Properties& properties, std::string_view name) {
    const Property* found = find_property(properties, name);
    return found != nullptr ? found->text : std::string_view();
}

double property_number(const Properties& properties, std::string_view name, double otherwise) {
    const Property* found = find_property(properties, name);
    return found != nullptr ? found->number().value_or(otherwise) : otherwise;
}

}  // namespace sw
