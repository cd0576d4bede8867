#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "editor/level_file.hpp"

namespace sw::editor {

/// A copy of the work for another thread. A large level takes longer than a frame to copy, so it is
/// made in slices, between which the work must not change.
class WorkCopy {
public:
    struct Pixels {
        std::filesystem::path file;
        Point size;
        std::vector<Color> colors;
    };

    explicit WorkCopy(const Work& work);

    /// Whether the work is as it was when this copy began.
    [[nodiscard]] bool is_of(const Work& work) const;
    /// Copies about this many more bytes. Returns whether the copy is whole.
    bool advance(const Work& work, std::int64_t bytes);

    /// Once it is whole, these take what it holds. The level is finished as the work asked.
    [[nodiscard]] Level take_level();
    [[nodiscard]] std::vector<RecoveredImage> take_images();

private:
    bool copy_tilesets(const std::vector<Tileset>& from);
    bool copy_layers(const std::vector<Layer>& from, std::vector<Layer>& to, std::size_t& number);
    bool copy_cells(const TilePlane& from, TilePlane& to);
    bool copy_objects(const std::vector<Object>& from, std::vector<Object>& to);
    bool copy_images(const std::vector<UnsavedImage>& from);

    const Level* source_;  // Only compared.
    std::uint64_t revision_;
    Level level_;
    std::vector<Pixels> images_;
    std::function<void(Level&)> finish_;
    std::size_t layers_done_ = 0;
    std::size_t chunks_done_ = 0;  // Of the layer after those.
    std::int64_t budget_ = 0;
};

}  // namespace sw::editor
