#include "app/binding_tables.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "app/settings.hpp"
#include "app/toml.hpp"
#include "core/text.hpp"

namespace sw {
namespace {

/// One action's line.
struct BindingLine {
    int player = 0;
    Action action = Action::left;
    std::vector<Control> controls;
};

BindingLine read_binding_line(const Setting& line, int player, const ActionNames& actions) {
    BindingLine read{player};
    try {
        read.action = actions.at(line.value->name);
    } catch (const Error& error) {
        throw line.error(fmt::format(R"({}. Add your own with actions = ["{}"] at the top)",
                                     error.what(), line.value->name));
    }
    for (const Setting& item : line.items()) {
        const std::string& text = item.text();
        read.controls.push_back(item.here([&] { return parse_control(text); }));
    }
    return read;
}

void read_binding_lines(const Setting& table, int player, const ActionNames& actions,
                        std::vector<BindingLine>& lines, std::vector<Problem>& problems) {
    for (const Setting& entry : table.members()) {
        try {
            if (entry.value->type != PropertyType::members) {
                lines.push_back(read_binding_line(entry, player, actions));
                continue;
            }
            const std::int64_t number = parse_integer(entry.value->name).value_or(0);
            if (table.key != "bindings" || number < 1 || number > max_players) {
                throw entry.error(fmt::format(
                    "[{}] is not a player's table; those are [bindings.1] to [bindings.{}]",
                    entry.key, max_players));
            }
            read_binding_lines(entry, static_cast<int>(number) - 1, actions, lines, problems);
        } catch (const Error& error) {
            problems.push_back(error.problem());
        }
    }
}

/// So that giving WASD to the second player does not also move the first.
void take_key_from_other_players(Bindings& bindings, int owner, const Control& key) {
    const std::vector<Binding> before(bindings.all().begin(), bindings.all().end());
    for (const Binding& binding : before) {
        if (binding.player_index == owner || binding.control != key) continue;
        std::vector<Control> rest = bindings.controls(binding.player_index, binding.action);
        std::erase(rest, key);
        bindings.set(binding.player_index, binding.action, rest);
    }
}

std::string changed_lines(const GameSettings& settings, const Bindings& bindings, int player) {
    std::string lines;
    for (const std::string& name : settings.actions.all()) {
        const Action action = settings.actions.at(name);
        const std::vector<Control> controls = bindings.controls(player, action);
        if (controls == settings.bindings.controls(player, action)) continue;
        std::vector<std::string> texts(controls.size());
        std::transform(controls.begin(), controls.end(), texts.begin(), [](const Control& control) {
            return fmt::format("\"{}\"", to_string(control));
        });
        lines += fmt::format("{} = [{}]\n", name, fmt::join(texts, ", "));
    }
    return lines;
}

}  // namespace

void read_binding_tables(const Setting& table, const ActionNames& actions, Bindings& bindings,
                         std::vector<Problem>& problems) {
    std::vector<BindingLine> lines;
    read_binding_lines(table, 0, actions, lines, problems);
    // All keys are taken before any is given, so that a file can share one on purpose.
    for (const BindingLine& line : lines) {
        const std::vector<Control> had = bindings.controls(line.player, line.action);
        for (const Control& control : line.controls) {
            const bool is_new = std::find(had.begin(), had.end(), control) == had.end();
            if (is_new && control.kind == Control::Kind::key) {
                take_key_from_other_players(bindings, line.player, control);
            }
        }
    }
    for (const BindingLine& line : lines) bindings.set(line.player, line.action, line.controls);
}

void save_user_bindings(const std::filesystem::path& file, const GameSettings& settings,
                        const Bindings& bindings) {
    std::string text = "# Controls that replace the game's own. Delete this file to undo them.\n";
    for (int player = 0; player < max_players; ++player) {
        const std::string lines = changed_lines(settings, bindings, player);
        if (!lines.empty()) text += fmt::format("\n[bindings.{}]\n{}", player + 1, lines);
    }
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
    write_file(file, text);
}

Bindings load_user_bindings(const std::filesystem::path& file, const GameSettings& settings,
                            std::vector<Problem>& problems) {
    Bindings bindings = settings.bindings;
    std::error_code error;
    if (!std::filesystem::exists(file, error) && !error) return bindings;
    try {
        const Property whole{.type = PropertyType::members, .members = read_toml(file)};
        const Setting top{&whole, &file};
        if (const std::optional<Setting> table = top.find("bindings")) {
            read_binding_tables(*table, settings.actions, bindings, problems);
        }
        top.allow_only(std::array<std::string_view, 1>{"bindings"});
    } catch (const Error& failure) {
        problems.push_back(failure.problem());
    }
    return bindings;
}

}  // namespace sw
