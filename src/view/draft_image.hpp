#pragma once

#include <vector>

#include "gfx/draw_list.hpp"

namespace sw {

/// Draws an image that is being painted on. A piece goes to the atlas when it shows and has
/// changed.
class DraftImage {
public:
    /// Both must outlive it.
    DraftImage(const Image& pixels, Atlas& atlas);
    DraftImage(const DraftImage&) = delete;
    DraftImage& operator=(const DraftImage&) = delete;
    ~DraftImage();

    /// It does nothing unless those pixels are its own.
    void repaint(const Image& pixels, Rect area);
    void draw(DrawList& list, Vec2 offset, Color tint);

private:
    struct Piece {
        Picture picture;  ///< None until it has shown something.
        bool stale = true;
    };

    void upload(Piece& piece, Rect area);

    const Image& pixels_;
    Atlas& atlas_;
    std::vector<Piece> pieces_;
};

}  // namespace sw
