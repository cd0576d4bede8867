#include "gfx/bmfont.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "core/wrong_file.hpp"

namespace sw {
namespace {

constexpr std::string_view binary_mark = "BMF";
constexpr int largest_measure = 1 << 16;
constexpr int last_code_point = 0x10FFFF;

/// A line of the text form, or an element of the XML form.
struct FontTag {
    const std::filesystem::path& file;
    int line = 0;
    std::string_view name;
    std::vector<std::pair<std::string_view, std::string_view>> values;

    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const {
        for (const auto& [known, value] : values) {
            if (same_letters(known, key)) return value;
        }
        return std::nullopt;
    }
    [[nodiscard]] std::string_view text(std::string_view key) const {
        if (const auto value = find(key)) return *value;
        throw Error({file, line},
                    fmt::format(R"("{}" has no "{}"; export the font again)", name, key));
    }
    /// Rounded, since some exporters write fractions.
    [[nodiscard]] int number(std::string_view key, int low = -largest_measure,
                             int high = largest_measure) const {
        const std::optional<double> value = parse_number(text(key));
        if (value && *value >= low && *value <= high) return floor_to_int(*value + 0.5);
        throw Error({file, line}, fmt::format(R"({} is "{}", but must be a number from {} to {})",
                                              key, text(key), low, high));
    }
    [[nodiscard]] int number_or(std::string_view key, int otherwise) const {
        return find(key) ? number(key) : otherwise;
    }
    [[nodiscard]] int code(std::string_view key) const {
        return number(key, BmFont::missing_sign, last_code_point);
    }
};

void take_tag(BmFont& font, const FontTag& tag) {
    if (tag.name == "info") {
        font.size = tag.number_or("size", 0);
    } else if (tag.name == "common") {
        font.line_height = tag.number("lineHeight", 1);
        font.base = tag.number_or("base", font.line_height);
        font.packed = tag.number_or("packed", 0) != 0;
    } else if (tag.name == "page") {
        font.pages[tag.number_or("id", 0)] = {follow_link(tag.file, tag.text("file")), tag.line};
    } else if (tag.name == "char") {
        font.characters.push_back({.id = tag.code("id"),
                                   .area = {tag.number("x"), tag.number("y"),
                                            tag.number("width", 0), tag.number("height", 0)},
                                   .offset = {tag.number("xoffset"), tag.number("yoffset")},
                                   .advance = tag.number("xadvance"),
                                   .page = tag.number_or("page", 0),
                                   .channels = tag.number_or("chnl", 15),
                                   .line = tag.line});
    } else if (tag.name == "kerning") {
        font.kernings.push_back({tag.code("first"), tag.code("second"), tag.number("amount")});
    }
}

/// Removes and returns what comes before any of `ends`.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(taken.size());
    return taken;
}

/// A quote ends a value only before white space, so that `letter="""` can be read.
std::string_view take_value(std::string_view& text) {
    if (!text.starts_with('"')) return take_until(text, " \t");
    const auto closes = [&](std::size_t at) {
        return text[at] == '"' && trimmed(text.substr(at + 1, 1)).empty();
    };
    std::size_t end = 1;
    while (end < text.size() && !closes(end)) ++end;
    const std::string_view value = text.substr(1, end - 1);
    text.remove_prefix(std::min(end + 1, text.size()));
    return value;
}

void read_text_form(BmFont& font, std::string_view text, const std::filesystem::path& file) {
    for (int line = 1; !text.empty(); ++line) {
        std::string_view rest = trimmed(take_until(text, "\r\n"));
        text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
        FontTag tag{file, line, take_until(rest, " \t")};
        while (rest.find('=') != std::string_view::npos) {
            const std::string_view key = trimmed(take_until(rest, "="));
            rest = trimmed(rest.substr(1));
            tag.values.emplace_back(key, take_value(rest));
        }
        take_tag(font, tag);
    }
}

void read_xml_form(BmFont& font, std::string_view text, const std::filesystem::path& file) {
    int line = 1;
    std::size_t counted = 0;
    const auto line_at = [&](std::ptrdiff_t offset) {
        const std::size_t end = std::min<std::size_t>(offset, text.size());
        for (; counted < end; ++counted) line += text[counted] == '\n' ? 1 : 0;
        return line;
    };
    pugi::xml_document document;
    if (const auto result = document.load_buffer(text.data(), text.size()); !result) {
        throw Error({file, line_at(result.offset)},
                    fmt::format("this is not valid XML: {}", result.description()));
    }
    const auto take = [&](pugi::xml_node node) {
        FontTag tag{file, line_at(node.offset_debug()), node.name()};
        for (const pugi::xml_attribute value : node.attributes()) {
            tag.values.emplace_back(value.name(), value.value());
        }
        take_tag(font, tag);
    };
    for (const pugi::xml_node part : document.child("font").children()) {
        take(part);
        for (const pugi::xml_node item : part.children()) take(item);
    }
}

/// Reads little-endian numbers, and throws rather than run out.
struct FontBytes {
    std::string_view rest;
    const std::filesystem::path& file;

