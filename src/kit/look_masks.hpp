#pragma once

#include <unordered_map>
#include <vector>

#include "scrollwork/animation/sheet.hpp"
#include "scrollwork/image/image.hpp"

#include "kit/silhouette.hpp"
#include "stage/annex.hpp"

namespace sw {

/// The masks of the pictures that a stage's entities show.
class LookMasks final : public Annex {
public:
    /// Throws unless `add_pixel_touch` gave the stage one.
    [[nodiscard]] static LookMasks& of(const Stage& stage);

    /// Reads the images that the entities and the prefabs start with.
    LookMasks(Memory& memory, const Stage& stage);

    /// Of an entity that has a `Placement`.
    [[nodiscard]] Silhouette silhouette(Entity entity, Vec2 offset = {});
    /// Of a clip's first frame. Throws if the image cannot be read.
    [[nodiscard]] const PixelMask& first_frame(Asset image, Text clip);

private:
    struct Frame {
        PixelMask plain;
        PixelMask mirrored;
    };
    struct Art {
        Sheet sheet;
        std::vector<Text> clip_names;
        std::vector<Frame> frames;

        [[nodiscard]] const Frame& at(Text clip, double seconds) const;
    };

    const Art& art_of(Asset image);
    const Frame* tile_frame(std::uint32_t gid);
    const Frame* frame_of(const Look& look);

    const Stage& stage_;
    std::unordered_map<std::uint64_t, Art> arts_;
    std::unordered_map<std::uint32_t, Frame> tiles_;
    std::unordered_map<const ImageLink*, Image> tile_images_;  // Only while loading.
};

}  // namespace sw
