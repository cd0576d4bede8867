#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "scrollwork/gfx/effects.hpp"
#include "scrollwork/stage/stage.hpp"
#include "scrollwork/view/level_view.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

#include "view/rig_art.hpp"

namespace sw {

/// The sheets, meshes and shaders that looks name. A plain image is a sheet of one frame.
class LookArt {
public:
    LookArt(const Stage& stage, Pictures& pictures) : stage_(stage), pictures_(pictures) {}

    /// Throws if the file cannot be read.
    void load(Asset image);
    /// The same, for an image that has not failed before.
    [[nodiscard]] const SpriteSheet& sheet_of(Asset image);
    /// Loads it if need be. One that cannot be read is blank, and is added to `problems` once.
    [[nodiscard]] Picture picture(const Look& look, double tick);
    /// Null unless that is a mesh, and has been loaded.
    [[nodiscard]] RigArt* rig(Asset image) const;
    /// What a look shows, standing on (0, 0). A tile is stretched to `size`, if that is given.
    [[nodiscard]] Sprite sprite(const Look& look, const Placement& placement, const Vec2* size,
                                const LevelView& level, double tick);
    /// Throws if the file cannot be read or compiled.
    void load_shader(Asset file);
    /// As `picture` does. One that is broken changes nothing.
    [[nodiscard]] Shader shader(Asset file);

    std::vector<std::filesystem::path> files;
    std::vector<Problem> problems;

private:
    const Stage& stage_;
    Pictures& pictures_;
    std::unordered_map<std::uint64_t, std::unique_ptr<SpriteSheet>> sheets_;  // Null if it is none.
    std::unordered_map<std::uint64_t, std::unique_ptr<RigArt>> rigs_;
    std::unordered_map<std::uint64_t, Shader> shaders_;
};

}  // namespace sw
