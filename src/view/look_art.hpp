#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "scrollwork/stage/stage.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

namespace sw {

/// The sheets behind the images that looks name. A plain image is a sheet of one frame.
class LookArt {
public:
    LookArt(const Stage& stage, Pictures& pictures) : stage_(stage), pictures_(pictures) {}

    /// Throws if the file cannot be read.
    void load(Asset image);
    /// The same, for an image that has not failed before.
    [[nodiscard]] const SpriteSheet& sheet_of(Asset image);
    /// Loads it if need be. One that cannot be read is blank, and is added to `problems` once.
    [[nodiscard]] Picture picture(const Look& look, double tick);

    std::vector<std::filesystem::path> files;
    std::vector<Problem> problems;

private:
    const Stage& stage_;
    Pictures& pictures_;
    std::unordered_map<std::uint64_t, std::unique_ptr<SpriteSheet>> sheets_;  // Null if broken.
};

}  // namespace sw
