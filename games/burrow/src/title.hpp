#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "scrollwork/animation/sheet.hpp"
#include "scrollwork/gfx/canvas.hpp"

namespace burrow {

/// The scene behind the title and the level select: a crew trudges through a gallery at dusk.
class Title {
public:
    Title() = default;
    Title(sw::Pictures& pictures, const std::filesystem::path& folder);

    void draw(sw::Canvas& canvas, double seconds) const;

private:
    /// One clip of a sheet.
    struct Loop {
        Loop() = default;
        Loop(sw::Pictures& pictures, const std::filesystem::path& file, std::string_view name);
        [[nodiscard]] sw::Picture at(double seconds) const;

        sw::Clip clip;
        std::vector<sw::Picture> frames;
    };

    sw::Picture sky_, clouds_, land_;
    Loop wheel_, lantern_, beam_;
    std::vector<Loop> miners_;
};

}  // namespace burrow
