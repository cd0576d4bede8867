#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "scrollwork/image/image.hpp"

namespace sw {

class Atlas;
class ShaderLibrary;

/// An image, or a part of one, that is ready to be drawn. The default shows nothing.
struct Picture {
    std::uint32_t index = 0;

    friend constexpr bool operator==(Picture, Picture) = default;
};

/// The part of an image that makes one picture.
struct ImageCut {
    Rect area;
    Point trim;       ///< Where `area` lies in the picture, if its blank edges were cut off.
    Point full_size;  ///< Of the picture; zero means that of `area`.
};

/// The one cache of all that is drawn, packed into as few textures as will hold it.
class Pictures {
public:
    /// Internal: a game uses `Renderer::pictures`.
    Pictures(Atlas& atlas, ShaderLibrary& shaders) : atlas_(atlas), shaders_(shaders) {}

    /// A whole image. A file that is already in the cache is not read again.
    [[nodiscard]] Picture load(const std::filesystem::path& file);
    /// One picture for each cut.
    [[nodiscard]] std::vector<Picture> load(const std::filesystem::path& file,
                                            std::span<const ImageCut> cuts);
    /// A picture made in memory.
    [[nodiscard]] Picture add(const Image& image);
    /// Gives back a picture from `load` or `add`. One that is never given back simply stays.
    void release(Picture picture);

    [[nodiscard]] Vec2 size(Picture picture) const;

    /// Internal, as is the next.
    [[nodiscard]] Atlas& atlas() { return atlas_; }
    [[nodiscard]] ShaderLibrary& shaders() { return shaders_; }

private:
    Atlas& atlas_;
    ShaderLibrary& shaders_;
};

}  // namespace sw
