#include "core/quote.hpp"

#include "core/text.hpp"

namespace sw {

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_bytes = 240;
    std::string shown = "\"";
    while (!text.empty() && shown.size() < most_bytes) {
        const std::string_view before = text;
        const char32_t code = take_code_point(text);
        const bool printable = code >= ' ' && code != 0x7f && code != 0xfffd;
        shown += printable ? before.substr(0, before.size() - text.size()) : "?";
    }
    return shown + (text.empty() ? "\"" : "...\"");
}

}  // namespace sw
