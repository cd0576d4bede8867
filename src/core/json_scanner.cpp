// The text ends in a NUL that no rule accepts, so most scans need no other test for its end.
#include "core/json_scanner.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "core/quote.hpp"
#include "core/text.hpp"

namespace sw {

JsonScanner::JsonScanner(std::span<char> text, std::filesystem::path file)
    : at_(text.data() + (text.size() - without_bom({text.data(), text.size()}).size())),
      end_(text.data() + text.size()),
      file_(std::move(file)) {}

void JsonScanner::expected(std::string_view what) const {
    const Place place{file_, line_};
    if (at_ == end_) throw Error(place, fmt::format("the JSON is cut off: expected {}", what));
    const std::string_view found(at_, std::min<std::size_t>(end_ - at_, 12));
    throw Error(place, fmt::format("the JSON is malformed: expected {}, but found {}", what,
                                   in_quotes(found.substr(0, found.find_first_of("\r\n")))));
}

int JsonScanner::line() {
    for (; *at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t'; ++at_) {
        line_ += *at_ == '\n' ? 1 : 0;
    }
    return line_;
}

bool JsonScanner::take(char wanted) {
    line();
    if (*at_ != wanted) return false;
    ++at_;
    return true;
}

void JsonScanner::finish() {
    line();
    if (at_ != end_) expected("the end of the file");
}

std::string_view JsonScanner::plain_numbers() {
    const std::size_t size = std::strspn(at_, "0123456789,-. \t\r\n");
    const std::string_view text(at_, size);
    if (at_ + size == end_) {
        advance_to(end_);
        expected("]");
    }
    if (at_[size] != ']' || trimmed(text).empty()) return {};
    advance_to(at_ + size + 1);
    return text;
}

void JsonScanner::advance_to(char* place) {
    const std::string_view passed(at_, place - at_);
    for (std::size_t i = 0; (i = passed.find('\n', i)) != std::string_view::npos; ++i) ++line_;
    at_ = place;
}

std::string_view JsonScanner::literal() {
    const std::string_view word(at_, std::strcspn(at_, ",]} \t\r\n"));
    if (word != "true" && word != "false" && word != "null" && !parse_number(word)) {
        expected("a value");
    }
    at_ += word.size();
    return word;
}

// An escape is never shorter than what it stands for.
std::string_view JsonScanner::string() {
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

std::string JsonScanner::escape() {
    std::u16string units;
    while (at_[0] == '\\' && at_[1] == 'u') {
        at_ += 2;
        std::uint16_t unit = 0;
        if (end_ - at_ < 4 || std::from_chars(at_, at_ + 4, unit, 16).ptr != at_ + 4) {
            expected("four hexadecimal digits");
        }
        at_ += 4;
        units += static_cast<char16_t>(unit);
    }
    if (!units.empty()) return utf16_to_utf8(units);

    if (*++at_ == '\0') expected("an escape");
    const char letter = *at_++;
    const std::size_t known = std::string_view("bfnrt").find(letter);
    return {known == std::string_view::npos ? letter : "\b\f\n\r\t"[known]};
}

}  // namespace sw
