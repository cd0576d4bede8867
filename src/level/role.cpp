#include "scrollwork/level/role.hpp"

#include <algorithm>
#include <optional>

#include "scrollwork/level/level.hpp"

#include "core/text.hpp"

namespace sw {
namespace {

bool is_word_for(Role role, std::string_view word, std::span<const RoleName> more_names) {
    word = trimmed(word);
    return same_letters(word, to_string(role)) ||
           (role == Role::walkable && same_letters(word, "triangles")) ||
           std::any_of(more_names.begin(), more_names.end(), [&](const RoleName& more) {
               return more.role == role && !word.empty() && same_letters(word, more.name);
           });
}

/// Nothing if the layer leaves it to its group.
std::optional<bool> own_role(const Layer& layer, Role role, std::span<const RoleName> more_names) {
    const auto names_role = [&](std::string_view word) {
        return is_word_for(role, word, more_names);
    };
    for (const Property& property : layer.properties) {
        if (names_role(property.name) && property.boolean()) return property.boolean();
    }
    if (names_role(layer.name) || names_role(layer.class_name)) return true;
    return std::nullopt;
}

}  // namespace

std::string_view to_string(Role role) {
    constexpr std::array<std::string_view, all_roles.size()> words{
        "collision", "one_way", "terrain", "walkable", "ladder", "trigger"};
    return words[static_cast<std::size_t>(role)];
}

std::optional<Role> role_named(std::string_view word, std::span<const RoleName> more_names) {
    for (const Role role : all_roles) {
        if (is_word_for(role, word, more_names)) return role;
    }
    return std::nullopt;
}

bool has_role(const FlatLayer& layer, Role role, std::span<const RoleName> more_names) {
    std::optional<bool> answer = own_role(*layer.layer, role, more_names);
    for (auto group = layer.groups.rbegin(); !answer && group != layer.groups.rend(); ++group) {
        answer = own_role(**group, role, more_names);
    }
    return answer.value_or(false);
}

}  // namespace sw
