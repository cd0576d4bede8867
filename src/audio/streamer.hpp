#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "scrollwork/core/handles.hpp"

#include "audio/decks.hpp"
#include "audio/playlist.hpp"

namespace sw::audio {

/// What music should play.
struct Tune {
    Asset file;  ///< A track, a folder of them, or none.
    double volume = 1;
    double fade_seconds = 1;
    bool loop = true;
    int take = 0;  ///< Music that is playing starts again only if this differs.
};

/// Decodes music ahead of the audio thread. Its functions are for the game's thread.
class Streamer {
public:
    /// `folder` is what files are relative to. Where no thread is wanted or can be had, `pump`
    /// does the work.
    Streamer(Decks& decks, std::filesystem::path folder, int rate, bool threaded);
    Streamer(const Streamer&) = delete;
    Streamer& operator=(const Streamer&) = delete;
    ~Streamer();

    /// Neither allocates nor waits for the disk. Of several in quick succession, the last counts.
    void play(const Tune& tune);
    /// Call it in each frame.
    void pump();
    /// The files that have turned out to be missing or broken since the last call.
    [[nodiscard]] std::vector<Problem> take_problems();

private:
    struct Stream {
        std::optional<Playlist> playlist;
        std::vector<Frame> decoded;  // What did not fit into the deck yet.
    };

    void work();
    void turn();
    bool follow(const Tune& tune, std::vector<Problem>& problems);
    void fill(int deck, std::vector<Problem>& problems);

    Decks& decks_;
    std::filesystem::path folder_;
    int rate_;

    // The game thread's own.
    Tune latest_;
    int takes_ = 0;

    // The worker's own.
    std::array<Stream, Decks::count> streams_;
    std::optional<Tune> waiting_;
    int playing_take_ = 0;
    std::optional<int> playing_deck_;

    std::mutex mutex_;  // For what follows, and never held while decoding.
    std::condition_variable wake_;
    std::optional<Tune> asked_;
    std::vector<Problem> problems_;
    bool stopping_ = false;

    std::thread worker_;
};

}  // namespace sw::audio
