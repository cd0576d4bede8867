#include "cli/game_settings.hpp"

#include "scrollwork/core/files.hpp"

#include "app/toml.hpp"

namespace sw::cli {
namespace {

void add_bound_actions(const Properties& table, ActionNames& actions) {
    for (const Property& entry : table) {
        if (entry.type == PropertyType::members) {
            add_bound_actions(entry.members, actions);
            continue;
        }
        try {
            (void)actions.add(entry.name);
        } catch (const Error&) {
            return;  // Reading the settings reports it, with its line.
        }
    }
}

}  // namespace

bool has_code(const std::filesystem::path& file) {
    std::error_code ignored;
    return exists(follow_link(file, "main.py"), ignored) ||
           exists(follow_link(file, "CMakeLists.txt"), ignored) ||
           exists(follow_link(file, "../LICENCES.txt"), ignored);
}

GameSettings load_settings_alone(const std::filesystem::path& file) {
    ActionNames actions;
    const Properties top = has_code(file) ? read_toml(file) : Properties();
    if (const Property* bindings = find_property(top, "bindings")) {
        add_bound_actions(bindings->members, actions);
    }
    return load_settings(file, actions);
}

}  // namespace sw::cli
