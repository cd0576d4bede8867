#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "scrollwork/stage/stage.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

namespace sw {

/// An Aseprite sheet, or any image as a sheet of one frame.
[[nodiscard]] Sheet read_sheet_or_image(const std::filesystem::path& file);

/// The sheets behind the images that looks name. A plain image is a sheet of one frame.
class LookArt {
public:
    LookArt(const Stage& stage, Pictures& pictures) : stage_(stage), pictures_(pictures) {}

    /// Throws if the file cannot be read.
    void load(Asset image);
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
