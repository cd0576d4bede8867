#pragma once

#include <optional>
#include <string>

#include "scrollwork/app/scene.hpp"
#include "scrollwork/platform/window.hpp"

#include "app/progress.hpp"

namespace sw {

/// What the player has set in the options. No replay holds it, so no tick's result depends on it.
class Preferences {
public:
    /// Reads them from the saves, and gives the director its volumes.
    Preferences(Progress& progress, Director& director);

    [[nodiscard]] bool full_screen() const { return is_full_.value_or(values_.full_screen); }
    void switch_full_screen();
    /// Once a frame: the window follows the preference, and the preference the window's own keys.
    void agree_with(Window& window);
    /// Writes them, if they have changed or the last write failed.
    void keep();

private:
    struct Values {
        Volumes volumes;
        bool full_screen = false;

        void fields(Fields& list);
    };

    Progress& progress_;
    Director& director_;
    Blackboard board_;
    Values& values_ = board_.host<Values>();
    std::string as_read_;  // Empty once they have changed.
    bool must_tell_window_ = false;
    std::optional<bool> is_full_;  // As the window last was, which `--full-screen` can decide.
};

}  // namespace sw
