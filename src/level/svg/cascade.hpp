// Which value of each CSS property an element is given, by its attributes, the style sheets and its
// own `style`.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "level/svg/selector.hpp"

namespace sw::svg {

/// The properties that matter to a level.
enum class Css : std::uint8_t {
    color,
    display,
    fill,
    fill_opacity,
    fill_rule,
    font,
    font_family,
    font_size,
    font_style,
    font_weight,
    opacity,
    stop_color,
    stop_opacity,
    stroke,
    stroke_opacity,
    stroke_width,
    text_anchor,
    transform,
    transform_origin,
    vector_effect,
    visibility,
};

/// What is stated for one element; empty where nothing is.
struct Stated {
    std::array<std::string_view, static_cast<std::size_t>(Css::visibility) + 1> values;

    [[nodiscard]] std::string_view operator[](Css property) const {
        return values[static_cast<std::size_t>(property)];
    }
};

struct Declaration {
    Css property = Css::color;
    bool important = false;
    std::string_view value;
};

class Cascade {
public:
    /// Reads every `style` element. Sheets in other files are never fetched.
    explicit Cascade(const Document& document);

    /// The values last as long as this and the document. Throws at the limit of work.
    [[nodiscard]] Stated stated_for(const Element& element);

private:
    struct Rule {
        Selector selector;
        std::size_t block = 0;  ///< In `blocks_`, which are in the order of the file.
    };
    using RulesByName = std::unordered_map<std::string_view, std::vector<const Rule*>>;

    void add_sheet(std::string_view text);
    void add_rule(Rule rule);
    void find_rules(const Element& element);

    const Document& document_;
    std::deque<std::string> sheets_;
    std::vector<std::vector<Declaration>> blocks_;
    std::deque<Rule> rules_;
    // Each rule is filed under one thing that it asks of the element, so few are ever tried.
    RulesByName by_id_;
    RulesByName by_class_;
    RulesByName by_tag_;  // Those that ask for nothing are under "".
    std::vector<const Rule*> matching_;
    std::vector<Declaration> own_;
    std::int64_t steps_left_;
};

}  // namespace sw::svg
