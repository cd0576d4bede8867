// Lays text out as Tiled does, down to the space after a comma.
#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/tiled/markup.hpp"

namespace sw::tiled {
namespace {

void append_line_break(std::string& out, const Target& target, int depth) {
    if (target.style.one_line) return;
    out += '\n';
    if (target.json) {
        out.append(4 * static_cast<std::size_t>(depth), ' ');
    } else {
        for (int i = 0; i < depth; ++i) out += target.style.indent;
    }
}

class Printer {
public:
    explicit Printer(const Target& target) : target_(target) {}

    void xml(const Extra& element, int depth) {
        (out += '<') += element.name;
        bool is_empty = element.text.empty();
        for (const Extra& child : element.children) {
            if (child.kind == Extra::Kind::attribute) {
                ((out += ' ') += child.name) += "=\"";
                xml_text(child.text, true);
                out += '"';
            } else if (!stands_before(child)) {
                is_empty = false;
            }
        }
        if (is_empty) {
            out += "/>";
            return;
        }
        out += '>';
        xml_content(element, depth);
        ((out += "</") += element.name) += '>';
    }

    void json(const Extra& value, int depth) {
        if (value.kind == Extra::Kind::element) return json_object(value, depth);
        if (value.kind == Extra::Kind::string) return json_string(value.text);
        if (value.kind == Extra::Kind::literal) {
            out += value.text;
            return;
        }
        (out += '[') += value.text;
        for (std::size_t i = 0; i < value.children.size(); ++i) {
            if (i > 0) out += ',';
            if (i > 0 && !target_.style.one_line) {
                const bool wraps = target_.items_in_row > 0 && i % target_.items_in_row == 0;
                wraps ? new_line(depth) : out.push_back(' ');
            }
            json(value.children[i], depth + 1);
        }
        out += ']';
    }

    std::string out;

private:
    static bool stands_before(const Extra& child) {
        return child.kind == Extra::Kind::comment && child.name == "before";
    }

    void new_line(int depth) { append_line_break(out, target_, depth); }

    void xml_content(const Extra& element, int depth) {
        // White space beside a text would become part of it.
        const auto separate = [&](int steps) {
            if (element.text.empty()) new_line(steps);
        };
        if (element.kind == Extra::Kind::numbers) {
            out += element.text;
        } else {
            xml_text(element.text, false);
        }
        for (const Extra& child : element.children) {
            if (child.kind == Extra::Kind::attribute || stands_before(child)) continue;
            for (const Extra& inner : child.children) {
                if (!stands_before(inner)) continue;
                separate(depth + 1);
                out += inner.text;
            }
            separate(depth + 1);
            if (child.kind == Extra::Kind::comment) {
                out += child.text;
            } else {
                xml(child, depth + 1);
            }
        }
        separate(depth);
    }

    void xml_text(std::string_view text, bool in_attribute) {
        for (const char c : text) {
            switch (c) {
                case '<': out += "&lt;"; break;
                case '>': out += "&gt;"; break;
                case '&': out += "&amp;"; break;
                case '"': out += "&quot;"; break;
                case '\r': out += "&#13;"; break;
                case '\n': out += in_attribute ? "&#10;" : "\n"; break;
                case '\t': out += in_attribute ? "&#9;" : "\t"; break;
                default:
                    // XML cannot hold other control characters, and Tiled would refuse the file.
                    static_cast<unsigned char>(c) < ' ' ? out += "\xef\xbf\xbd" : out += c;
            }
        }
    }

    void json_object(const Extra& object, int depth) {
        if (depth > 0) new_line(depth);
        out += '{';
        for (const Extra& member : object.children) {
            const bool is_first = &member == object.children.data();
            if (!is_first) out += ',';
            if (!is_first || depth > 0) new_line(depth);
            if (!target_.style.one_line) out += ' ';
            json_string(member.name);
            out += ':';
            json(member, depth + 1);
        }
        if (object.children.empty() && !target_.style.one_line) out += '\n';
        new_line(depth);
        out += '}';
    }

    void json_string(std::string_view text) {
        constexpr std::string_view special = "\"\\/\b\f\n\r\t";
        constexpr std::string_view escaped = "\"\\/bfnrt";
        const auto unit = [&](char32_t code) {
            fmt::format_to(std::back_inserter(out), "\\u{:04x}", static_cast<unsigned>(code));
        };
        out += '"';
        while (!text.empty()) {
            const char c = text[0];
            if (c > '/' && c != '\\' && c != 0x7f) {
                out += c;
                text.remove_prefix(1);
                continue;
            }
            const char32_t code = take_code_point(text);
            if (const std::size_t which = special.find(c); which != special.npos) {
                (out += '\\') += escaped[which];
            } else if (code > 0xffff) {
                unit(0xd800 + ((code - 0x10000) >> 10));
                unit(0xdc00 + (code & 0x3ff));
            } else if (code < ' ' || code > 0x7f) {
                unit(code);
            } else {
                out += c;
            }
        }
        out += '"';
    }

    const Target& target_;
};

std::size_t rough_size(const Extra& node) {
    std::size_t bytes = node.name.size() + node.text.size() + 32;
    for (const Extra& child : node.children) bytes += rough_size(child);
    return bytes;
}

std::string with_crlf(std::string_view text) {
    std::string wider;
    wider.reserve(text.size() + std::count(text.begin(), text.end(), '\n'));
    for (std::size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
        wider += text.substr(0, end);
        wider += wider.ends_with('\r') ? "\n" : "\r\n";
    }
    wider += text;
    return wider;
}

}  // namespace

std::string print(const Extra& root, const Target& target) {
    Printer printer(target);
    printer.out.reserve(rough_size(root));
    printer.out += target.style.prolog;
    target.json ? printer.json(root, 0) : printer.xml(root, 0);
    printer.out += target.style.epilog;
    return target.style.crlf ? with_crlf(printer.out) : std::move(printer.out);
}

std::string line_break(const Target& target, int depth) {
    std::string text;
    append_line_break(text, target, depth);
    return text;
}

}  // namespace sw::tiled
