#pragma once

#include <optional>
#include <span>
#include <vector>

#include "scrollwork/gfx/pictures.hpp"
#include "scrollwork/level/tileset.hpp"

namespace sw {

/// Parts of one image that are wanted as pictures.
struct ImageRequest {
    const ImageLink* image = nullptr;
    std::vector<Rect> areas;
    Point copies{1, 1};  ///< The image is first repeated this many times across and down.

    std::vector<Picture> pictures;  ///< One for each area; blank ones if there is a `failure`.
    std::optional<Problem> failure;
};

/// Puts a level's images in the atlas, and holds them there for as long as it lasts.
class LevelImages {
public:
    explicit LevelImages(Atlas& atlas) : atlas_(atlas) {}
    LevelImages(const LevelImages&) = delete;
    LevelImages& operator=(const LevelImages&) = delete;
    ~LevelImages();

    [[nodiscard]] Atlas& atlas() { return atlas_; }
    /// Decodes, on all cores, the images that are not cached yet.
    void load(std::span<ImageRequest> requests);

private:
    Atlas& atlas_;
    std::vector<Picture> held_;
};

}  // namespace sw
