#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/tiled/reader.hpp"

namespace sw::tiled {
namespace {

/// JSON states no types inside a class value, nor any at all before Tiled 0.16.
PropertyType evident_type(const Node& value) {
    if (value.kind == Node::Kind::array) return PropertyType::list;
    if (value.kind == Node::Kind::element) return PropertyType::members;
    if (value.kind != Node::Kind::literal) return PropertyType::string;
    if (value.text == "true" || value.text == "false") return PropertyType::boolean;
    return parse_integer(value.text) ? PropertyType::integer : PropertyType::number;
}

bool fits_its_type(const Property& property) {
    if (property.text.empty()) return true;
    const std::optional<double> number = property.number();
    switch (property.type) {
        case PropertyType::integer:
        case PropertyType::object: return number && *number == std::floor(*number);
        case PropertyType::number: return number.has_value();
        case PropertyType::boolean: return property.boolean().has_value();
        case PropertyType::color: return property.color().has_value();
        default: return true;
    }
}

void apply_type(Property& property, Element type) {
    const std::string_view name = type.node().text;
    if (name.empty()) return;
    const auto* known = std::find(property_type_names.begin(), property_type_names.end(), name);
    if (known == property_type_names.end()) {
        type.put_back();
        type.warn(fmt::format("property {} has the unknown type {}, and is read as text",
                              in_quotes(property.name), in_quotes(name)));
        return;
    }
    property.type = static_cast<PropertyType>(known - property_type_names.begin());
    if (property.type == PropertyType::file && !property.text.empty()) {
        property.file = resolve_link(type.place(), property.text);
    }
    if (!fits_its_type(property)) {
        type.warn(fmt::format("property {} is of type {}, which its value {} does not fit",
                              in_quotes(property.name), name, in_quotes(property.text)));
    }
}

/// A bare JSON value, or an XML attribute.
Property read_value(Element value) {
    const Node& node = value.node();
    Property property{
        .name = std::string(node.name), .type = evident_type(node), .line = node.line};
    property.text = node.text;
    for (const Element inner : value.children()) {
        const bool is_typed_item = node.kind == Node::Kind::array && inner.field("value");
        property.members.push_back(is_typed_item ? read_property(inner) : read_value(inner));
    }
    return property;
}

/// Of two with one name the later counts, as in Tiled.
Properties without_repeats(Properties all) {
    if (all.size() < 2) return all;
    std::unordered_map<std::string, std::size_t> positions;
    Properties unique;
    for (Property& property : all) {
        const auto [entry, is_new] = positions.emplace(property.name, unique.size());
        if (is_new) unique.emplace_back();
        unique[entry->second] = std::move(property);
    }
    return unique;
}

std::size_t footprint(const Extras& extras) {
    std::size_t bytes = 0;
    for (const Extra& extra : extras) {
        bytes += sizeof extra + extra.name.size() + extra.text.size() + footprint(extra.children);
    }
    return bytes;
}

std::size_t footprint(const Property& property) {
    std::size_t bytes = sizeof property + property.name.size() + property.text.size() +
                        property.custom_type.size() + property.file.native().size();
    bytes += footprint(property.extras);
    for (const Property& member : property.members) bytes += footprint(member);
    return bytes;
}

}  // namespace

Property read_property(Element element, std::string_view value_name) {
    const std::optional<Element> value = element.field(value_name);
    Property property = value ? read_value(*value) : Property{};
    property.name = element.text("name");
    property.line = element.node().line;
    property.custom_type = element.text("propertytype");
    if (property.custom_type.empty()) property.custom_type = element.text("propertyType");
    if (!element.is_json()) {
        property.members = read_properties(element);
        for (const Element item : element.each("item", {})) {
            property.members.push_back(read_property(item));
        }
        if (property.text.empty()) property.text = element.node().text;  // It has several lines.
    }
    if (const std::optional<Element> type = element.field("type")) apply_type(property, *type);
    if (property.type == PropertyType::members || property.type == PropertyType::list) {
        property.text.clear();
    }
    property.extras = element.extras();
    return property;
}

Properties read_named_values(Element values, const std::optional<Element>& types) {
    std::unordered_map<std::string_view, Element> types_by_name;
    if (types) {
        for (const Element type : types->children()) types_by_name.emplace(type.node().name, type);
    }
    Properties properties;
    for (const Element value : values.children()) {
        Property& property = properties.emplace_back(read_value(value));
        const auto type = types_by_name.find(value.node().name);
        if (type != types_by_name.end()) apply_type(property, type->second);
    }
    return without_repeats(std::move(properties));
}

Properties read_properties(Element owner) {
    if (owner.is_json()) {
        const std::optional<Element> values = owner.child("properties");
        if (values && values->node().kind == Node::Kind::element) {
            return read_named_values(*values, owner.child("propertytypes"));
        }
    }
    Properties properties;
    for (const Element entry : owner.each("properties", "properties")) {
        for (const Element one :
             owner.is_json() ? std::vector{entry} : entry.each("property", {})) {
            properties.push_back(read_property(one));
        }
    }
    return without_repeats(std::move(properties));
}

std::string read_class(Element element) {
    const std::string_view name = element.text("class");
    return std::string(name.empty() ? element.text("type") : name);
}

void charge_copy(Reader& reader, std::size_t bytes) {
    reader.allowance.copied_bytes += bytes;
    if (reader.allowance.copied_bytes > limits::copied_bytes) {
        over_limit({reader.level.file}, limits::copied_bytes,
                   "bytes inherited from templates, tiles and classes");
    }
}

void inherit(Reader& reader, Properties& properties, const Properties& others) {
    if (others.empty()) return;
    properties.reserve(properties.size() + others.size());  // So that the names do not move.
    std::unordered_set<std::string_view> names;
    for (const Property& property : properties) names.insert(property.name);
    for (const Property& other : others) {
        charge_copy(reader, footprint(other));
        if (!names.contains(other.name)) properties.emplace_back(other).inherited = true;
    }
}

}  // namespace sw::tiled
