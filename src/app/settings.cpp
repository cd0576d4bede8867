#include "app/settings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/platform/folders.hpp"

#include "app/binding_tables.hpp"
#include "app/setting.hpp"
#include "app/sound_files.hpp"
#include "app/streaming_table.hpp"
#include "app/theme_settings.hpp"
#include "app/toml.hpp"
#include "stage/terrain_settings.hpp"

namespace sw {
namespace {

constexpr std::array<std::string_view, 17> top_settings{
    "version",  "name",  "title",     "levels",  "actions",  "display",
    "bindings", "roles", "prefabs",   "tuning",  "rewind",   "wake",
    "sound",    "theme", "streaming", "terrain", "materials"};

void check_settings_version(const Setting& version) {
    const int found = version.whole(1, 9999);
    if (found <= settings_version) return;
    throw version.error(fmt::format(
        "version is that of the file's format, and this engine reads up to {}, not {}; use a "
        "newer Scrollwork",
        settings_version, found));
}

/// Two games must not share their saves, so one that states no name takes its folder's.
std::string name_from_folder(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(file, ignored).lexically_normal();
    const std::string name = to_utf8(whole.parent_path().filename());
    return is_folder_name(name) ? name : GameSettings{}.name;
}

Display read_display(const Setting& table) {
    table.allow_only(std::array<std::string_view, 3>{"size", "pixel_art", "smooth"});
    Display display;
    if (const auto size = table.find("size")) {
        const std::vector<Setting> sides = size->items();
        if (sides.size() != 2) throw size->mismatch("[WIDTH, HEIGHT], such as [640, 360]");
        constexpr int most = PointerPoint::max_pixels;
        display.size = {sides[0].whole(1, most), sides[1].whole(1, most)};
    }
    if (const auto flag = table.find("pixel_art")) display.pixel_art = flag->flag();
    if (const auto flag = table.find("smooth")) display.smooth = flag->flag();
    return display;
}

std::vector<RoleName> read_role_names(const Setting& table) {
    std::array<std::string_view, all_roles.size()> words;
    std::transform(all_roles.begin(), all_roles.end(), words.begin(),
                   [](Role role) { return to_string(role); });
    table.allow_only(words);
    std::vector<RoleName> names;
    for (const Role role : all_roles) {
        const std::optional<Setting> list = table.find(to_string(role));
        if (!list) continue;
        for (const Setting& item : list->items()) names.push_back({role, item.text()});
    }
    return names;
}

std::vector<PrefabSettings> read_prefab_tables(const Setting& table) {
    std::vector<PrefabSettings> prefabs;
    for (const Setting& prefab : table.members()) {
        for (const Setting& component : prefab.members()) {
            if (component.value->type == PropertyType::members) continue;
            throw component.error(
                fmt::format("\"{}\" must be in a component's table, such as [{}.COMPONENT]",
                            component.value->name, prefab.key));
        }
        prefabs.push_back({prefab.value->name, prefab.value->members, prefab.value->line});
    }
    return prefabs;
}

RewindSettings read_rewind(const Setting& table) {
    table.allow_only(std::array<std::string_view, 3>{"enabled", "seconds", "budget_mb"});
    RewindSettings rewind{.enabled = true};
    if (const auto enabled = table.find("enabled")) rewind.enabled = enabled->flag();
    if (const auto seconds = table.find("seconds")) rewind.seconds = seconds->number(0.1, 3600);
    if (const auto budget = table.find("budget_mb")) {
        rewind.budget_bytes = static_cast<std::size_t>(budget->number(0.1, 4000) * (1 << 20));
    }
    return rewind;
}

void read_waking(const Setting& table, GameSettings& settings) {
    table.allow_only(std::array<std::string_view, 2>{"near", "margin"});
    if (const auto margin = table.find("margin")) settings.wake_margin = margin->number(0, 100'000);
    const std::optional<Setting> near = table.find("near");
    if (!near) return;
    constexpr std::array<std::string_view, 3> words{"camera", "player", "everywhere"};
    const auto* word = std::find(words.begin(), words.end(), near->text());
    if (word == words.end()) throw near->mismatch(R"("camera", "player" or "everywhere")");
    settings.wake_near = static_cast<WakeNear>(word - words.begin());
}

void read_terrain(const Setting& top, TerrainSettings& terrain) {
    if (const auto table = top.find("terrain")) {
        table->allow_only(terrain_keys);
        for (const Setting& key : table->members()) set_terrain_key(terrain, *key.value, *top.file);
    }
    read_materials(terrain, top.value->members, *top.file);
}

void read_controls(const Setting& top, GameSettings& settings) {
    if (const auto actions = top.find("actions")) {
        for (const Setting& item : actions->items()) {
            const std::string& name = item.text();
            item.here([&] { return settings.actions.add(name); });
        }
    }
    if (const auto table = top.find("bindings")) {
        std::vector<Problem> problems;
        read_binding_tables(*table, settings.actions, settings.bindings, problems);
        if (!problems.empty()) throw Error(problems.front());
    }
}

/// A line that is added at the end of the file falls into its last table.
void refuse_stray_top_settings(const Setting& top) {
    for (const Setting& table : top.members()) {
        const bool has_own_names = table.key == "tuning" || table.key == "bindings" ||
                                   table.key == "prefabs" || table.key == "materials";
        if (has_own_names || table.value->type != PropertyType::members) continue;
        for (const std::string_view name : {"version", "name", "title", "levels"}) {
            const std::optional<Setting> stray = table.find(name);
            if (!stray) continue;
            throw stray->error(
                fmt::format(R"("{}" is under [{}]; move it to the top, above the first table)",
                            name, table.key));
        }
    }
}

}  // namespace

GameSettings load_settings(const std::filesystem::path& file, ActionNames actions) {
    const Property whole{.type = PropertyType::members, .members = read_toml(file)};
    const Setting top{&whole, &file};
    // First, since a newer format may have keys that this one lacks.
    if (const auto version = top.find("version")) check_settings_version(*version);
    top.allow_only(top_settings);
    refuse_stray_top_settings(top);

    GameSettings settings{.file = file, .name = name_from_folder(file)};
    if (const auto name = top.find("name")) {
        settings.name = name->text();
        if (!is_folder_name(settings.name)) {
            throw name->mismatch("fit to name a folder (what players see goes in title)");
        }
    }
    const std::optional<Setting> title = top.find("title");
    settings.title = title ? title->text() : settings.name;
    if (const auto levels = top.find("levels")) {
        for (const Setting& item : levels->items()) {
            if (item.text().empty()) throw item.mismatch("the path of a level");
            settings.levels.push_back(follow_link(file, item.text()));
        }
    }
    settings.actions = std::move(actions);
    read_controls(top, settings);
    read_terrain(top, settings.terrain);
    if (const auto table = top.find("display")) settings.display = read_display(*table);
    if (const auto table = top.find("theme")) settings.theme = read_theme(*table);
    if (const auto table = top.find("roles")) settings.roles = read_role_names(*table);
    if (const auto table = top.find("prefabs")) settings.prefabs = read_prefab_tables(*table);
    if (const auto table = top.find("rewind")) settings.rewind = read_rewind(*table);
    if (const auto table = top.find("sound")) settings.sound = read_sound_settings(*table);
    if (const auto table = top.find("streaming")) settings.streaming = read_streaming(*table);
    if (const auto table = top.find("wake")) read_waking(*table, settings);
    if (const auto table = top.find("tuning")) {
        for (const Setting& value : table->members()) settings.tuning.push_back(*value.value);
    }
    return settings;
}

}  // namespace sw
