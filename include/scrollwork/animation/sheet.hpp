#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// One picture of a sheet.
struct SheetFrame {
    Rect area;        ///< In the sheet's image.
    Point trim;       ///< Where `area` lies in the whole frame, if blank edges were cut off.
    Point full_size;  ///< Before any trimming.
};

/// A named run of frames.
struct Clip {
    struct Step {
        int frame = 0;  ///< Index into the sheet's frames.
        int duration_ms = 100;
    };

    std::string name;
    std::vector<Step> steps;
    bool loops = true;  ///< Otherwise it stays on its last frame.

    /// Of one pass.
    [[nodiscard]] double duration_seconds() const;
    /// The frame that shows `seconds` after the start. Before the start that is the first one, and
    /// with no steps it is 0.
    [[nodiscard]] int frame_at(double seconds) const;
};

/// An image cut into frames, and the animations made from them.
struct Sheet {
    std::filesystem::path image;
    std::vector<SheetFrame> frames;
    std::vector<Clip> clips;

    /// Throws if there is none of that name, suggesting the nearest.
    [[nodiscard]] const Clip& clip(std::string_view name) const;
};

/// Reads the JSON that Aseprite exports beside a sheet. Each tag becomes a clip, which loops unless
/// the tag has a repeat count. A sheet with no tags gets one clip of all frames, named "all".
[[nodiscard]] Sheet load_sheet(const std::filesystem::path& json_file);

/// Cuts an image into equal frames, in reading order, leaving out what is over at the edges. Add
/// clips to it as needed.
[[nodiscard]] Sheet grid_sheet(const std::filesystem::path& image, Point frame_size);

}  // namespace sw
