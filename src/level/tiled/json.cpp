// JSON has a parser of its own here because the libraries' ones give no line for a value, and make
// a node or a call for each of a layer's millions of cells.
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstring>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/source_text.hpp"
#include "level/tiled/document.hpp"

namespace sw::tiled {
namespace {

bool is_json_blank(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/// The text ends in a NUL that no rule accepts, so most scans need no other test for its end.
class JsonParser {
public:
    JsonParser(SourceText& text, Document& document)
        : at_(text.data() + (text.size() - without_bom(text).size())),
          end_(text.data() + text.size()),
          document_(document) {}

    Node parse() {
        Node root = value(1);
        skip_blanks();
        if (at_ != end_) expected("the end of the file");
        return root;
    }

private:
    [[noreturn]] void expected(std::string_view what) const {
        const Place place{document_.file(), line_};
        if (at_ == end_) throw Error(place, fmt::format("the JSON is cut off: expected {}", what));
        const std::string_view found(at_, std::min<std::size_t>(end_ - at_, 12));
        throw Error(place, fmt::format("the JSON is malformed: expected {}, but found {}", what,
                                       in_quotes(found.substr(0, found.find_first_of("\r\n")))));
    }

    void skip_blanks() {
        for (; is_json_blank(*at_); ++at_) line_ += *at_ == '\n' ? 1 : 0;
    }

    bool take(char wanted) {
        skip_blanks();
        if (*at_ != wanted) return false;
        ++at_;
        return true;
    }

    Node value(int depth, std::string_view name = {}) {
        skip_blanks();
        document_.admit(line_, depth);
        Node node{.name = name, .line = line_};
        if (take('{')) {
            members(node, depth);
        } else if (take('[')) {
            if (name != "data" || !whole_numbers(node)) items(node, depth);
            if (name == "data") join_quoted_numbers(node);
        } else if (take('"')) {
            node.kind = Node::Kind::string;
            node.text = string();
        } else {
            node.kind = Node::Kind::literal;
            node.text = literal();
        }
        return node;
    }

    void members(Node& object, int depth) {
        if (take('}')) return;
        do {
            if (!take('"')) expected("a name in quotes");
            const std::string_view name = string();
            if (!take(':')) expected("a colon");
            object.children.push_back(value(depth + 1, name));
        } while (take(','));
        if (!take('}')) expected("a comma or }");
    }

    void items(Node& array, int depth) {
        array.kind = Node::Kind::array;
        if (take(']')) return;
        do {
            array.children.push_back(value(depth + 1));
        } while (take(','));
        if (!take(']')) expected("a comma or ]");
    }

    /// Takes an array of nothing but digits, commas and blanks as one text, for its reader to
    /// check.
    bool whole_numbers(Node& array) {
        const std::size_t size = std::strspn(at_, "0123456789,-. \t\r\n");
        const std::string_view text(at_, size);
        if (at_ + size == end_) {
            advance_to(end_);
            expected("]");
        }
        if (at_[size] != ']' || trimmed(text).empty()) return false;
        array.kind = Node::Kind::numbers;
        array.text = text;
        advance_to(at_ + size + 1);
        return true;
    }

    /// Tiled reads cells in quotes too.
    void join_quoted_numbers(Node& array) {
        std::string text;
        for (const Node& item : array.children) {
            if (!parse_number(item.text)) return;
            (text += text.empty() ? "" : ",") += item.text;
        }
        if (text.empty()) return;
        array = {array.name, document_.hold(std::move(text)), {}, array.line, Node::Kind::numbers};
    }

    void advance_to(char* place) {
        const std::string_view passed(at_, place - at_);
        for (std::size_t i = 0; (i = passed.find('\n', i)) != std::string_view::npos; ++i) ++line_;
        at_ = place;
    }

    std::string_view literal() {
        const std::string_view word(at_, std::strcspn(at_, ",]} \t\r\n"));
        if (word != "true" && word != "false" && word != "null" && !parse_number(word)) {
            expected("a value");
        }
        at_ += word.size();
        return word;
    }

    /// From after the opening quote. An escape is never shorter than what it stands for.
    std::string_view string() {
        char* const start = at_;
        char* out = at_;
        for (;;) {
            const char* const run = at_;
            const std::size_t size = std::strcspn(run, "\"\\");
            advance_to(at_ + size);
            std::memmove(out, run, size);
            out += size;
            if (*at_ == '\0') expected("a closing quote");
            if (*at_ == '"') break;
            const std::string meaning = escape();
            out = std::copy(meaning.begin(), meaning.end(), out);
        }
        ++at_;
        return {start, static_cast<std::size_t>(out - start)};
    }

    std::string escape() {
        std::u16string units;
        while (at_[0] == '\\' && at_[1] == 'u') {
            at_ += 2;
            std::uint16_t unit = 0;
            if (end_ - at_ < 4 || std::from_chars(at_, at_ + 4, unit, 16).ptr != at_ + 4) {
                expected("four hexadecimal digits");
            }
            at_ += 4;
            units += unit;
        }
        if (!units.empty()) return utf16_to_utf8(units);

        if (*++at_ == '\0') expected("an escape");
        const char letter = *at_++;
        const std::size_t known = std::string_view("bfnrt").find(letter);
        return {known == std::string_view::npos ? letter : "\b\f\n\r\t"[known]};
    }

    char* at_;
    char* end_;
    Document& document_;
    int line_ = 1;
};

}  // namespace

Node parse_json(SourceText& text, Document& document) {
    return JsonParser(text, document).parse();
}

}  // namespace sw::tiled
