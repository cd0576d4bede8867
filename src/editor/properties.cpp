#include "editor/properties.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "editor/inheritance.hpp"
#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor/objects.hpp"
#include "level/tiled/reader.hpp"

namespace sw::editor {
namespace {

/// What the text should have been; empty if it fits.
std::string_view wanted_text(const Property& property) {
    const std::optional<double> number = property.number();
    switch (property.type) {
        case PropertyType::integer:
        case PropertyType::object:
            return number && *number == std::floor(*number) ? "" : "a whole number";
        case PropertyType::number: return number ? "" : "a number such as 1.5";
        case PropertyType::boolean: return property.boolean() ? "" : "true or false";
        case PropertyType::color:
            return property.text.empty() || property.color() ? "" : "a colour such as #rrggbb";
        default: return "";
    }
}

/// Checks a value, and makes it the owner's own. Members that are as in `old` stay inherited.
void take_over(Property& property, const Property* old, const Level& level) {
    if (const std::string_view wanted = wanted_text(property); !wanted.empty()) {
        throw Error(fmt::format("property {} must be {}, not {}", in_quotes(property.name), wanted,
                                in_quotes(property.text)));
    }
    property.inherited = false;
    const bool is_link = property.type == PropertyType::file && !property.text.empty();
    // An inherited link that is unchanged still leads from the file that stated it.
    if (!is_link || old == nullptr || old->text != property.text || old->file.empty()) {
        property.file = is_link ? tiled::resolve_link({level.file}, property.text) : "";
    } else {
        property.file = old->file;
    }
    for (Property& member : property.members) {
        const Property* was = old != nullptr && property.type == PropertyType::members
                                  ? find_property(old->members, member.name)
                                  : nullptr;
        if (was == nullptr || !same_properties({*was}, {member})) take_over(member, was, level);
    }
}

void change_properties(Document& document, Owner owner, std::string_view name,
                       const std::function<void(Properties&)>& change) {
    const Step step(document, name);
    if (owner.kind == Owner::Kind::map) {
        change_map(document, name, [&](MapSettings& map) { change(map.properties); });
    } else if (owner.kind == Owner::Kind::layer) {
        change_layer(document, owner.id, name, [&](Layer& layer) { change(layer.properties); });
    } else {
        change_object(document, owner.id, [&](Object& object) { change(object.properties); });
    }
}

}  // namespace

const Properties& properties_of(const LiveLevel& live, Owner owner) {
    if (owner.kind == Owner::Kind::map) return live.level().properties;
    if (owner.kind == Owner::Kind::layer) return live.layer(owner.id).properties;
    return live.object(owner.id).properties;
}

void set_property(Document& document, Owner owner, Property property) {
    if (trimmed(property.name).empty()) throw Error("a property needs a name");
    take_over(property, find_property(properties_of(document, owner), property.name),
              document.level());
    change_properties(document, owner, "Set " + property.name, [&](Properties& properties) {
        const auto old = std::find_if(properties.begin(), properties.end(),
                                      [&](const Property& p) { return p.name == property.name; });
        if (old == properties.end()) return properties.push_back(property);
        property.extras = old->extras;
        *old = property;
    });
}

void remove_property(Document& document, Owner owner, std::string_view name) {
    change_properties(document, owner, fmt::format("Remove {}", name), [&](Properties& properties) {
        std::erase_if(properties, [&](const Property& property) {
            return property.name == name && !property.inherited;
        });
    });
}

}  // namespace sw::editor
