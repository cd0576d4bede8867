#include "level/tiled/markup.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/text.hpp"

namespace sw::tiled {
namespace {

/// The position of a child that gives way to an extra.
constexpr int yields = -2;

Extras::iterator child_named(Extra& parent, std::string_view name) {
    return std::find_if(parent.children.begin(), parent.children.end(),
                        [&](const Extra& child) { return child.name == name; });
}

void sort_members(Extra& object) {
    const auto by_name = [](const Extra& a, const Extra& b) { return a.name < b.name; };
    std::sort(object.children.begin(), object.children.end(), by_name);
}

/// File properties of terrain sets, and the place that Tiled exports to, are links too.
void relink_extras(Extra& extra, const LinksFrom& links) {
    const Extra* type = find_extra(extra.children, "type");
    const bool is_file = type != nullptr && type->text == "file";
    for (Extra& child : extra.children) {
        if ((is_file && child.name == "value") ||
            (extra.name == "export" && child.name == "target")) {
            child.text = links.link(child.text);
        }
        relink_extras(child, links);
    }
}

void merge_extras(Extra& into, Extras extras, bool json);

/// Finds the child that `partial` is the rest of.
void merge_partial(Extra& into, Extra partial, bool json) {
    auto child = into.children.end();
    const bool in_range =
        partial.position >= 0 && partial.position < static_cast<int>(into.children.size());
    if (into.kind == Extra::Kind::array) {
        if (in_range) child = into.children.begin() + partial.position;
    } else if (in_range && into.children[partial.position].name == partial.name) {
        child = into.children.begin() + partial.position;
    } else {
        child = child_named(into, partial.name);
    }
    if (child != into.children.end() && (!json || child->kind == partial.kind)) {
        return merge_extras(*child, std::move(partial.children), json);
    }
    // It was edited away. Its comments outlive it.
    for (Extra& inner : partial.children) {
        if (inner.kind == Extra::Kind::comment) into.children.emplace_back(inner).name.clear();
    }
}

void merge_extras(Extra& into, Extras extras, bool json) {
    Extras& children = into.children;
    for (Extra& extra : extras) {
        if (extra.partial) {
            merge_partial(into, std::move(extra), json);
            continue;
        }
        const bool is_field = extra.kind == Extra::Kind::attribute || json;
        const auto same = std::find_if(children.begin(), children.end(), [&](const Extra& child) {
            return child.name == extra.name && into.kind != Extra::Kind::array &&
                   (child.position == yields ||
                    (is_field && (json || child.kind == Extra::Kind::attribute)));
        });
        if (same != children.end()) {
            if (same->position == yields) *same = std::move(extra);
            continue;
        }
        const auto count = static_cast<int>(children.size());
        const bool goes_last = extra.position < 0 || extra.kind == Extra::Kind::comment;
        const int position = goes_last ? count : std::min(extra.position, count);
        children.insert(children.begin() + position, std::move(extra));
    }
    if (json && into.kind == Extra::Kind::element) sort_members(into);
}

}  // namespace

std::string number_text(double value, bool json) {
    if (!std::isfinite(value)) return "0";  // Neither syntax has a word for it.
    if (!json && std::abs(value) >= 1e6) {
        std::string six_digits = fmt::format("{:g}", value);
        if (parse_number(six_digits) == value) return six_digits;
    }
    return fmt::to_string(value);
}

const Extra* find_extra(const Extras& extras, std::string_view name) {
    const auto found = std::find_if(extras.begin(), extras.end(),
                                    [&](const Extra& extra) { return extra.name == name; });
    return found == extras.end() ? nullptr : &*found;
}

Markup::Markup(const Target& target, std::string_view name)
    : target_(&target), node_{Extra::Kind::element, std::string(name)} {
    node_.children.reserve(target.json ? 10 : 7);  // Enough for most objects.
}

void Markup::text(std::string_view name, std::string_view value) {
    add({target_->json ? Extra::Kind::string : Extra::Kind::attribute, std::string(name),
         std::string(value)});
}

void Markup::literal(std::string_view name, std::string value) {
    add({target_->json ? Extra::Kind::literal : Extra::Kind::attribute, std::string(name),
         std::move(value)});
}

void Markup::number(std::string_view name, double value) {
    literal(name, number_text(value, target_->json));
}

void Markup::whole(std::string_view name, std::int64_t value) {
    literal(name, fmt::to_string(value));
}

void Markup::flag(std::string_view name, bool value) {
    literal(name, target_->json ? fmt::to_string(value) : value ? "1" : "0");
}

void Markup::color(std::string_view name, const std::optional<Color>& value) {
    if (value) text(name, to_string(*value));
}

void Markup::unless_kept() {
    node_.children.back().position = yields;
}

void Markup::room_for(std::string_view name) {
    add({.name = std::string(name), .position = yields, .partial = true});
}

void Markup::list(std::string_view name, std::vector<Extra> items) {
    if (target_->json) return add({Extra::Kind::array, std::string(name), {}, std::move(items)});
    node_.children.insert(node_.children.end(), std::make_move_iterator(items.begin()),
                          std::make_move_iterator(items.end()));
}

void Markup::cells(std::string text) {
    node_.kind = Extra::Kind::numbers;
    node_.text = std::move(text);
}

Extra Markup::finish(const Extras& extras) {
    Extras kept = translated(extras, target_->json);
    if (target_->links.moved()) {
        for (Extra& extra : kept) relink_extras(extra, target_->links);
    }
    std::erase_if(node_.children, [&](const Extra& child) {
        return child.partial && find_extra(kept, child.name) == nullptr;
    });
    merge_extras(node_, std::move(kept), target_->json);
    return std::move(node_);
}

}  // namespace sw::tiled
