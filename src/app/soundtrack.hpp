#pragma once

#include <memory>
#include <set>

#include "scrollwork/app/session.hpp"

#include "app/file_watcher.hpp"
#include "app/notices.hpp"
#include "app/playthrough.hpp"

namespace sw {

class SoundOutput;

/// Makes a playthrough heard. It takes the cues of its level and scenes, and changes nothing else.
class Soundtrack {
public:
    /// Decodes the game's effects, unless the run is silent. A game that has none opens no device
    /// until it asks for a sound.
    Soundtrack(Playthrough& playthrough, const RunSettings& run, Notices& notices);
    Soundtrack(const Soundtrack&) = delete;
    Soundtrack& operator=(const Soundtrack&) = delete;
    ~Soundtrack();

    /// Call it when a level takes over, or with null when there is none.
    void enter(const Level* level);
    /// Call it once the game has started, after each tick, and for what is cued between two.
    void take_cues(bool after_tick);
    /// Call it in each frame, with any steady clock. Reports trouble, and reloads what was saved.
    void poll(double now_seconds);
    /// Ends the recording, and reports the files that a silent run could not have played.
    void finish();

private:
    void open();
    void play(const Sound& sound, bool of_level);
    void load_late(Asset name);
    void ask_for(const Music& music, bool of_level);
    void send_music();
    void follow_level(const Stage* stage);
    void note_unheard(Asset name);
    void reload(const std::filesystem::path& file);
    void report(const Problem& problem);
    void watch(std::span<const std::filesystem::path> files);
    [[nodiscard]] std::filesystem::path file_of(Asset name) const;

    Playthrough& playthrough_;
    Notices& notices_;
    std::filesystem::path folder_;
    std::filesystem::path wav_;
    bool may_open_;
    std::unique_ptr<SoundOutput> output_;  // Null while the run is silent.

    Music music_;
    bool music_is_levels_ = false;
    bool music_changed_ = false;
    int music_take_ = 0;
    Music opening_music_;  // What a restart goes back to.
    bool opening_is_levels_ = false;
    bool level_is_new_ = false;
    bool level_paused_ = false;
    bool has_started_ = false;

    FileWatcher watcher_;
    std::vector<std::filesystem::path> watched_;
    std::set<std::filesystem::path> reported_;
    std::vector<Asset> unheard_;
    int refused_ = 0;
};

}  // namespace sw
