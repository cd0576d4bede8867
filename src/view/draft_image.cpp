#include "view/draft_image.hpp"

#include <algorithm>

#include "view/level_images.hpp"

namespace sw {

DraftImage::DraftImage(const Image& pixels, Atlas& atlas) : pixels_(pixels), atlas_(atlas) {
    for_each_piece(pixels.size(), to_box(pixels.area()),
                   [&](std::size_t, Vec2) { pieces_.emplace_back(); });
}

DraftImage::~DraftImage() {
    for (const Piece& piece : pieces_) atlas_.release(piece.picture);
}

void DraftImage::repaint(const Image& pixels, Rect area) {
    if (&pixels != &pixels_) return;
    for_each_piece(pixels_.size(), to_box(area),
                   [&](std::size_t number, Vec2) { pieces_[number].stale = true; });
}

void DraftImage::upload(Piece& piece, Rect area) {
    piece.stale = false;
    for (int y = area.y; piece.picture == Picture{}; ++y) {
        if (y == area.bottom()) return;
        const std::span<const Color> row = pixels_.row(y).subspan(area.x, area.width);
        if (std::any_of(row.begin(), row.end(), [](Color color) { return color.a != 0; })) {
            piece.picture = atlas_.reserve(area.size());
        }
    }
    const AtlasPlace& place = atlas_.placement(piece.picture);
    atlas_.page(place.page).paint(place.texels, pixels_, area.corner());
}

void DraftImage::draw(DrawList& list, Vec2 offset, Color tint) {
    for_each_piece(pixels_.size(), list.visible() + -offset, [&](std::size_t number, Vec2 corner) {
        Piece& piece = pieces_[number];
        const Point first = floor_to_point(corner);
        if (piece.stale) {
            upload(piece,
                   intersection({first.x, first.y, image_piece, image_piece}, pixels_.area()));
        }
        list.add(piece.picture, Transform::translation(offset + corner), tint, offset + corner);
    });
}

}  // namespace sw
