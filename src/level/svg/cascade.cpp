#include "level/svg/cascade.hpp"

#include <algorithm>
#include <tuple>

#include "core/text.hpp"
#include "level/svg/limits.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

std::optional<Css> css_property(std::string_view name) {
    static constexpr std::array<std::string_view, Stated{}.values.size()> names{
        "color",        "display",     "fill",         "fill-opacity",     "fill-rule",
        "font",         "font-family", "font-size",    "font-style",       "font-weight",
        "opacity",      "stop-color",  "stop-opacity", "stroke",           "stroke-opacity",
        "stroke-width", "text-anchor", "transform",    "transform-origin", "vector-effect",
        "visibility"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (name.size() == names[i].size() && same_letters(name, names[i])) {
            return static_cast<Css>(i);
        }
    }
    return std::nullopt;
}

/// Removes what comes before the first of `ends` that is outside quotes, brackets and comments.
std::string_view take_css(std::string_view& text, std::string_view ends) {
    std::size_t at = 0;
    for (int depth = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (is_letter(c) || is_digit(c)) continue;
        if (depth == 0 && ends.find(c) != ends.npos) break;
        if (c == '\\') ++at;
        if (c == '(' || c == '[' || c == '{') ++depth;
        if ((c == ')' || c == ']' || c == '}') && depth > 0) --depth;
        if (c == '"' || c == '\'') at = std::min(text.find(c, at + 1), text.size());
        if (c == '/' && text.substr(at).starts_with("/*")) {
            at = std::min(text.find("*/", at + 2), text.size()) + 1;
        }
    }
    const std::string_view taken = text.substr(0, at);
    text.remove_prefix(taken.size());
    return taken;
}

/// Without the white space and the comments around it.
std::string_view bare(std::string_view text) {
    for (text = trimmed(text); take_prefix(text, "/*"); text = trimmed(text))
        take_until(text, "*/");
    return trimmed(text.substr(0, text.find("/*")));
}

void parse_declarations(std::string_view text, std::vector<Declaration>& out) {
    for (; !text.empty(); take_prefix(text, ";")) {
        const std::optional<Css> property = css_property(bare(take_css(text, ":;")));
        if (!take_prefix(text, ":")) continue;
        std::string_view rest = take_css(text, ";");
        if (!property) continue;
        const std::string_view value = bare(take_css(rest, "!"));
        if (!value.empty()) out.push_back({*property, !rest.empty(), value});
    }
}

std::string sheet_text(const Element& style) {
    std::string whole;
    for (const pugi::xml_node piece : style.node.children()) whole += piece.value();
    std::string text;
    for (std::string_view rest = whole; !rest.empty(); take_until(rest, "*/")) {
        text += take_until(rest, "/*");
    }
    return text;
}

bool is_for_screens(std::string_view media) {
    do {
        const std::string_view medium = trimmed(take_until(media, ","));
        if (medium.empty() || medium == "all" || medium == "screen") return true;
    } while (!media.empty());
    return false;
}

}  // namespace

Cascade::Cascade(const Document& document) : document_(document), steps_left_(most::style_steps) {
    for (const Element& element : document.elements()) {
        if (element.tag != Tag::style || !is_for_screens(element["media"])) continue;
        if (const std::string_view type = element["type"]; type.empty() || type == "text/css") {
            add_sheet(sheets_.emplace_back(sheet_text(element)));
        }
    }
}

void Cascade::add_sheet(std::string_view text) {
    while (!text.empty()) {
        std::string_view head = trimmed(take_css(text, "{};"));
        const bool opens = text.starts_with('{');
        if (!text.empty()) text.remove_prefix(1);
        // The rules of a `@media` block that applies are read as if it were not there.
        if (!opens || (take_prefix(head, "@media") && is_for_screens(head))) continue;
        const std::string_view body = take_css(text, "}");
        if (head.starts_with('@') || body.find('{') != body.npos) continue;
        parse_declarations(body, blocks_.emplace_back());
        for (; !head.empty() && !blocks_.back().empty(); take_prefix(head, ",")) {
            if (std::optional<Selector> selector = parse_selector(take_css(head, ","))) {
                add_rule({std::move(*selector), blocks_.size() - 1});
            }
        }
    }
}

void Cascade::add_rule(Rule rule) {
    if (rules_.size() == most::style_rules) {
        throw Error({document_.file()},
                    "the style sheets have too many rules; export the drawing "
                    "with presentation attributes");
    }
    const Rule& kept = rules_.emplace_back(std::move(rule));
    std::string_view tag;
    for (const Condition& condition : kept.selector.compounds.back().conditions) {
        if (condition.negated) continue;
        if (condition.kind == Condition::Kind::tag) {
            tag = condition.name;
        } else if (condition.name == "id" && condition.comparison == '=') {
            return by_id_[condition.value].push_back(&kept);
        } else if (condition.name == "class" && condition.comparison == '~') {
            return by_class_[condition.value].push_back(&kept);
        }
    }
    by_tag_[tag].push_back(&kept);
}

void Cascade::find_rules(const Element& element) {
    const auto try_rules = [&](const RulesByName& table, std::string_view name) {
        const auto found = table.find(name);
        if (found == table.end() || steps_left_ <= 0) return;
        for (const Rule* rule : found->second) {
            if (!matches(rule->selector, element, steps_left_)) continue;
            matching_.push_back(rule);
            for (const Declaration& each : blocks_[rule->block]) {
                steps_left_ -= 1 + std::ssize(each.value) / 4;
            }
        }
    };
    matching_.clear();
    try_rules(by_id_, element["id"]);
    for (std::string_view list = element["class"]; !list.empty();) {
        try_rules(by_class_, take_word(list));
    }
    try_rules(by_tag_, element.node.name());
    try_rules(by_tag_, "");
    if (steps_left_ <= 0) {
        throw Error(document_.problem(element,
                                      "is where matching the style sheets passes its "
                                      "limit; export with presentation attributes"));
    }
    std::sort(matching_.begin(), matching_.end(), [](const Rule* a, const Rule* b) {
        return std::tie(a->selector.specificity, a->block) <
               std::tie(b->selector.specificity, b->block);
    });
}

Stated Cascade::stated_for(const Element& element) {
    Stated stated;
    own_.clear();
    for (const pugi::xml_attribute attribute : element.node.attributes()) {
        const std::string_view name = attribute.name();
        if (name == "style") {
            parse_declarations(attribute.value(), own_);
        } else if (const std::optional<Css> property = css_property(name)) {
            stated.values[static_cast<std::size_t>(*property)] = trimmed(attribute.value());
        }
    }
    if (!rules_.empty()) find_rules(element);
    for (const bool important : {false, true}) {
        const auto apply = [&](const std::vector<Declaration>& block) {
            for (const Declaration& each : block) {
                if (each.important != important) continue;
                stated.values[static_cast<std::size_t>(each.property)] = each.value;
            }
        };
        for (const Rule* rule : matching_) apply(blocks_[rule->block]);
        apply(own_);
    }
    return stated;
}

}  // namespace sw::svg
