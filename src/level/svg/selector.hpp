// CSS selectors.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "level/svg/document.hpp"

namespace sw::svg {

/// One test of an element, such as `rect`, `.wall`, `[id^=door]` or `:first-child`.
struct Condition {
    enum class Kind : std::uint8_t { tag, attribute, nth_child, last_child, root };

    Kind kind = Kind::tag;
    std::string name;
    std::string value;
    char comparison = 0;  ///< The first character of `=`, `~=` and so on; 0 if any value will do.
    int step = 0;         ///< `:nth-child(STEPn + FIRST)`.
    int first = 1;
    bool negated = false;
};

struct Selector {
    struct Compound {
        char combinator = ' ';  ///< How it is related to the compound before it.
        std::vector<Condition> conditions;
    };

    std::vector<Compound> compounds;
    int specificity = 0;
};

/// Nothing if it is malformed, or asks for what a still drawing never has, such as `:hover`.
[[nodiscard]] std::optional<Selector> parse_selector(std::string_view text);

/// Takes its work from `steps_left`, and says no once that has run out.
[[nodiscard]] bool matches(const Selector& selector, const Element& element,
                           std::int64_t& steps_left);

}  // namespace sw::svg