    std::string_view take(std::size_t count) {
        if (count > rest.size()) throw Error({file}, "the font is cut short; export it again");
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }
    template <class Number>
    Number next() {
        std::uint32_t bits = 0;
        int shift = -8;
        for (const char byte : take(sizeof(Number))) {
            bits |= std::uint32_t{static_cast<unsigned char>(byte)} << (shift += 8);
        }
        return static_cast<Number>(bits);
    }
};

void read_binary_block(BmFont& font, int type, FontBytes block) {
    enum { info = 1, common, pages, characters, kernings };
    const auto length = [&]() -> int { return block.next<std::uint16_t>(); };
    const auto shift = [&]() -> int { return block.next<std::int16_t>(); };
    if (type == info) font.size = shift();
    if (type == common) {
        font.line_height = length();
        font.base = length();
        block.take(6);
        // The format's bit 7, which counts from either end depending on the exporter.
        font.packed = (block.next<std::uint8_t>() & 0x81) != 0;
    }
    for (int id = 0; type == pages && !block.rest.empty(); ++id) {
        font.pages[id] = {follow_link(block.file, take_until(block.rest, {"\0", 1}))};
        block.take(1);
    }
    while (type == characters && !block.rest.empty()) {
        font.characters.push_back({.id = block.next<std::int32_t>(),
                                   .area = {length(), length(), length(), length()},
                                   .offset = {shift(), shift()},
                                   .advance = shift(),
                                   .page = block.next<std::uint8_t>(),
                                   .channels = block.next<std::uint8_t>()});
    }
    while (type == kernings && !block.rest.empty()) {
        font.kernings.push_back({block.next<std::int32_t>(), block.next<std::int32_t>(), shift()});
    }
}

void read_binary_form(BmFont& font, FontBytes bytes) {
    bytes.take(binary_mark.size());
    if (const int version = bytes.next<std::uint8_t>(); version != 3) {
        throw Error({bytes.file}, fmt::format("this is version {} of BMFont's binary form, and "
                                              "only 3 is read; export the font as text",
                                              version));
    }
    while (!bytes.rest.empty()) {
        const int type = bytes.next<std::uint8_t>();
        read_binary_block(font, type, {bytes.take(bytes.next<std::uint32_t>()), bytes.file});
    }
}

}  // namespace

bool is_bmfont(std::string_view bytes, const std::filesystem::path& file) {
    const std::string_view start = trimmed(without_bom(bytes));
    return same_letters(to_utf8(file.extension()), ".fnt") || start.starts_with(binary_mark) ||
           start.starts_with("info ") || start.starts_with('<');
}

BmFont parse_bmfont(std::string_view bytes, const std::filesystem::path& file) {
    BmFont font;
    const std::string_view text = without_bom(bytes);
    if (bytes.starts_with(binary_mark)) {
        read_binary_form(font, {bytes, file});
    } else {
        refuse_if_mangled(text, file);
        (trimmed(text).starts_with('<') ? read_xml_form : read_text_form)(font, text, file);
    }
    if (font.line_height == 0 || font.characters.empty()) {
        throw Error({file}, fmt::format(R"(there is no "{}", so this is not a whole BMFont; )"
                                        "export it in the text, XML or binary form",
                                        font.line_height == 0 ? "common" : "char"));
    }
    // A negative size only says that the font was matched by the height of its characters.
    font.size = font.size != 0 ? std::abs(font.size) : font.line_height;
    for (const BmFont::Character& character : font.characters) {
        if (character.area.empty() || font.pages.contains(character.page)) continue;
        throw Error({file, character.line},
                    fmt::format("character {} is on page {}, which the font does not list",
                                character.id, character.page));
    }
    return font;
}

}  // namespace sw
