#include "app/sound_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "audio/clip.hpp"
#include "core/quote.hpp"

namespace sw {

SoundSettings read_sound_settings(const Setting& table) {
    table.allow_only(std::array<std::string_view, 2>{"folders", "voices"});
    SoundSettings sound;
    if (const auto voices = table.find("voices")) sound.voices = voices->whole(1, 256);
    const std::optional<Setting> folders = table.find("folders");
    if (!folders) return sound;
    sound.folders.clear();
    for (const Setting& item : folders->items()) {
        std::error_code ignored;
        if (!std::filesystem::is_directory(follow_link(*table.file, item.text()), ignored)) {
            throw item.mismatch("a folder that exists");
        }
        sound.folders.push_back(item.text());
    }
    return sound;
}

Asset asset_of(const std::filesystem::path& file, const std::filesystem::path& folder) {
    if (file.empty()) return {};
    const auto whole = [](const std::filesystem::path& path) {
        return absolute(path).lexically_normal();
    };
    std::string name = to_utf8(whole(file).lexically_proximate(whole(folder / ".")));
    std::replace(name.begin(), name.end(), '\\', '/');
    return {name};
}

std::optional<std::filesystem::path> music_of(const Level& level) {
    const Property* music = find_property(level.properties, "music");
    if (music == nullptr) return std::nullopt;
    if (music->text.empty()) return std::filesystem::path();
    return music->file.empty() ? follow_link(level.file, music->text) : music->file;
}

std::vector<std::filesystem::path> effect_files(const SoundSettings& settings,
                                                const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const std::string& name : settings.folders) {
        const auto more = audio::sound_files_in(follow_link(folder / "game.toml", name));
        files.insert(files.end(), more.begin(), more.end());
    }
    std::sort(files.begin(), files.end());
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
}

namespace {

template <class Work>
void note_failure(std::vector<Problem>& problems, Work work) {
    try {
        work();
    } catch (const Error& error) {
        problems.push_back(error.problem());
    }
}

}  // namespace

std::vector<Problem> check_music(const std::filesystem::path& file_or_folder) {
    std::vector<Problem> problems;
    note_failure(problems, [&] {
        for (const std::filesystem::path& track : audio::tracks_of(file_or_folder)) {
            note_failure(problems, [&] { audio::check_sound_file(track); });
        }
    });
    return problems;
}

std::vector<Problem> check_level_music(const Level& level) {
    const std::optional<std::filesystem::path> music = music_of(level);
    if (!music || music->empty()) return {};
    const Property& property = *find_property(level.properties, "music");
    std::vector<Problem> problems = check_music(*music);
    for (Problem& problem : problems) {
        problem = {{level.file, property.line},
                   fmt::format("the music {} cannot be played: {}", in_quotes(property.text),
                               to_string(problem))};
    }
    return problems;
}

std::vector<Problem> check_game_sounds(const GameSettings& settings) {
    constexpr int usual_rate = 48'000;
    const std::filesystem::path folder = settings.file.parent_path();
    std::vector<Problem> problems;
    for (const std::filesystem::path& file : effect_files(settings.sound, folder)) {
        note_failure(problems, [&] { (void)audio::load_clip(file, usual_rate); });
    }
    for (const std::filesystem::path& file : audio::sound_files_in(folder / "music")) {
        note_failure(problems, [&] { audio::check_sound_file(file); });
    }
    return problems;
}

}  // namespace sw
