#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/level/level.hpp"

#include "animation/rig.hpp"
#include "app/art_checks.hpp"
#include "app/game_files.hpp"
#include "app/near_misses.hpp"
#include "app/sound_files.hpp"
#include "audio/decoder.hpp"
#include "cli/commands.hpp"
#include "cli/game_settings.hpp"
#include "cli/python.hpp"
#include "core/text.hpp"
#include "stage/cast.hpp"
#include "stage/live_terrain.hpp"
#include "terrain/state.hpp"

namespace sw::cli {
namespace {

constexpr std::string_view particles_name = "particles.toml";

void add_problems(std::vector<Problem>& to, const std::vector<Problem>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

std::string check_verdict(const LevelReport& report) {
    const auto counted = [](std::size_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    std::string verdict = report.errors.empty() ? "ok" : counted(report.errors.size(), "error");
    if (!report.warnings.empty()) verdict += ", " + counted(report.warnings.size(), "warning");
    return verdict;
}

/// Throws if a door's level cannot be read, or has no such spot.
void check_door(const Level& level, const Object& door) {
    const Property* link = find_property(door.properties, "level");
    const Property* spot = find_property(door.properties, "spot");
    const bool stays = link == nullptr || link->text.empty();
    const Level other = stays ? Level() : load_level(follow_link(level.file, link->text));
    if (spot == nullptr || spot->type != PropertyType::string || spot->text.empty()) return;
    const Level& target = stays ? level : other;
    bool found = false;
    each_object(flatten(target),
                [&](const Sited& sited) { found = found || sited.object->name == spot->text; });
    if (!found) throw Error({target.file}, fmt::format("no object is named \"{}\"", spot->text));
}

void check_doors(LevelReport& report) {
    each_object(flatten(report.level), [&](const Sited& sited) {
        const Object& object = *sited.object;
        try {
            if (same_letters(object.class_name, "door")) check_door(report.level, object);
        } catch (const Error& error) {
            report.warnings.push_back({{report.level.file, object.line},
                                       std::string("this door leads nowhere: ") + error.what()});
        }
    });
}

/// A body that is only a little way into the ground is moved out of it, and needs no word.
void check_player_room(LevelReport& report, const Rules& rules, const GameSettings& game) {
    const Level& level = report.level;
    const auto is_live = [&](const Object& object) {
        return rules.find_prefab(object.class_name) != nullptr;
    };
    const Ground ground(level, {.role_names = game.roles, .is_live = is_live});
    each_object(flatten(level), [&](const Sited& sited) {
        if (!same_letters(sited.object->class_name, "player")) return;
        const auto [feet, size] = stance_of(level, sited);
        const Box body = Box::at(feet - Vec2{size.x / 2, size.y}, size);
        if (!ground.fixed().solid_at(body.center())) return;
        if (way_out(ground, body, std::max({size.x, size.y, 16.0}))) return;
        report.warnings.push_back(
            {{level.file, sited.object->line},
             fmt::format("the player at {:.0f},{:.0f} starts deep inside solid ground; move it "
                         "into the open",
                         feet.x, feet.y)});
    });
}

/// The built-in rules and the game's `[prefabs]`. Of a game with code only the looks are taken,
/// since the rest may be of its own components.
Rules rules_with_prefabs(GameSettings game) {
    const Game built_in(game.file);
    Rules rules = static_cast<const Rules&>(built_in);
    if (!game.file.empty() && has_code(game.file)) {
        for (PrefabSettings& prefab : game.prefabs) {
            std::erase_if(prefab.components,
                          [](const Property& table) { return !same_letters(table.name, "look"); });
        }
    }
    add_prefabs(rules, game);
    return rules;
}

/// Adds what `play` would say of the player, the doors and the other built-in objects.
void check_built_in_objects(LevelReport& report, const GameSettings& game, bool is_scripted) {
    const Level& level = report.level;
    const bool is_alone = game.file.empty();
    const Rules rules = rules_with_prefabs(is_alone || has_code(game.file) ? GameSettings() : game);
    add_problems(report.warnings, near_misses(level, rules, game.roles));
    if (!is_playable(level)) return;
    check_doors(report);
    check_player_room(report, rules, game);
    if (is_scripted) return;  // Its script knows what else its objects may say, and checks them.
    const ObjectProblems found =
        check_objects_and_looks(level, rules, (is_alone ? level.file : game.file).parent_path());
    add_problems(report.errors, found.errors);
    add_problems(report.warnings, found.warnings);
}

void check_terrain(LevelReport& report, const GameSettings& game) {
    try {
        Memory memory;
        (void)load_terrain(memory, report.level, flatten(report.level),
                           {.role_names = game.roles, .terrain = game.terrain}, report.warnings);
    } catch (const Error& error) {
        report.errors.push_back(error.problem());
    }
}

/// A level that is checked alone may be a game's, whose particles then lie elsewhere.
void check_level_particles(LevelReport& report, const std::filesystem::path& level,
                           const GameSettings& game) {
    const bool is_alone = game.file.empty();
    const std::filesystem::path file = follow_link(is_alone ? level : game.file, particles_name);
    if (std::error_code ignored; is_alone && !exists(file, ignored)) return;
    if (is_alone) add_problems(report.errors, check_particles(file));
    add_problems(report.warnings, check_emitters(report.level, file));
}

/// Prints what was found in one file, and returns whether it is fit to play.
bool print_findings(const std::filesystem::path& file, const LevelReport& report) {
    // What is wrong in a tileset or an image should still say which level it breaks.
    const auto of_file = [&](Problem problem) {
        if (problem.place.file != file) problem.cause += " [in " + to_utf8(file) + "]";
        return problem;
    };
    for (const Problem& error : report.errors)
        fmt::print(stderr, "{}\n", to_string(of_file(error)));
    for (const Problem& warning : report.warnings) {
        fmt::print(stderr, "{}\n", to_warning(of_file(warning)));
    }
    fmt::print("{}: {}\n", to_utf8(file), check_verdict(report));
    (void)std::fflush(stdout);  // Keeps the two streams in order when they share a pipe.
    return report.errors.empty();
}

bool check_one_level(const std::filesystem::path& level, const GameSettings& game = {},
                     bool is_scripted = false) {
    LevelReport report = check_level(level);
    if (report.errors.empty()) check_built_in_objects(report, game, is_scripted);
    if (report.errors.empty()) check_terrain(report, game);
    add_problems(report.errors, check_level_music(report.level));
    add_problems(report.errors, check_shaders(report.level));
    check_level_particles(report, level, game);
    return print_findings(level, report);
}

bool check_whole_game(const std::filesystem::path& file, bool is_scripted = false) {
    GameSettings settings;
    ObjectProblems found;
    try {
        settings = load_settings_alone(file);
        if (!is_scripted) {
            found = check_prefab_looks(rules_with_prefabs(settings), file.parent_path(), file);
            add_problems(found.warnings, near_misses(settings, Game(file)));
        }
    } catch (const Error& error) {
        return print_findings(file, {.errors = {error.problem()}});
    }
    std::vector<Problem>& errors = found.errors;
    add_problems(errors, check_game_sounds(settings));
    add_problems(errors, check_theme(settings.theme));
    const std::filesystem::path particles = follow_link(file, particles_name);
    if (std::error_code ignored; exists(particles, ignored)) {
        add_problems(errors, check_particles(particles));
    }
    bool fit = print_findings(file, {.errors = errors, .warnings = found.warnings});
    for (const std::filesystem::path& level : settings.levels) {
        fit = check_one_level(level, settings, is_scripted) && fit;
    }
    return fit;
}

bool check_any(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::exists(path / "game.toml", ignored)) {
        return check_whole_game(path / "game.toml", is_python_game(path));
    }
    if (is_python_game(path)) return true;  // Only its script knows where its files are.
    if (path.filename() == particles_name) {
        return print_findings(path, {.errors = check_particles(path)});
    }
    if (same_letters(to_utf8(path.extension()), ".toml")) return check_whole_game(path);
    if (animation::is_rig_file(to_utf8(path)))
        return print_findings(path, {.errors = check_rig(path)});
    if (audio::is_sound_file(path)) return print_findings(path, {.errors = check_music(path)});
    return check_one_level(path);
}

}  // namespace

int check(const std::vector<std::filesystem::path>& levels) {
    int status = 0;
    std::vector<std::string> for_python{"check"};
    for (const std::filesystem::path& level : levels) {
        if (!check_any(level)) status = 1;
        if (is_python_game(level)) for_python.push_back(to_utf8(level));
    }
    if (for_python.size() == 1) return status;
    if (status != 0) for_python.emplace_back("--failed");
    run_python(for_python);
}

}  // namespace sw::cli
