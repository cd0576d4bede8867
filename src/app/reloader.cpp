#include "app/reloader.hpp"

#include <algorithm>

#include "app/fingerprint.hpp"

namespace sw {
namespace {

/// Of the settings that a stage is built from. Tuning values apply without a new one.
std::uint64_t stage_fingerprint(GameSettings settings) {
    settings.tuning.clear();
    return settings_fingerprint(settings);
}

/// Whether a file says what is in the level, rather than being one of its pictures.
bool describes(const Level& level, const std::filesystem::path& file) {
    const auto is_it = [&](const auto& part) { return part.file == file; };
    return is_it(level) || level.geometry_file == file ||
           std::any_of(level.tilesets.begin(), level.tilesets.end(), is_it) ||
           std::any_of(level.templates.begin(), level.templates.end(), is_it);
}

}  // namespace

void Reloader::watch() {
    std::vector<std::filesystem::path> files = presenter_.art_files();
    if (const Level* level = playthrough_.live().level.get()) {
        const std::vector<std::filesystem::path> more = level_files(*level);
        files.insert(files.end(), more.begin(), more.end());
    }
    files.push_back(playthrough_.files().settings.file);
    files.push_back(at_fault_);
    std::erase(files, std::filesystem::path());
    watcher_.watch(files);
    stale_list_ = false;
    art_watched_ = presenter_.art_count();
}

bool Reloader::poll(double now_seconds, const std::function<void()>& before_change) {
    if (stale_list_ || art_watched_ != presenter_.art_count()) watch();
    const std::span<const std::filesystem::path* const> changed = watcher_.poll(now_seconds);
    if (changed.empty()) return false;
    const Level* level = playthrough_.live().level.get();
    for (const std::filesystem::path* file : changed) {
        if (*file == playthrough_.files().settings.file) {
            changed_.settings = true;
        } else {
            (level != nullptr && describes(*level, *file) ? changed_.level : changed_.art) = true;
        }
    }
    stale_list_ = true;
    try {
        reload(before_change);
    } catch (const Error& error) {
        notices_.keep(error.problem());
        at_fault_ = error.problem().place.file;
        return false;
    }
    notices_.clear();
    at_fault_.clear();
    changed_ = {};
    return true;
}

void Reloader::reload(const std::function<void()>& before_change) {
    GameFiles files = read_game_files(game_);
    const GameSettings& old = playthrough_.files().settings;
    const Level* running = playthrough_.live().level.get();
    if (running != nullptr && game_.hooks().source.empty()) describe_level(files, *running);
    bool same_stage = stage_fingerprint(files.settings) == stage_fingerprint(old);
    std::shared_ptr<const Level> level;
    if (running != nullptr && (changed_.level || changed_.art || !same_stage)) {
        const bool is_read = files.only_level && files.only_level->file == running->file;
        const std::shared_ptr<const Level>& edited = playthrough_.stand_in;
        if (edited.get() == running) level = edited;
        if (!level) level = is_read ? files.only_level : read_level(running->file, files.settings);
        // An image of another size cuts into other tiles.
        same_stage = same_stage && level_fingerprint(*level) == level_fingerprint(*running);
    }
    if (same_stage && !changed_.level) level.reset();
    if (changed_.art) presenter_.load_game_art();
    if (changed_.art && !level) presenter_.show(playthrough_.stage(), playthrough_.files().rules);
    if (!level && !changed_.settings) return;
    before_change();
    playthrough_.reload(std::move(files), std::move(level), same_stage);
}

}  // namespace sw
