// What the engine does not use still has to make sense to Tiled when a map changes its syntax.
#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "level/tiled/markup.hpp"

namespace sw::tiled {
namespace {

using Kind = Extra::Kind;

/// A JSON array, and the XML elements that stand for it.
struct ListNames {
    std::string_view array;
    std::string_view holder;  ///< Empty if the items stand in their parent.
    std::string_view item;
};

constexpr std::array<ListNames, 5> list_names{{{"wangsets", "wangsets", "wangset"},
                                               {"terrains", "terraintypes", "terrain"},
                                               {"properties", "properties", "property"},
                                               {"colors", "", "wangcolor"},
                                               {"wangtiles", "", "wangtile"}}};

const ListNames* list_with(std::string_view ListNames::*part, std::string_view name) {
    const auto* found = std::find_if(list_names.begin(), list_names.end(),
                                     [&](const ListNames& list) { return list.*part == name; });
    return found == list_names.end() || name.empty() ? nullptr : found;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_foreign(const Extra& extra, bool json) {
    if (extra.kind == Kind::attribute || extra.kind == Kind::comment) return json;
    if (extra.kind != Kind::element)
        return !json && !(extra.kind == Kind::numbers && extra.partial);
    if (!extra.text.empty()) return json;
    return std::any_of(extra.children.begin(), extra.children.end(),
                       [&](const Extra& child) { return is_foreign(child, json); });
}

/// JSON allows any name.
std::string xml_name(std::string_view name) {
    const auto is_letter = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
    std::string valid = name.empty() || !is_letter(name[0]) ? "_" : "";
    for (const char c : name) {
        valid += is_letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '.' ? c : '_';
    }
    return valid;
}

/// Whether it is something that Tiled states in JSON and leaves out of XML.
bool only_json_states(const Extra& extra) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> usual{
        {{"x", "0"},
         {"y", "0"},
         {"name", ""},
         {"opacity", "1"},
         {"visible", "true"},
         {"compressionlevel", "-1"},
         {"type", "objectgroup"}}};
    return is_one_of(extra.name, {"startx", "starty", "imagewidth", "imageheight"}) ||
           std::any_of(usual.begin(), usual.end(), [&](const auto& field) {
               return field.first == extra.name && field.second == extra.text;
           });
}

void add_as_xml(Extras& to, const Extra& extra, std::string_view name, bool is_value = false);

Extra xml_element(const Extra& object, std::string_view name) {
    Extra element{Kind::element, xml_name(name), {}, {}, no_position, object.partial};
    for (const Extra& member : object.children) {
        if (object.partial && only_json_states(member)) continue;
        add_as_xml(element.children, member, member.name,
                   name == "property" && member.name == "value");
    }
    return element;
}

/// The members of a class value, whose types JSON leaves to be guessed.
Extra xml_members(const Extra& value) {
    Extra holder{Kind::element, "properties"};
    for (const Extra& member : value.children) {
        Extras fields{{Kind::attribute, "name", member.name}};
        const char* type = member.kind == Kind::element  ? "class"
                           : member.kind == Kind::string ? "string"
                           : parse_integer(member.text)  ? "int"
                           : parse_number(member.text)   ? "float"
                                                         : "bool";
        fields.push_back({Kind::attribute, "type", type});
        add_as_xml(fields, member, "value", true);
        holder.children.push_back({Kind::element, "property", {}, std::move(fields)});
    }
    return holder;
}

void add_array_as_xml(Extras& to, const Extra& array, std::string_view name) {
    const ListNames* list = list_with(&ListNames::array, name);
    const bool is_flat = std::all_of(array.children.begin(), array.children.end(),
                                     [](const Extra& item) { return item.kind == Kind::literal; });
    if (list == nullptr && is_flat) {
        std::string joined;
        for (const Extra& item : array.children) {
            if (&item != array.children.data()) joined += ',';
            if (name != "terrain" || item.text != "-1") joined += item.text;
        }
        to.push_back({Kind::attribute, xml_name(name), std::move(joined), {}, no_position});
        return;
    }
    Extras* items = &to;
    if (list != nullptr && !list->holder.empty()) {
        to.push_back({Kind::element, std::string(list->holder), {}, {}, no_position});
        items = &to.back().children;
    }
    for (const Extra& item : array.children) {
        items->push_back(xml_element(item, list != nullptr ? list->item : name));
        items->back().text = item.text;
    }
}

void add_as_xml(Extras& to, const Extra& extra, std::string_view name, bool is_value) {
    if (extra.kind == Kind::element) {
        to.push_back(is_value ? xml_members(extra) : xml_element(extra, name));
    } else if (extra.kind == Kind::array) {
        if (!extra.partial) add_array_as_xml(to, extra, name);
    } else if (extra.kind != Kind::literal || extra.text != "null") {
        const bool is_flag =
            extra.kind == Kind::literal && !is_value && !is_json_number(extra.text);
        std::string text = !is_flag ? extra.text : extra.text == "true" ? "1" : "0";
        std::string field = xml_name(name);
        if (find_extra(to, field) != nullptr) return;  // XML allows it only once.
        to.push_back({Kind::attribute, std::move(field), std::move(text), {}, no_position});
    }
}

Extra json_field(const Extra& attribute, const Extra* holder) {
    const std::string& name = attribute.name;
    const std::string& text = attribute.text;
    Extra field{Kind::string, name, text, {}, no_position};
    if (is_one_of(name, {"wangid", "terrain"}) && text.find(',') != text.npos) {
        field = {Kind::array, name, {}, {}, no_position};
        for (std::size_t at = 0, end = 0; end != text.npos; at = end + 1) {
            end = text.find(',', at);
            const std::int64_t number = parse_integer(text.substr(at, end - at)).value_or(-1);
            field.children.push_back({Kind::literal, {}, std::to_string(number)});
        }
    } else if (holder != nullptr && holder->name == "transformations") {
        field = {Kind::literal, name, text == "0" ? "false" : "true"};
    } else if (holder != nullptr && holder->name == "property" && name == "value") {
        const Extra* type = find_extra(holder->children, "type");
        if (type != nullptr && is_one_of(type->text, {"int", "float", "object", "bool"}) &&
            (is_json_number(text) || is_one_of(text, {"true", "false"}))) {
            field.kind = Kind::literal;
        }
    } else if (is_json_number(text) &&
               !is_one_of(name, {"name", "type", "class", "version", "tiledversion"})) {
        field.kind = Kind::literal;
    }
    return field;
}

void add_as_json(Extras& to, const Extra& extra, const Extra* holder);

Extra json_object(const Extra& element) {
    Extra object{Kind::element, element.name, {}, {}, no_position, element.partial};
    for (const Extra& child : element.children) add_as_json(object.children, child, &element);
    if (!trimmed(element.text).empty()) {
        const char* name = element.name == "property" ? "value" : "text";
        object.children.push_back({Kind::string, name, element.text});
    }
    return object;
}

void add_as_json(Extras& to, const Extra& extra, const Extra* holder) {
    if (extra.kind == Kind::comment) return;
    if (extra.kind == Kind::attribute) return to.push_back(json_field(extra, holder));
    if (const ListNames* list = list_with(&ListNames::holder, extra.name)) {
        if (extra.partial) return;
        Extra array{Kind::array, std::string(list->array), {}, {}, no_position};
        for (const Extra& item : extra.children) {
            if (item.name == list->item) array.children.push_back(json_object(item));
        }
        return to.push_back(std::move(array));
    }
    // Elements of one name become an array.
    const ListNames* list = list_with(&ListNames::item, extra.name);
    const std::string name = list != nullptr ? std::string(list->array) : extra.name;
    auto same = std::find_if(to.begin(), to.end(), [&](const Extra& e) { return e.name == name; });
    if (same == to.end() && list == nullptr) return to.push_back(json_object(extra));
    if (same == to.end()) same = to.insert(same, {Kind::array, name, {}, {}, no_position});
    if (same->kind != Kind::array) *same = {Kind::array, name, {}, {*same}, no_position};
    same->children.push_back(json_object(extra));
}

}  // namespace

bool is_json_number(std::string_view text) {
    const auto take_digits = [&] {
        const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
        text.remove_prefix(count);
        return count;
    };
    const auto take = [&](std::string_view letters) {
        const bool is_next = !text.empty() && letters.find(text[0]) != letters.npos;
        if (is_next) text.remove_prefix(1);
        return is_next;
    };
    take("-");
    if (!take("0") && take_digits() == 0) return false;
    if (take(".") && take_digits() == 0) return false;
    if (!take("eE")) return text.empty();
    take("+-");
    return take_digits() > 0 && text.empty();
}

Extras translated(const Extras& extras, bool json) {
    Extras own;
    for (const Extra& extra : extras) {
        if (!is_foreign(extra, json)) {
            own.push_back(extra);
        } else if (json) {
            add_as_json(own, extra, nullptr);
        } else if (!only_json_states(extra)) {
            add_as_xml(own, extra, extra.name);
        }
    }
    return own;
}

}  // namespace sw::tiled
