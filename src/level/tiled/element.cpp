#include "level/tiled/element.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"

namespace sw::tiled {
namespace {

bool is_null(const Node& node) {
    return node.kind == Node::Kind::literal && node.text == "null";
}

bool is_scalar(const Node& node) {
    return node.kind == Node::Kind::attribute || node.kind == Node::Kind::string ||
           node.kind == Node::Kind::literal || node.kind == Node::Kind::comment;
}

Extras leftovers(const Node& parent, bool all) {
    Extras extras;
    int position = -1;
    for (const Node& node : parent.children) {
        ++position;
        if (!all && node.use == Node::Use::kept) continue;
        const bool partial = !all && node.use == Node::Use::read;
        Extras inner = leftovers(node, !partial);
        if (partial && inner.empty()) continue;
        extras.push_back({node.kind, std::string(node.name), std::string(partial ? "" : node.text),
                          std::move(inner), position, partial});
    }
    return extras;
}

}  // namespace

Element Element::visit(const Node& node) const {
    if (node.use == Node::Use::unread) node.use = Node::Use::read;
    return {*document_, node};
}

std::optional<Element> Element::field(std::string_view name) const {
    for (const Node& node : node_->children) {
        if (!is_json() && node.kind != Node::Kind::attribute) break;
        if (node.name == name && !is_null(node)) return visit(node);
    }
    return std::nullopt;
}

std::optional<Element> Element::filled(std::string_view name) const {
    const std::optional<Element> found = field(name);
    if (!found) return std::nullopt;
    if (!is_scalar(found->node())) return found->ignore("a single value");
    return found->node().text.empty() ? std::nullopt : found;
}

std::nullopt_t Element::ignore(std::string_view expected) const {
    put_back();
    warn(fmt::format("{}={} is ignored: it should be {}", node_->name, in_quotes(node_->text),
                     expected));
    return std::nullopt;
}

std::string_view Element::text(std::string_view name) const {
    const std::optional<Element> found = filled(name);
    return found ? found->node().text : std::string_view{};
}

std::optional<double> Element::number(std::string_view name) const {
    const std::optional<Element> found = filled(name);
    if (!found) return std::nullopt;
    const std::optional<double> value = parse_number(found->node().text);
    if (!value) return found->ignore("a number such as 1.5");
    if (std::abs(*value) > limits::number) {
        return found->ignore(fmt::format("within {:g} of zero", limits::number));
    }
    return value;
}

std::optional<std::int64_t> Element::whole(std::string_view name) const {
    const std::optional<double> value = number(name);
    if (!value) return std::nullopt;
    if (*value != std::floor(*value)) return field(name)->ignore("a whole number");
    return static_cast<std::int64_t>(*value);
}

std::optional<int> Element::integer(std::string_view name, int least, int most) const {
    const std::optional<Element> found = filled(name);
    if (!found) return std::nullopt;
    const std::optional<double> value = parse_number(found->node().text);
    if (value && (*value < least || *value > most)) {
        found->fail(fmt::format("{}={} is out of range: it must be from {} to {}", name,
                                in_quotes(found->node().text), least, most));
    }
    if (!value || *value != std::floor(*value)) return found->ignore("a whole number");
    return static_cast<int>(*value);
}

int Element::id(std::string_view name) const {
    const std::int64_t value = whole(name).value_or(0);
    return value > 0 && value < std::numeric_limits<int>::max() ? static_cast<int>(value) : 0;
}

std::optional<bool> Element::flag(std::string_view name) const {
    const std::optional<Element> found = filled(name);
    if (!found) return std::nullopt;
    const std::string_view word = found->node().text;
    if (is_json() && (word == "true" || word == "false")) return word == "true";
    if (const std::optional<std::int64_t> value = parse_integer(word)) return *value != 0;
    return found->ignore(is_json() ? "true or false" : "1 or 0");
}

std::optional<Color> Element::color(std::string_view name) const {
    const std::optional<Element> found = filled(name);
    if (!found) return std::nullopt;
    const std::optional<Color> value = parse_color(trimmed(found->node().text));
    return value ? value : found->ignore("a colour such as #rrggbb or #aarrggbb");
}

std::size_t Element::index_among(std::string_view name,
                                 std::initializer_list<std::string_view> words) const {
    const std::optional<Element> found = filled(name);
    if (!found) return 0;
    const auto* match = std::find(words.begin(), words.end(), found->node().text);
    if (match != words.end()) return match - words.begin();
    found->ignore(fmt::format("one of those that are drawn: {}", fmt::join(words, ", ")));
    return 0;
}

std::optional<Element> Element::child(std::string_view name) const {
    const auto is_it = [&](const Node& node) { return node.name == name && !is_scalar(node); };
    const auto last = std::find_if(node_->children.rbegin(), node_->children.rend(), is_it);
    if (last == node_->children.rend()) return std::nullopt;
    return visit(*last);
}

std::vector<Element> Element::each(std::string_view tag, std::string_view list) const {
    if (is_json()) {
        const std::optional<Element> holder = child(list);
        return holder ? holder->children() : std::vector<Element>{};
    }
    std::vector<Element> found;
    for (const Node& node : node_->children) {
        if (node.name == tag && !is_scalar(node)) found.push_back(visit(node));
    }
    return found;
}

std::vector<Element> Element::children() const {
    std::vector<Element> found;
    for (const Node& node : node_->children) {
        if (is_json() ? !is_null(node) : !is_scalar(node)) found.push_back(visit(node));
    }
    return found;
}

std::vector<Element> Element::others() const {
    std::vector<Element> found;
    for (const Node& node : node_->children) {
        if (!is_scalar(node) && node.use == Node::Use::unread) found.push_back(visit(node));
    }
    return found;
}

Extras Element::extras() const {
    node_->use = Node::Use::kept;
    return leftovers(*node_, false);
}

}  // namespace sw::tiled
