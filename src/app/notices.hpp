#pragma once

#include <string>

#include "scrollwork/core/error.hpp"

namespace sw {

/// Tells the user of trouble that the game lives through: on standard error, and on the screen.
class Notices {
public:
    /// On standard error alone.
    static void warn(const Problem& problem);
    /// Also on the screen, for some seconds.
    void show(const Problem& problem);
    /// The same, until `clear`.
    void keep(const Problem& problem);
    void clear() { seconds_left_ = 0; }
    void pass(double seconds) { seconds_left_ -= seconds; }

    /// Empty if there is nothing to show.
    [[nodiscard]] std::string_view text() const {
        return seconds_left_ > 0 ? text_ : std::string_view();
    }

private:
    std::string text_;
    double seconds_left_ = 0;
};

}  // namespace sw
