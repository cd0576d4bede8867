// The shapes and settings of edits to a terrain. All lengths are in world pixels.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "scrollwork/collision/line.hpp"
#include "scrollwork/image/image.hpp"
#include "scrollwork/terrain/material.hpp"

namespace sw {

/// A thick line with round ends.
struct Stroke {
    Vec2 from;
    Vec2 to;
    double radius = 0;
};

/// The pixels of an image whose alpha is 128 or more, each as large as a world pixel.
struct Stamp {
    const Image* image = nullptr;
    Vec2 center;
};

/// It covers the ground pixels whose middles lie in it. The points are the corners of a polygon,
/// which is filled by the even-odd rule.
using TerrainShape = std::variant<Circle, Stroke, Box, std::span<const Vec2>, Stamp>;

/// A burnt edge on the solid ground around an edit. No pixel is scorched twice.
struct Rim {
    static constexpr int max_width = 32;  ///< In ground pixels.

    double width = 0;
    Color color{24, 14, 10, 150};  ///< Laid over the ground's own.
};

/// How to carve.
struct Dig {
    int power = 1;                   ///< What is harder than this stays.
    bool liquids = false;            ///< Whether it takes liquids too.
    std::optional<MaterialId> only;  ///< Takes this one, if it has the power, and no other.
    Rim rim;
    double debris = 0;          ///< The share of the removed pixels that fly off, from 0 to 1.
    double debris_speed = 120;  ///< px/s, at most.
};

/// How to fill.
struct Fill {
    MaterialId material = MaterialId::soft;
    std::optional<Color> color;  ///< By default a stamp's colours, or else the material's.
    Rim rim;
};

/// The cue that loose matter has met what changes it. In a tick, a zone has one for each material.
struct Reaction {
    Vec2 position;                          ///< Of one of the pixels.
    MaterialId material = MaterialId::air;  ///< What that one was.
    int pixels = 0;
};

}  // namespace sw
