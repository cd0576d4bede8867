#include "scrollwork/level/pick.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/svg/document.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

/// Many write `//svg:rect`, as other XPath tools need. Here SVG's elements have no prefix.
std::string without_svg_prefix(std::string_view expression) {
    std::string plain;
    for (char quote = 0; !expression.empty();) {
        const bool in_name = !plain.empty() && (is_letter(plain.back()) || plain.back() == '-');
        if (quote == 0 && !in_name && take_prefix(expression, "svg:")) continue;
        const char next = plain.append(expression, 0, 1).back();
        expression.remove_prefix(1);
        if (next == quote) {
            quote = 0;
        } else if (quote == 0 && (next == '"' || next == '\'')) {
            quote = next;
        }
    }
    return plain;
}

pugi::xpath_node_set select_nodes(const Document& document, std::string_view expression) {
    try {
        return document.root().node.root().select_nodes(without_svg_prefix(expression).c_str());
    } catch (const pugi::xpath_exception& error) {
        throw Error(
            fmt::format("the XPath {} picks no elements: {}; write one like \"//g[@id='a']\"",
                        in_quotes(expression), error.what()));
    }
}

/// By element number: whether an object that came from that element is picked.
std::vector<bool> picked_elements(const Document& document, std::string_view expression) {
    std::vector<pugi::xml_node> selected;
    for (const pugi::xpath_node found : select_nodes(document, expression)) {
        const bool is_element = found.node().type() == pugi::node_element;
        selected.push_back(is_element || !found.parent() ? found.node() : found.parent());
    }
    std::sort(selected.begin(), selected.end());
    const auto is_selected = [&](pugi::xml_node node) {
        return std::binary_search(selected.begin(), selected.end(), node);
    };

    std::vector<bool> picked(document.elements().size() + 1);
    int inside_until = is_selected(document.root().node.root()) ? document.root().last : 0;
    for (const Element& element : document.elements()) {
        if (is_selected(element.node)) {
            inside_until = std::max(inside_until, element.last);
            // A span is part of its text's object, and a line may be part of its group's.
            for (const Element* part = &element;
                 part->tag == Tag::span || part->tag == Tag::line;) {
                part = part->parent;
                picked[part->number] = true;
            }
        }
        if (element.number <= inside_until) picked[element.number] = true;
    }
    return picked;
}

}  // namespace
}  // namespace sw::svg

namespace sw {

std::vector<PickedObject> pick_objects(const Level& level, const ObjectFilter& filter) {
    std::vector<bool> picked;
    if (!filter.xpath.empty()) {
        if (!level.drawing) {
            throw Error({level.file},
                        "XPath picks shapes from SVG, and this map has no \"geometry\"");
        }
        picked = svg::picked_elements(*level.drawing, filter.xpath);
    }
    const auto is_wanted = [&](const Layer* layer) {
        return same_letters(layer->name, filter.layer);
    };
    std::vector<PickedObject> objects;
    for (const FlatLayer& flat : flatten(level)) {
        const auto* content = std::get_if<ObjectLayer>(&flat.layer->content);
        if (content == nullptr ||
            !(filter.layer.empty() || is_wanted(flat.layer) ||
              std::any_of(flat.groups.begin(), flat.groups.end(), is_wanted))) {
            continue;
        }
        for (const Object& object : content->objects) {
            if (!filter.class_name.empty() && !same_letters(object.class_name, filter.class_name)) {
                continue;
            }
            const auto element = static_cast<std::size_t>(object.element);
            if (filter.xpath.empty() || (element < picked.size() && picked[element])) {
                objects.push_back({&object, flat.layer, flat.look.offset});
            }
        }
    }
    return objects;
}

}  // namespace sw
