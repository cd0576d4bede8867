#include "app/preferences.hpp"

#include <utility>

namespace sw {

void Preferences::Values::fields(Fields& list) {
    list.rename("preferences");
    list("master_volume", volumes.master, persistent);
    list("music_volume", volumes.music, persistent);
    list("effects_volume", volumes.effects, persistent);
    list("full_screen", full_screen, persistent);
}

Preferences::Preferences(Progress& progress, Director& director)
    : progress_(progress), director_(director) {
    progress.fill_preferences(board_);
    director.set_volumes(values_.volumes);
    as_read_ = board_.save_persistent();
    must_tell_window_ = values_.full_screen;
}

void Preferences::switch_full_screen() {
    is_full_ = values_.full_screen = !full_screen();
    must_tell_window_ = true;
}

void Preferences::agree_with(Window& window) {
    if (window.is_offscreen()) return;
    if (std::exchange(must_tell_window_, false)) window.set_full_screen(values_.full_screen);
    const bool now = window.is_full_screen();
    if (is_full_ && *is_full_ != now) values_.full_screen = now;
    is_full_ = now;
}

void Preferences::keep() {
    values_.volumes = director_.volumes();
    std::string now = board_.save_persistent();
    if (now == as_read_) return;
    as_read_.clear();
    progress_.keep_preferences(std::move(now));
}

}  // namespace sw
