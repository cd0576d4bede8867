#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <thread>
#include <vector>

#include "image/tile_source.hpp"

namespace sw {

/// Decodes tiles on worker threads into a fixed set of buffers. Its owner shares no lock with them,
/// so it cannot be held up by one that the system has put aside. Nothing here allocates after
/// set-up.
class TileLoader {
public:
    static constexpr int max_requests = 24;

    struct Request {
        TileKey key;
        bool intact = false;
        TilePixels pixels;
    };

    /// With no workers, or where none can be started, `next_done` does the work.
    TileLoader(int workers, TexelOrder order);
    TileLoader(const TileLoader&) = delete;
    TileLoader& operator=(const TileLoader&) = delete;
    ~TileLoader();

    /// Replaces the queue, most urgent first. Returns how many requests it withdrew unread.
    int ask_for(std::span<const TileKey> keys);
    /// The most urgent tile that is decoded, or null. It lasts until the next call of any kind.
    [[nodiscard]] const Request* next_done();
    /// Decodes a tile on this thread. It lasts as long.
    [[nodiscard]] const Request& load_now(TileKey key);

private:
    /// The owner has a job that is free or done, and whoever moves it on from queued has it next.
    enum class State : std::uint8_t { free, queued, working, done };
    struct Job {
        std::atomic<State> state = State::free;
        std::atomic<int> rank = 0;  ///< Lower is more urgent.
        Request request;
    };

    [[nodiscard]] Job* most_urgent(State state);
    /// Returns whether a job was queued.
    bool run_one(TileWorkspace& workspace);
    void work(TileWorkspace& workspace);

    TexelOrder order_;
    std::vector<Job> jobs_;
    std::unique_ptr<Request> own_request_;
    std::vector<TileWorkspace> workspaces_;  // The owner's, and one for each worker.
    std::atomic<std::uint32_t> news_ = 0;    // Changes when there is more to do.
    std::atomic<bool> stopping_ = false;
    std::vector<std::thread> workers_;
};

}  // namespace sw
