#pragma once

#include <memory>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/kit/skinned.hpp"

#include "animation/rig.hpp"

namespace sw {

/// A skinned mesh that is ready to draw. Its triangles join the batch of sprites.
class RigArt {
public:
    RigArt(Pictures& pictures, const std::filesystem::path& file);
    RigArt(const RigArt&) = delete;
    RigArt& operator=(const RigArt&) = delete;
    ~RigArt();

    [[nodiscard]] const animation::Rig& rig() const { return rig_; }
    /// Its origin goes where `sprite` stands, whose picture and anchor are not used. `tick` is the
    /// latest, of which `fraction` has passed, and `skinned` may be null.
    void draw(Canvas& canvas, const Sprite& sprite, const Look& look, const Skinned* skinned,
              std::int64_t tick, double fraction);

private:
    Pictures& pictures_;
    std::weak_ptr<const void> pictures_alive_;
    animation::Rig rig_;
    animation::Poser poser_{rig_};
    std::vector<Picture> textures_;
};

}  // namespace sw
