#include "scrollwork/input/action_names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "core/text.hpp"

namespace sw {
namespace {

bool is_action_word(std::string_view name) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const auto fits = [&](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '_'; };
    return !name.empty() && is_letter(name.front()) && std::all_of(name.begin(), name.end(), fits);
}

}  // namespace

Action ActionNames::add(std::string_view name) {
    if (const std::optional<Action> known = find(name)) return *known;
    const auto refusal = [&](std::string_view why) {
        return Error(fmt::format("cannot add the action \"{}\": {}", name, why));
    };
    if (!is_action_word(name)) throw refusal("use a letter, then letters, digits or _");
    if (name == "pointer" || name == "wheel") {
        throw refusal("input scripts use that word; choose another");
    }
    if (names_.size() == max_actions) {
        throw refusal(fmt::format("a game can have {} besides the standard ones",
                                  max_actions - standard_action_count));
    }
    names_.emplace_back(name);
    return static_cast<Action>(names_.size() - 1);
}

std::optional<Action> ActionNames::find(std::string_view name) const {
    const auto found = std::find(names_.begin(), names_.end(), name);
    if (found == names_.end()) return std::nullopt;
    return static_cast<Action>(found - names_.begin());
}

Action ActionNames::at(std::string_view name) const {
    if (const std::optional<Action> known = find(name)) return *known;
    const std::vector<std::string_view> words(names_.begin(), names_.end());
    throw Error(fmt::format("there is no action \"{}\"{}; the actions are {}", name,
                            suggestion(name, words), fmt::join(words, ", ")));
}

std::string_view ActionNames::name(Action action) const {
    const auto index = static_cast<std::size_t>(action);
    return index < names_.size() ? names_[index] : std::string_view{};
}

}  // namespace sw
