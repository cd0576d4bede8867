#include "level/svg/layers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"

namespace sw::svg {
namespace {

/// The role that a group's name gives, as a property, and then its `key=value` words.
Properties stated_by(const Name& name, int line, std::span<const RoleName> more_names) {
    Properties properties;
    for (const std::string_view word : {name.first_word(), trimmed(name.shown)}) {
        if (const std::optional<Role> role = role_named(word, more_names)) {
            set_property(properties, {.name = std::string(to_string(*role)),
                                      .type = PropertyType::boolean,
                                      .text = "true",
                                      .line = line});
        }
    }
    add_word_properties(properties, name.words, line);
    return properties;
}

/// The innermost group decides, and the first property that names a role is the one that counts.
void put_first(Properties& properties, Properties inner) {
    for (Property& property : properties) {
        if (find_property(inner, property.name) == nullptr) inner.push_back(std::move(property));
    }
    constexpr std::size_t most_properties = 64;
    if (inner.size() > most_properties) {
        throw Error(fmt::format("has over {} properties, with those around it", most_properties));
    }
    properties = std::move(inner);
}

Scope named_scope(const Element& element, const Name& name) {
    Scope scope{
        {.name = name.shown, .class_name = std::string(name.first_word()), .line = element.line}};
    add_word_properties(scope.layer.properties, name.words, element.line);
    return scope;
}

bool same_layer(const Scope& a, const Scope& b) {
    const Properties& ours = a.layer.properties;
    const Properties& theirs = b.layer.properties;
    return a.outermost == b.outermost && a.layer.look.visible == b.layer.look.visible &&
           a.layer.locked == b.layer.locked &&
           std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                      [](const Property& p, const Property& q) {
                          return p.name == q.name && p.text == q.text;
                      });
}

}  // namespace

ScopePointer root_scope(const Element& root) {
    return std::make_shared<const Scope>(named_scope(root, name_of(root)));
}

ScopePointer scope_of(const GroupFacts& group, const ScopePointer& outer,
                      std::span<const RoleName> more_names) {
    const Element& element = group.element;
    if (group.name.shown.empty()) return outer;
    Scope scope;
    if (outer->outermost == nullptr && group.may_be_layer) {
        // Illustrator makes a drawing's only layer the root, so the root's role is passed down.
        const Name root{outer->layer.name, outer->layer.class_name};
        scope = named_scope(element, group.name);
        Properties own = std::move(scope.layer.properties);
        scope.layer.properties = stated_by(root, outer->layer.line, more_names);
        put_first(scope.layer.properties, outer->layer.properties);
        put_first(scope.layer.properties, std::move(own));
        scope.outermost = &element;
    } else {
        Properties own = stated_by(group.name, element.line, more_names);
        if (own.empty() && element["inkscape:groupmode"] != "layer") return outer;
        scope = *outer;
        scope.layer.line = element.line;
        put_first(scope.layer.properties, std::move(own));
    }
    scope.layer.look.visible = outer->layer.look.visible && group.displayed;
    scope.layer.locked = outer->layer.locked || element["sodipodi:insensitive"] == "true";
    return std::make_shared<const Scope>(std::move(scope));
}

std::vector<Layer> into_layers(std::deque<Placed> placed, const Document& document) {
    std::vector<Layer> layers;
    while (!placed.empty()) {
        const ScopePointer scope = placed.front().scope;
        if (layers.size() == limits::layers) {
            throw Error({document.file(), scope->layer.line},
                        fmt::format("the drawing is over the limit of {} layers; put its groups "
                                    "in one named group",
                                    limits::layers));
        }
        const auto end = std::find_if(placed.begin(), placed.end(), [&](const Placed& each) {
            return each.scope != scope && !same_layer(*each.scope, *scope);
        });
        ObjectLayer content{.sorted_by_y = false};
        auto left = static_cast<std::size_t>(end - placed.begin());
        for (content.objects.reserve(left); left > 0; --left, placed.pop_front()) {
            if (placed.front().object) content.objects.push_back(std::move(*placed.front().object));
        }
        layers.emplace_back(scope->layer).content = std::move(content);
    }
    return layers;
}

}  // namespace sw::svg
