#include "gfx/shader_log.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "core/text.hpp"

namespace sw {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// Some drivers choke on what is not ASCII, even in a comment. Line ends become "\n".
std::string without_comments(std::string_view source) {
    std::string code;
    std::string_view closer;  // Of the comment that is open.
    for (source = without_bom(source); !source.empty();) {
        std::size_t taken = 1;
        if (source.starts_with('\n') || source.starts_with('\r')) {
            taken = source.starts_with("\r\n") ? 2 : 1;
            code += '\n';
            if (closer == "\n") closer = {};
        } else if (closer.empty() && (source.starts_with("//") || source.starts_with("/*"))) {
            taken = 2;
            closer = source[1] == '/' ? "\n" : "*/";
            code += ' ';
        } else if (closer.empty()) {
            code += source.front();
        } else if (source.starts_with(closer)) {
            taken = closer.size();
            closer = {};
        }
        source.remove_prefix(taken);
    }
    return code;
}

int line_at(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

bool is_in_name(char letter) {
    const int lower = letter | 0x20;
    return letter == '_' || (letter >= '0' && letter <= '9') || (lower >= 'a' && lower <= 'z');
}

/// Reads `0:12(5): error: ...` (Mesa), `0(12) : error C1: ...` (NVIDIA) and `ERROR: 0:12: ...`.
std::optional<Problem> error_in_log_line(std::string_view text, const std::filesystem::path& file) {
    if (text.find("error") == std::string_view::npos && !text.starts_with("ERROR: ")) return {};
    if (text.starts_with("ERROR: ")) text.remove_prefix(7);
    if (!text.starts_with("0:") && !text.starts_with("0(")) return {};
    const std::size_t end = text.find_first_not_of(decimal_digits, 2);
    const std::size_t colon = text.find(':', end);
    if (colon == std::string_view::npos) return {};
    const std::optional<std::int64_t> line = parse_integer(text.substr(2, end - 2));
    std::string_view cause = trimmed(text.substr(colon + 1));
    if (cause.starts_with("error: ")) cause.remove_prefix(7);
    return Problem{{file, static_cast<int>(line.value_or(0))}, std::string(cause)};
}

}  // namespace

int line_of_word(std::string_view source, std::string_view word) {
    const std::string code = ' ' + without_comments(source) + ' ';
    for (std::size_t at = code.find(word); at != std::string::npos; at = code.find(word, at + 1)) {
        if (!is_in_name(code[at - 1]) && !is_in_name(code[at + word.size()])) {
            return line_at(code, at);
        }
    }
    return 0;
}

std::string prepare_shader(std::string_view source, const std::filesystem::path& file) {
    if (source.find('\0') != std::string_view::npos) {
        throw Error({file}, "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    std::string code = without_comments(source);
    const auto odd = std::find_if(code.begin(), code.end(), [](char c) { return (c & 0x80) != 0; });
    if (odd != code.end()) {
        throw Error({file, line_at(code, odd - code.begin())},
                    "outside comments a shader is ASCII; look for a no-break space or a long dash");
    }
    constexpr std::string_view wanted = "write a function `vec4 shade(Pixel pixel)`";
    for (const std::string_view word : {"#version", "main"}) {
        if (const int line = line_of_word(code, word); line > 0) {
            throw Error({file, line}, fmt::format("the engine supplies `{}`; leave it out, and {}",
                                                  word, wanted));
        }
    }
    if (line_of_word(code, "shade") == 0) {
        throw Error({file}, fmt::format("there is nothing to run; {}", wanted));
    }
    return code;
}

Problem explain_shader_log(std::string_view log, const std::filesystem::path& file) {
    for (std::string_view rest = log; !rest.empty();) {
        const std::string_view text = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
        if (std::optional<Problem> problem = error_in_log_line(text, file)) return *problem;
    }
    std::string words(trimmed(log));
    std::replace(words.begin(), words.end(), '\n', ' ');
    return {{file}, words + "; is the function exactly `vec4 shade(Pixel pixel)`?"};
}

}  // namespace sw
