#include "level/svg/selector.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

constexpr int class_weight = 1 << 10;
constexpr int id_weight = 1 << 20;
constexpr std::size_t longest_selector = 1000;  // So that no weight carries into the next.

std::string take_identifier(std::string_view& text) {
    std::string name;
    for (;;) {
        name += take_while(text, [](char c) {
            return is_letter(c) || is_digit(c) || c == '-' || c == '_' ||
                   static_cast<unsigned char>(c) >= 0x80;
        });
        if (text.size() < 2 || text[0] != '\\') return name;
        name += text[1];
        text.remove_prefix(2);
    }
}

/// From what stands between the brackets.
std::optional<Condition> attribute_condition(std::string_view text) {
    Condition condition{.kind = Condition::Kind::attribute};
    text = trimmed(text);
    condition.name = take_identifier(text);
    if (!text.starts_with("|=") && take_prefix(text, "|")) {
        condition.name += ':' + take_identifier(text);
    }
    take_while(text, is_blank);
    if (text.empty()) return condition;
    condition.comparison = text.front();
    if (take_until(text, "=").size() > 1) return std::nullopt;
    text = trimmed(text);
    const bool quoted = text.size() > 1 && (text.front() == '"' || text.front() == '\'');
    condition.value = quoted ? text.substr(1, text.size() - 2) : text;
    return condition;
}

std::optional<Condition> nth_child_condition(std::string formula) {
    std::erase_if(formula, is_blank);
    std::string_view rest = formula;
    if (rest == "odd") rest = "2n+1";
    if (rest == "even") rest = "2n";
    std::string_view times = rest.find('n') == rest.npos ? "0" : take_until(rest, "n");
    if (times.empty() || times == "+") times = "1";
    const std::optional<double> step = parse_number(times == "-" ? "-1" : times);
    const std::optional<double> first = parse_number(rest.empty() ? "0" : rest);
    if (!step || !first) return std::nullopt;
    return Condition{.kind = Condition::Kind::nth_child,
                     .step = floor_to_int(*step),
                     .first = floor_to_int(*first)};
}

std::optional<Condition> take_condition(std::string_view& text, int& specificity) {
    using Kind = Condition::Kind;
    if (take_prefix(text, ":not(")) {
        std::string_view inner = trimmed(take_until(text, ")"));
        std::optional<Condition> condition = take_condition(inner, specificity);
        if (!condition || !inner.empty()) return std::nullopt;
        condition->negated = !condition->negated;
        return condition;
    }
    if (take_prefix(text, "#")) {
        specificity += id_weight;
        return Condition{Kind::attribute, "id", take_identifier(text), '='};
    }
    if (std::string name = take_identifier(text); !name.empty()) {
        ++specificity;
        return Condition{Kind::tag, take_prefix(text, "|") ? take_identifier(text) : name};
    }
    specificity += class_weight;
    if (take_prefix(text, "."))
        return Condition{Kind::attribute, "class", take_identifier(text), '~'};
    if (take_prefix(text, "[")) return attribute_condition(take_until(text, "]"));
    if (take_prefix(text, ":root")) return Condition{Kind::root};
    if (take_prefix(text, ":first-child")) return Condition{Kind::nth_child};
    if (take_prefix(text, ":last-child")) return Condition{Kind::last_child};
    if (!take_prefix(text, ":nth-child(")) return std::nullopt;
    return nth_child_condition(std::string(take_until(text, ")")));
}

bool attribute_holds(const Condition& condition, const Element& element, std::int64_t& steps_left) {
    for (const pugi::xml_attribute attribute : element.node.attributes()) {
        --steps_left;
        if (condition.name != attribute.name()) continue;
        const std::string_view value = attribute.value();
        const std::string_view wanted = condition.value;
        steps_left -= std::ssize(value) / 8;
        switch (condition.comparison) {
            case '=': return value == wanted;
            case '~': return has_word(value, wanted);
            case '^': return value.starts_with(wanted);
            case '$': return value.ends_with(wanted);
            case '*': return value.find(wanted) != value.npos;
            case '|': return value == wanted || value.starts_with(condition.value + '-');
            default: return condition.comparison == 0;
        }
    }
    return false;
}

bool holds(const Condition& condition, const Element& element, std::int64_t& steps_left) {
    switch (condition.kind) {
        case Condition::Kind::tag: return condition.name == element.node.name();
        case Condition::Kind::attribute: return attribute_holds(condition, element, steps_left);
        case Condition::Kind::last_child: return element.next == nullptr;
        case Condition::Kind::root: return element.parent == nullptr;
        case Condition::Kind::nth_child: break;
    }
    const int beyond = element.position - condition.first;
    if (condition.step == 0) return beyond == 0;
    return beyond % condition.step == 0 && beyond / condition.step >= 0;
}

bool matches_up_to(const Selector& selector, std::size_t index, const Element& element,
                   std::int64_t& steps_left) {
    const auto& [combinator, conditions] = selector.compounds[index];
    steps_left -= 1 + std::ssize(conditions);
    for (const Condition& condition : conditions) {
        if (holds(condition, element, steps_left) == condition.negated) return false;
    }
    if (index == 0) return true;
    const auto link =
        combinator == ' ' || combinator == '>' ? &Element::parent : &Element::previous;
    for (const Element* other = element.*link; other != nullptr && steps_left > 0;
         other = other->*link) {
        if (matches_up_to(selector, index - 1, *other, steps_left)) return true;
        if (combinator == '>' || combinator == '+') break;
    }
    return false;
}

}  // namespace

std::optional<Selector> parse_selector(std::string_view text) {
    const auto is_combinator = [](char c) {
        return is_blank(c) || c == '>' || c == '+' || c == '~';
    };
    text = trimmed(text);
    if (text.size() > longest_selector) return std::nullopt;
    Selector selector;
    do {
        Selector::Compound& compound = selector.compounds.emplace_back();
        const std::string_view between = trimmed(take_while(text, is_combinator));
        if (between.size() > 1 || text.empty()) return std::nullopt;
        if (!between.empty()) compound.combinator = between.front();
        take_prefix(text, "*");
        while (!text.empty() && !is_combinator(text.front())) {
            std::optional<Condition> condition = take_condition(text, selector.specificity);
            if (!condition) return std::nullopt;
            compound.conditions.push_back(std::move(*condition));
        }
    } while (!text.empty());
    return selector;
}

bool matches(const Selector& selector, const Element& element, std::int64_t& steps_left) {
    return steps_left > 0 &&
           matches_up_to(selector, selector.compounds.size() - 1, element, steps_left);
}

}  // namespace sw::svg
