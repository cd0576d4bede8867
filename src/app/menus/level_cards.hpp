#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "scrollwork/gfx/renderer.hpp"

#include "app/settings.hpp"

namespace sw {

/// What the level select shows of a level.
struct LevelCard {
    std::string title;  ///< Empty if it has none.
    Picture preview;
};

/// Makes each level's card when it is first wanted, between frames, and keeps it.
class LevelCards {
public:
    LevelCards(Renderer& renderer, const StreamSettings& streaming)
        : renderer_(renderer), streaming_(streaming) {}

    /// `size` is in logical pixels. A level that cannot be read is reported, and gets a blank card.
    [[nodiscard]] const LevelCard& card(const GameSettings& settings, std::size_t index,
                                        Point size);
    /// A white padlock.
    [[nodiscard]] Picture lock(int side);

    double density = 1;  ///< Texels for each logical pixel.

private:
    [[nodiscard]] Image look_at(const Level& level, const Display& display);

    Renderer& renderer_;
    const StreamSettings& streaming_;
    std::map<std::filesystem::path, LevelCard> cards_;
    Picture lock_;
};

}  // namespace sw
