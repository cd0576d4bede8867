// A file on its way out is a tree of `Extra`s, so what was kept fits straight back in.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/level/extras.hpp"

#include "level/tiled/links_from.hpp"
#include "level/tiled/style.hpp"

namespace sw::tiled {

/// The file being written.
struct Target {
    bool json = false;
    FileStyle style;
    LinksFrom links;
    std::size_t items_in_row = 0;  ///< Tiled breaks every JSON array where it breaks the cells.
};

/// Builds one XML element or JSON object. As for `Element`, attributes and members are its fields.
class Markup {
public:
    /// In a JSON array, `name` is not written.
    Markup(const Target& target, std::string_view name);

    void text(std::string_view name, std::string_view value);
    void number(std::string_view name, double value);
    void whole(std::string_view name, std::int64_t value);
    void flag(std::string_view name, bool value);
    void color(std::string_view name, const std::optional<Color>& value);
    /// Makes the last field give way to an extra of its name.
    void unless_kept();
    /// Says where an extra of that name goes, if there is one.
    void room_for(std::string_view name);

    void add(Extra child) { node_.children.push_back(std::move(child)); }
    /// Child elements, or in JSON the array `name`.
    void list(std::string_view name, std::vector<Extra> items);
    /// The text of an XML element.
    void content(std::string text) { node_.text = std::move(text); }
    /// The same, already laid out and in need of no escapes.
    void cells(std::string text);

    /// The element, with what the engine did not use of it put back.
    [[nodiscard]] Extra finish(const Extras& extras = {});

private:
    void literal(std::string_view name, std::string value);

    const Target* target_;
    Extra node_;
};

/// As Tiled writes it, but with all the digits that it takes to read the same number again.
[[nodiscard]] std::string number_text(double value, bool json);
/// Null if there is none of that name.
[[nodiscard]] const Extra* find_extra(const Extras& extras, std::string_view name);

// translate.cpp

/// The position of an extra that comes from the other syntax, where its own means nothing.
inline constexpr int no_position = -1;
[[nodiscard]] bool is_json_number(std::string_view text);
/// What one element held, in the terms that Tiled uses in the syntax asked for.
[[nodiscard]] Extras translated(const Extras& extras, bool json);

// print.cpp

/// The text of the file. The text of a `numbers` node is written as it is.
[[nodiscard]] std::string print(const Extra& root, const Target& target);
/// A line break, and the indent of what is `depth` steps in; nothing in a file on one line.
[[nodiscard]] std::string line_break(const Target& target, int depth);

}  // namespace sw::tiled
