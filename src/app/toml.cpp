#include "app/toml.hpp"

#include <cmath>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/wrong_file.hpp"

namespace sw {
namespace {

Property toml_property(std::string_view name, const toml::node& node, const Place& owner) {
    const auto own_line = static_cast<int>(node.source().begin.line);
    const Place place{owner.file, own_line > 0 ? own_line : owner.line};
    Property property{.name = std::string(name), .line = place.line};
    if (const toml::table* table = node.as_table()) {
        property.type = PropertyType::members;
        for (const auto& [key, value] : *table) {
            property.members.push_back(toml_property(key.str(), value, place));
        }
    } else if (const toml::array* array = node.as_array()) {
        property.type = PropertyType::list;
        for (const toml::node& item : *array) {
            property.members.push_back(toml_property("", item, place));
        }
    } else if (const auto* text = node.as_string()) {
        property.text = text->get();
    } else if (const auto* integer = node.as_integer()) {
        property.type = PropertyType::integer;
        property.text = fmt::to_string(integer->get());
    } else if (const auto* flag = node.as_boolean()) {
        property.type = PropertyType::boolean;
        property.text = fmt::to_string(flag->get());
    } else if (const auto* real = node.as_floating_point()) {
        if (!std::isfinite(real->get())) throw Error(place, "a number must not be inf or nan");
        property.type = PropertyType::number;
        property.text = fmt::to_string(real->get());
    } else {
        throw Error(place, "no setting is a date or a time; put it in quotes to make it text");
    }
    return property;
}

/// What to do about the commonest mistakes, which the parser describes in its own terms.
std::string_view toml_advice(std::string_view description) {
    const auto says = [&](std::string_view words) {
        return description.find(words) != std::string_view::npos;
    };
    if (says("escape sequence") || says("unicode scalar")) return "; in a path, use / and not \\";
    if (says("\\u00A0")) return "; that is a no-break space, so type a plain one";
    if (says("utf-8")) return "; save the file as UTF-8";
    if (says("after '\\r'")) return "; save the file with LF or CRLF line endings";
    if (says("whitespace, saw ','")) return "; a list goes in [ ], and a fraction has a point";
    if (says("saw '/'") || says("saw ';'"))
        return "; a comment starts with #, and no ; ends a line";
    if (says("value, saw '#'")) return "; put a colour in quotes, since # starts a comment";
    if (says("expected decimal digit")) return "; write a digit on each side of a point, as in 0.5";
    if (says("expected '='")) return "; write name = value, with _ between a name's words";
    if (says("value type") || says("expected 'true'") || says("expected 'false'") ||
        says("expected 'inf'") || says("expected 'nan'")) {
        return "; text goes in straight quotes, a list in [ ], and true and false in lower case";
    }
    return "";
}

}  // namespace

Properties read_toml(const std::filesystem::path& file) {
    const std::string text = read_file(file, std::size_t{16} << 20);
    if (text.find('\0') != std::string::npos) {
        refuse_if_mangled(text, file);
        throw Error({file}, "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    try {
        return toml_property("", toml::parse(text), {file}).members;
    } catch (const toml::parse_error& error) {
        refuse_if_mangled(text, file);
        throw Error({file, static_cast<int>(error.source().begin.line)},
                    fmt::format("this is not valid TOML: {}{}", error.description(),
                                toml_advice(error.description())));
    }
}

}  // namespace sw
