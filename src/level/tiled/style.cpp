#include "level/tiled/style.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "level/svg/prolog.hpp"

namespace sw::tiled {
namespace {

constexpr std::string_view xml_declaration = R"(<?xml version="1.0" encoding="UTF-8"?>)";
constexpr std::string_view blank_letters = " \t\r\n";

/// The white space and comments that end a text.
std::string_view epilog_of(std::string_view text) {
    std::string_view body = text;
    for (;;) {
        body = body.substr(0, body.find_last_not_of(blank_letters) + 1);
        if (!body.ends_with("-->") || body.rfind("<!--") == body.npos) break;
        body = body.substr(0, body.rfind("<!--"));
    }
    return text.substr(body.size());
}

/// Text is saved as UTF-8, whatever it was read as.
void declare_utf8(std::string& prolog) {
    const std::size_t start = prolog.find("<?xml ");
    const std::size_t end = prolog.find("?>", start);
    const std::size_t field = prolog.find("encoding", start);
    if (end == prolog.npos || field > end) return;
    const std::size_t name = prolog.find_first_of("\"'", field) + 1;
    if (same_letters(prolog.substr(name, 5), "utf-8")) return;
    prolog.replace(start, end + 2 - start, xml_declaration);
}

}  // namespace

FileStyle usual_style(bool json) {
    if (json) return {};
    return {.prolog = std::string(xml_declaration) + '\n', .epilog = "\n"};
}

FileStyle style_of_text(std::string_view text) {
    const std::size_t start = svg::read_prolog(text).size;
    FileStyle style{.prolog = std::string(text.substr(0, start)),
                    .epilog = std::string(epilog_of(text.substr(start)))};
    declare_utf8(style.prolog);
    const std::string_view body = text.substr(start, text.size() - start - style.epilog.size());
    const std::size_t line_end = body.find('\n');
    style.one_line = line_end == body.npos;
    if (style.one_line) return style;
    style.crlf = line_end > 0 && body[line_end - 1] == '\r';
    const std::size_t next = body.find_first_not_of(" \t", line_end + 1);
    if (next != body.npos && body[next] == '<' && !body.substr(next).starts_with("</")) {
        style.indent = body.substr(line_end + 1, std::min<std::size_t>(next - line_end - 1, 8));
    }
    return style;
}

void add_dialect(FileStyle& style, const Node& map) {
    const auto find = [&](std::string_view name) -> const Node* {
        const auto found = std::find_if(map.children.begin(), map.children.end(),
                                        [&](const Node& node) { return node.name == name; });
        return found == map.children.end() ? nullptr : &*found;
    };
    for (const std::string_view name : {"renderorder", "infinite", "nextlayerid", "nextobjectid"}) {
        if (find(name) == nullptr) style.unstated.push_back(name);
    }
    if (const Node* version = find("version"); version != nullptr && version->text == "1.9") {
        style.class_word = "class";
    }
    if (const Node* tiled = find("tiledversion"); tiled && tiled->text.starts_with("1.")) {
        const std::string_view minor = tiled->text.substr(2, tiled->text.find('.', 2) - 2);
        style.rows_on_lines = parse_integer(minor).value_or(0) >= 9;
    }
}

}  // namespace sw::tiled
