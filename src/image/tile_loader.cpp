#include "image/tile_loader.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace sw {
namespace {

/// Linux lets a thread that wakes take the core of the one that woke it, which would put the
/// decoding into the frame. A batch thread waits its turn, and still gets its full share.
void never_preempt() {
#ifdef __linux__
    const sched_param none{};
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &none);
#endif
}

}  // namespace

TileLoader::TileLoader(int workers, TexelOrder order)
    : order_(order),
      jobs_(max_requests),
      own_request_(std::make_unique<Request>()),
      workspaces_(1 + workers) {
    workers_.reserve(workers);
    try {
        for (int i = 1; i <= workers; ++i)
            workers_.emplace_back([this, i] { work(workspaces_[i]); });
    } catch (const std::system_error&) {
        // Those that did start take all the jobs, or else the owner does.
    }
}

TileLoader::~TileLoader() {
    stopping_ = true;
    ++news_;
    news_.notify_all();
    for (std::thread& worker : workers_) worker.join();
}

int TileLoader::ask_for(std::span<const TileKey> keys) {
    keys = keys.first(std::min<std::size_t>(keys.size(), max_requests));
    std::array<bool, max_requests> asked{};
    int withdrawn = 0;
    for (Job& job : jobs_) {
        if (job.state == State::free) continue;
        const auto rank = std::find(keys.begin(), keys.end(), job.request.key) - keys.begin();
        job.rank.store(static_cast<int>(rank), std::memory_order_relaxed);
        State queued = State::queued;
        if (rank < std::ssize(keys)) {
            asked[rank] = true;
        } else if (job.state.compare_exchange_strong(queued, State::free)) {
            ++withdrawn;
        }
    }

    // The first free buffers are the likeliest to be in the processor's cache.
    auto job = jobs_.begin();
    bool added = false;
    for (int rank = 0; rank < std::ssize(keys); ++rank) {
        if (asked[rank]) continue;
        job = std::find_if(job, jobs_.end(), [](const Job& j) { return j.state == State::free; });
        if (job == jobs_.end()) break;
        job->request.key = keys[rank];
        job->rank.store(rank, std::memory_order_relaxed);
        job->state = State::queued;
        added = true;
    }
    if (added) {
        ++news_;
        news_.notify_all();
    }
    return withdrawn;
}

TileLoader::Job* TileLoader::most_urgent(State state) {
    Job* best = nullptr;
    for (Job& job : jobs_) {
        if (job.state == state && (best == nullptr || job.rank < best->rank)) best = &job;
    }
    return best;
}

const TileLoader::Request* TileLoader::next_done() {
    if (workers_.empty()) run_one(workspaces_.front());
    Job* job = most_urgent(State::done);
    if (job == nullptr) return nullptr;
    job->state = State::free;  // Only the owner takes a free job, so its pixels stay for now.
    return &job->request;
}

const TileLoader::Request& TileLoader::load_now(TileKey key) {
    Request& request = *own_request_;
    request.key = key;
    request.intact = key.source->read(key.tile, workspaces_.front(), request.pixels, order_);
    return request;
}

bool TileLoader::run_one(TileWorkspace& workspace) {
    Job* job = most_urgent(State::queued);
    if (job == nullptr) return false;
    if (State queued = State::queued; job->state.compare_exchange_strong(queued, State::working)) {
        auto& [key, intact, pixels] = job->request;
        intact = key.source->read(key.tile, workspace, pixels, order_);
        job->state = State::done;
    }
    return true;
}

void TileLoader::work(TileWorkspace& workspace) {
    never_preempt();
    for (std::uint32_t seen = news_; !stopping_; seen = news_) {
        if (!run_one(workspace)) news_.wait(seen);
    }
}

}  // namespace sw
