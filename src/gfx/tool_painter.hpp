#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/atlas.hpp"

namespace sw {

/// The triangles of a tool's interface, in the window's pixels.
struct ToolDrawing {
    struct Corner {
        float x = 0;
        float y = 0;
        float u = 0;  ///< From 0 to 1 on the painter's sheet, and in texels on a page of the atlas.
        float v = 0;
        Color color;
    };
    /// Triangles that share a texture and a clipping rectangle.
    struct Batch {
        static constexpr int sheet = -1;

        int page = sheet;
        bool smooth = true;
        Rect clip;
        int first = 0;  ///< Among `indices`.
        int count = 0;
    };

    std::vector<Corner> corners;
    std::vector<std::uint32_t> indices;  ///< Three for each triangle.
    std::vector<Batch> batches;
};

/// Draws a tool's interface on the window, over a frame that has ended and whatever its letterbox.
class ToolPainter {
public:
    explicit ToolPainter(Atlas& atlas);
    ToolPainter(const ToolPainter&) = delete;
    ToolPainter& operator=(const ToolPainter&) = delete;
    ~ToolPainter();

    /// Replaces the sheet of letters and icons, which is white with these alphas.
    void set_sheet(Point size, std::span<const std::uint8_t> alphas);
    void paint(const ToolDrawing& drawing, Point window_pixels);

private:
    /// Returns where the indices start.
    int upload(const ToolDrawing& drawing);

    Atlas& atlas_;
    Device& device_;
    Texture sheet_;
    Texture records_;
    unsigned program_;
    int floats_;
    int ints_;
};

}  // namespace sw
