#pragma once

#include "app/file_watcher.hpp"
#include "app/presenter.hpp"

namespace sw {

/// Reloads game.toml, the level and the images when they are saved. If one is broken, it shows why
/// and changes nothing.
class Reloader {
public:
    Reloader(const Game& game, Playthrough& playthrough, Presenter& presenter, Notices& notices)
        : game_(game), playthrough_(playthrough), presenter_(presenter), notices_(notices) {}

    /// Call it when another level has taken over.
    void watch_afresh() { stale_list_ = true; }
    /// Takes the files as they now are for those that the game runs on.
    void forget_changes() {
        watcher_.watch({});
        watch();
    }
    /// Returns whether anything was reloaded. It calls `before_change` ahead of a reload that can
    /// change the simulation.
    bool poll(double now_seconds, const std::function<void()>& before_change);

private:
    struct Changes {
        bool settings = false;
        bool level = false;
        bool art = false;
    };

    void reload(const std::function<void()>& before_change);
    void watch();

    const Game& game_;
    Playthrough& playthrough_;
    Presenter& presenter_;
    Notices& notices_;
    FileWatcher watcher_;
    bool stale_list_ = true;
    std::size_t art_watched_ = 0;
    Changes changed_;  // Since the last good reload.
    std::filesystem::path at_fault_;
};

}  // namespace sw
