#pragma once

#include <vector>

#include "app/tool.hpp"

namespace sw {

/// A session's tools, from the lowest to the one on top.
class ToolRack {
public:
    void fill(Workshop& workshop);

    /// Returns whether the event is to be kept from the game.
    bool handle(const Event& event);
    void update(double seconds);
    [[nodiscard]] bool pauses_game() const;
    [[nodiscard]] bool hides_game() const;
    bool may_quit();
    int draw(Point window_pixels);

private:
    std::vector<std::unique_ptr<Tool>> tools_;
};

}  // namespace sw
