// JSON has a scanner of its own here because the libraries' parsers give no line for a value, and
// make a node or a call for each of a layer's millions of cells.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace sw {

/// Reads JSON piece by piece, for a reader that builds its own tree. What is malformed throws.
class JsonScanner {
public:
    /// A NUL must follow `text`, as in a string. Escapes are undone where they lie in it.
    JsonScanner(std::span<char> text, std::filesystem::path file);

    /// Passes over blanks, and returns the line of what follows them.
    int line();
    /// Takes `wanted` if it comes next.
    bool take(char wanted);

    /// After a `{`: calls `read_value(name)` for each member.
    template <class Read>
    void members(const Read& read_value) {  // NOLINT(misc-no-recursion): readers limit the depth.
        if (take('}')) return;
        do {
            if (!take('"')) expected("a name in quotes");
            const std::string_view name = string();
            if (!take(':')) expected("a colon");
            read_value(name);
        } while (take(','));
        if (!take('}')) expected("a comma or }");
    }

    /// After a `[`: calls `read_value()` for each item.
    template <class Read>
    void items(const Read& read_value) {  // NOLINT(misc-no-recursion)
        if (take(']')) return;
        do {
            read_value();
        } while (take(','));
        if (!take(']')) expected("a comma or ]");
    }

    /// After a `[`: takes an array of nothing but digits, commas and blanks as one text, for its
    /// reader to check. For any other array it takes nothing, and returns that.
    std::string_view plain_numbers();
    /// After a `"`: the string's content.
    std::string_view string();
    /// A number, `true`, `false` or `null`, as it is written.
    std::string_view literal();
    /// Throws if there is more than blanks left.
    void finish();

private:
    [[noreturn]] void expected(std::string_view what) const;
    void advance_to(char* place);
    std::string escape();

    char* at_;
    char* end_;
    std::filesystem::path file_;
    int line_ = 1;
};

}  // namespace sw
