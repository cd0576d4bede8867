#include "audio/streamer.hpp"

#include <chrono>
#include <system_error>
#include <utility>

#include "scrollwork/core/files.hpp"

namespace sw::audio {

Streamer::Streamer(Decks& decks, std::filesystem::path folder, int rate, bool threaded)
    : decks_(decks), folder_(std::move(folder)), rate_(rate) {
    try {
        if (threaded) worker_ = std::thread([this] { work(); });
    } catch (const std::system_error&) {
        // `pump` does the work.
    }
}

Streamer::~Streamer() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    if (worker_.joinable()) worker_.join();
}

void Streamer::play(const Tune& tune) {
    // Counted here, since the worker may never see a silence between two calls for one track.
    if (tune.file != latest_.file || tune.take != latest_.take) ++takes_;
    latest_ = tune;
    {
        const std::lock_guard lock(mutex_);
        asked_ = tune;
        asked_->take = takes_;
    }
    wake_.notify_one();
}

void Streamer::pump() {
    if (!worker_.joinable()) turn();
}

std::vector<Problem> Streamer::take_problems() {
    const std::lock_guard lock(mutex_);
    return std::exchange(problems_, {});
}

void Streamer::work() {
    // The audio thread may not lock, and so cannot say when it has made room.
    constexpr std::chrono::milliseconds between_turns{40};
    for (;;) {
        turn();
        std::unique_lock lock(mutex_);
        wake_.wait_for(lock, between_turns, [this] { return stopping_ || asked_; });
        if (stopping_) return;
    }
}

void Streamer::turn() {
    if (const std::lock_guard lock(mutex_); asked_) waiting_ = std::exchange(asked_, std::nullopt);
    std::vector<Problem> problems;
    if (waiting_ && follow(*waiting_, problems)) waiting_.reset();
    for (int deck = 0; deck < Decks::count; ++deck) {
        if (decks_.is_taken(deck)) {
            fill(deck, problems);
        } else {
            streams_[deck] = {};
        }
    }
    const std::lock_guard lock(mutex_);
    problems_.insert(problems_.end(), problems.begin(), problems.end());
}

bool Streamer::follow(const Tune& tune, std::vector<Problem>& problems) {
    if (!decks_.can_fade()) return false;
    if (tune.file.empty()) {
        playing_deck_.reset();
    } else if (tune.take != playing_take_) {
        const std::optional<int> deck = decks_.take_free();
        if (!deck) return false;
        streams_[*deck] = {};
        try {
            const std::filesystem::path music = folder_ / to_path(tune.file.view());
            streams_[*deck].playlist.emplace(tracks_of(music.lexically_normal()), tune.loop, rate_);
        } catch (const Error& error) {
            problems.push_back(error.problem());
        }
        fill(*deck, problems);
        playing_deck_ = deck;
    }
    playing_take_ = tune.take;
    decks_.fade_to(playing_deck_, tune.volume, tune.fade_seconds);
    return true;
}

void Streamer::fill(int deck, std::vector<Problem>& problems) {
    auto& [playlist, decoded] = streams_[deck];
    Ring<Frame>& frames = decks_.frames(deck);
    // A little at a time, so that new music starts soon and an inline turn is short.
    const std::size_t wanted = std::min<std::size_t>(frames.room(), rate_ / 4);
    while (playlist && decoded.size() < wanted) {
        if (!playlist->read(decoded, problems)) playlist.reset();
    }
    const auto taken = static_cast<std::ptrdiff_t>(frames.push(decoded));
    decoded.erase(decoded.begin(), decoded.begin() + taken);
}

}  // namespace sw::audio
