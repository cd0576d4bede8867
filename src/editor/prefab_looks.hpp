#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "scrollwork/stage/rules.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

#include "view/draft.hpp"
#include "view/rig_art.hpp"

namespace sw::editor {

/// Shows objects as the entities that they will become look before the first tick: as a sprite, a
/// skinned mesh, or a group of collectibles.
class PrefabLooks {
public:
    /// Assets are relative to `folder`, and `tile_picture` gives what a gid shows now.
    PrefabLooks(const Level& level, const Rules& rules, Pictures& pictures,
                const std::filesystem::path& folder,
                std::function<Picture(std::uint32_t)> tile_picture);

    /// Empty if the object's own tile or outline is all there is to show. It must outlive the look.
    [[nodiscard]] std::optional<DraftLook> look_of(const Object& object);
    /// Blank unless its look is an image or a sheet.
    [[nodiscard]] Picture picture_of(const Prefab& prefab);

    std::vector<Problem> problems;

private:
    struct Dressed;
    /// It has neither if its file is broken.
    struct Art {
        std::optional<SpriteSheet> sheet;
        std::optional<RigArt> rig;
    };

    [[nodiscard]] Dressed dress(const Object& object, const Prefab& prefab) const;
    [[nodiscard]] Art& art_of(Asset image);
    [[nodiscard]] Picture first_frame(const Look& look);
    /// One sprite or item, whose size is `size` if it is a tile.
    void draw(Canvas& canvas, const Dressed& dressed, Sprite sprite, Vec2 size);

    const Level& level_;
    const Rules& rules_;
    Pictures& pictures_;
    std::filesystem::path folder_;
    std::function<Picture(std::uint32_t)> tile_picture_;
    std::map<std::uint64_t, Art> art_;  // By the asset's id.
};

}  // namespace sw::editor
