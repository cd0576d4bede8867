#pragma once

#include <optional>
#include <span>
#include <vector>

#include "scrollwork/gfx/pictures.hpp"
#include "scrollwork/level/tileset.hpp"

#include "core/chunk_window.hpp"

namespace sw {

inline constexpr int image_piece = 254;  ///< With its border, a power of two.

/// An image of any size is drawn from square pieces, numbered in reading order. Calls
/// `visit(number, corner)` for those that touch `wanted`.
template <class Visit>
void for_each_piece(Point size, Box wanted, Visit&& visit) {
    constexpr Vec2 square{image_piece, image_piece};
    const Rect all = chunks_touching({{}, to_vec(size - Point{1, 1})}, square);
    for_each_point(intersection(chunks_touching(wanted, square), all), [&](Point piece) {
        visit(static_cast<std::size_t>(piece.y) * all.width + piece.x, to_vec(piece) * square);
    });
}

/// Parts of one image that are wanted as pictures.
struct ImageRequest {
    const ImageLink* image = nullptr;
    std::vector<Rect> areas;
    Point copies{1, 1};  ///< The image is first repeated this many times across and down.

    std::vector<Picture> pictures;  ///< One for each area; blank ones if there is a `failure`.
    std::optional<Problem> failure;

    /// Asks for a part of the image, in the pieces of `for_each_piece`.
    void add_pieces(Rect area);
};

/// Puts a level's images in the atlas, and holds them there for as long as it lasts.
class LevelImages {
public:
    explicit LevelImages(Atlas& atlas) : atlas_(atlas) {}
    LevelImages(const LevelImages&) = delete;
    LevelImages& operator=(const LevelImages&) = delete;
    ~LevelImages();

    [[nodiscard]] Atlas& atlas() { return atlas_; }
    /// Decodes, on all cores, the images that are not cached yet.
    void load(std::span<ImageRequest> requests);
    /// A picture made in memory.
    [[nodiscard]] Picture add(const Image& image);

private:
    Atlas& atlas_;
    std::vector<Picture> held_;
};

}  // namespace sw
