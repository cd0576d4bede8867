#pragma once

#include <array>
#include <optional>

#include "scrollwork/image/image.hpp"

#include "gfx/texture.hpp"
#include "image/packer.hpp"

namespace sw {

/// One texture of packed pictures, which grows as it fills. Each picture has a border that repeats
/// its edge, so that no filter reads a neighbour. The pixels are kept in memory too, for growing.
class AtlasPage {
public:
    static constexpr int border = 1;

    explicit AtlasPage(Device& device);

    /// Finds room for a picture and its border, and returns where the picture goes.
    [[nodiscard]] std::optional<Rect> place(Point size);
    /// Fills a placed area from the pixels of `image` that start at `from`.
    void paint(Rect area, const Image& image, Point from);
    /// The same for a part of a placed area, which gets no border.
    void paint_part(Rect area, const Image& image, Point from);
    /// Fills a placed area from another page.
    void copy(Rect area, AtlasPage& page, Point from);
    /// Fills an area, with no border, with white of the given alphas.
    void paint_white(Rect area, std::span<const std::uint8_t> alphas);
    void clear(Rect area);

    [[nodiscard]] Point size() const { return packer_.size(); }
    /// Brings the texture up to date, and binds it.
    void bind(bool smooth);

private:
    bool grow();
    /// Put off until the pixels are used, so that a page that doubles many times is moved once.
    void grow_pixels();
    void paint_border(Rect area);
    void note_change(Rect area);

    Device& device_;
    Image pixels_;  // Premultiplied, in the device's byte order.
    Packer packer_;
    Rect used_;  // Around all that has been placed. Nothing else is uploaded.
    Texture texture_;
    // Several, since pictures that change in one frame may lie at opposite corners.
    std::array<Rect, 4> changed_;
};

}  // namespace sw
