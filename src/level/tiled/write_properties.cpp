#include <algorithm>
#include <array>

#include "level/tiled/reader.hpp"
#include "level/tiled/writer.hpp"

namespace sw::tiled {
namespace {

/// The engine follows these as links even if they are strings, as they all are in SVG.
bool is_taken_for_a_link(const Property& property) {
    constexpr std::array names{"geometry", "image",   "level", "material_map",
                               "music",    "preview", "shader"};
    return property.type == PropertyType::string &&
           std::find(names.begin(), names.end(), property.name) != names.end();
}

std::string value_text(const Writer& writer, const Property& property) {
    const LinksFrom& links = writer.links;
    if (property.type == PropertyType::file && !property.text.empty()) {
        return links.link(property.text, property.file);
    }
    if (links.moved() && is_taken_for_a_link(property) && links.leads_to_a_file(property.text)) {
        return links.link(property.text);
    }
    return property.text;
}

bool is_stated(const Writer& writer, const Property& member) {
    return !member.inherited || writer.states_defaults;
}

Extra write_property(const Writer& writer, const Property& property, bool is_item);

Extra json_value(const Writer& writer, const Property& property, const std::string& name) {
    Extra value{Extra::Kind::literal, name};
    const std::optional<double> number = property.number();
    switch (property.type) {
        case PropertyType::members:
            value.kind = Extra::Kind::element;
            for (const Property& member : property.members) {
                if (!is_stated(writer, member)) continue;
                value.children.push_back(json_value(writer, member, member.name));
            }
            return value;
        case PropertyType::list:
            value.kind = Extra::Kind::array;
            for (const Property& item : property.members) {
                value.children.push_back(write_property(writer, item, true));
            }
            return value;
        case PropertyType::boolean:
            if (!property.boolean()) break;
            value.text = *property.boolean() ? "true" : "false";
            return value;
        case PropertyType::integer:
        case PropertyType::number:
        case PropertyType::object:
            if (!number) break;
            value.text = is_json_number(property.text) ? property.text : number_text(*number, true);
            return value;
        default: break;
    }
    return {Extra::Kind::string, name, value_text(writer, property)};
}

void add_properties(const Writer& writer, Markup& owner, Extras written) {
    if (written.empty()) return;
    owner.add({writer.json ? Extra::Kind::array : Extra::Kind::element,
               "properties",
               {},
               std::move(written)});
}

void write_xml_value(const Writer& writer, Markup& out, const Property& property) {
    const bool is_list = property.type == PropertyType::list;
    Extras members;
    for (const Property& member : property.members) {
        if (is_stated(writer, member)) members.push_back(write_property(writer, member, is_list));
    }
    if (is_list) return out.list({}, std::move(members));
    if (property.type != PropertyType::members) {
        std::string text = value_text(writer, property);
        text.find('\n') == text.npos ? out.text("value", text) : out.content(std::move(text));
    }
    add_properties(writer, out, std::move(members));
}

Extra write_property(const Writer& writer, const Property& property, bool is_item) {
    Markup out(writer, is_item ? "item" : "property");
    if (!is_item) out.text("name", property.name);
    const bool is_string = property.type == PropertyType::string;
    if (writer.json || !is_string) {
        out.text("type", property_type_names[static_cast<std::size_t>(property.type)]);
        if (is_string) out.unless_kept();  // A type that the engine does not know is read as text.
    }
    if (!property.custom_type.empty()) out.text("propertytype", property.custom_type);
    if (writer.json) {
        out.add(json_value(writer, property, "value"));
    } else {
        write_xml_value(writer, out, property);
    }
    return out.finish(property.extras);
}

}  // namespace

void write_properties(const Writer& writer, Markup& owner, const Properties& properties,
                      std::initializer_list<const Properties*> passed_down) {
    Extras written;
    for (const Property& property : properties) {
        const auto has_it = [&](const Properties* others) {
            return others != nullptr && find_property(*others, property.name) != nullptr;
        };
        if (!is_stated(writer, property) ||
            (property.inherited && std::any_of(passed_down.begin(), passed_down.end(), has_it))) {
            continue;
        }
        written.push_back(write_property(writer, property, false));
    }
    add_properties(writer, owner, std::move(written));
}

}  // namespace sw::tiled
