#include "level/svg/names.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "level/source_text.hpp"
#include "level/svg/limits.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

/// Removes `_xHH_` or `_xHHHH_`, and gives its UTF-16 unit.
std::optional<char16_t> take_id_escape(std::string_view& id) {
    std::string_view rest = id;
    if (!take_prefix(rest, "_x")) return std::nullopt;
    const std::string_view digits = rest.substr(0, rest.substr(0, 5).find('_'));
    std::uint16_t unit = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() < 2 || digits.size() > 4 || digits.size() == rest.size() ||
        std::from_chars(digits.data(), end, unit, 16).ptr != end) {
        return std::nullopt;
    }
    id = rest.substr(digits.size() + 1);
    return unit;
}

/// With its escapes decoded, and each plain underscore made `underscore`.
std::string unescaped_id(std::string_view id, char underscore) {
    std::string name;
    while (!id.empty()) {
        std::u16string units;
        while (const std::optional<char16_t> unit = take_id_escape(id)) units += *unit;
        name += utf16_to_utf8(units);
        if (take_prefix(id, "_")) name += underscore;
        name += take_while(id, [](char c) { return c != '_'; });
    }
    return name;
}

/// Illustrator makes a second "coin" into `coin_1_`.
std::string_view without_copy_number(std::string_view id) {
    if (id.size() < 4 || !id.ends_with('_')) return id;
    const std::size_t mark = id.find_last_not_of("0123456789", id.size() - 2);
    if (mark == id.npos || mark == 0 || mark == id.size() - 2 || id[mark] != '_') return id;
    // In `a_x3D_1_`, the underscore before the number belongs to the escape.
    const std::size_t escape = id.rfind("_x", mark - 1);
    std::string_view tail = escape == id.npos ? "" : id.substr(escape, mark + 1 - escape);
    return take_id_escape(tail) && tail.empty() ? id : id.substr(0, mark);
}

/// Figma writes each byte of a name's UTF-8 as a character of its own.
std::string with_bytes_rejoined(std::string_view id) {
    std::string bytes;
    for (std::string_view rest = id; !rest.empty();) {
        const char32_t code = take_code_point(rest);
        if (code > 0xff) return std::string(id);
        bytes += static_cast<char>(code);
    }
    for (std::string_view rest = bytes; bytes.size() < id.size() && !rest.empty();) {
        if (take_code_point(rest) == 0xfffd) return std::string(id);
    }
    return bytes;
}

/// With plain spaces for no-break ones, and none around an `=`. What is in quotes stays as it is.
std::string tidy_words(std::string_view typed) {
    std::string words;
    for (bool quoted = false; !typed.empty();) {
        const bool is_no_break = !quoted && take_prefix(typed, "\xc2\xa0");
        const char next = is_no_break ? ' ' : typed.front();
        if (!is_no_break) typed.remove_prefix(1);
        if (!quoted && next == '=' && words.ends_with(' ')) {
            words.erase(words.find_last_not_of(' ') + 1);
            take_while(typed, is_blank);
        }
        quoted = quoted != (next == '"');
        words += next;
    }
    return words;
}

PropertyType type_of_value(std::string_view value) {
    if (same_letters(value, "true") || same_letters(value, "false")) return PropertyType::boolean;
    if (parse_integer(value)) return PropertyType::integer;
    return parse_number(value) ? PropertyType::number : PropertyType::string;
}

}  // namespace

std::string_view Name::first_word() const {
    std::string_view rest = words;
    return take_word(rest);
}

Name name_of(const Element& element) {
    for (const char* attribute : {"inkscape:label", "serif:id", "data-name"}) {
        const std::string label(element[attribute].substr(0, most::name_bytes));
        if (!label.empty()) return {label, tidy_words(label)};
    }
    const std::string id = with_bytes_rejoined(element["id"].substr(0, most::name_bytes));
    // Illustrator writes a space as "_" and an underscore as "_x5F_". Other programs do not, so we
    // rely on that only in an id that has Illustrator's form of "=", and no other form of space.
    const bool spaced = id.find("_x3D_") != id.npos && id.find("_x20_") == id.npos;
    return {unescaped_id(id, '_'),
            tidy_words(unescaped_id(without_copy_number(id), spaced ? ' ' : '_'))};
}

void set_property(Properties& properties, Property property) {
    const auto same = std::find_if(properties.begin(), properties.end(),
                                   [&](const Property& old) { return old.name == property.name; });
    (same == properties.end() ? properties.emplace_back() : *same) = std::move(property);
}

void add_word_properties(Properties& properties, std::string_view words, int line) {
    words = words.substr(0, most::name_bytes);
    while (!words.empty()) {
        take_while(words, is_blank);
        const std::string_view key =
            take_while(words, [](char c) { return c != '=' && !is_blank(c); });
        if (!take_prefix(words, "=")) continue;
        const bool quoted = take_prefix(words, "\"");
        const std::string_view value = quoted
                                           ? take_until(words, "\"")
                                           : take_while(words, [](char c) { return !is_blank(c); });
        if (key.empty()) continue;
        set_property(properties, {.name = std::string(key),
                                  .type = quoted ? PropertyType::string : type_of_value(value),
                                  .text = std::string(value),
                                  .line = line});
    }
}

}  // namespace sw::svg
