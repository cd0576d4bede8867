// Kinds of particle, as plain data. docs/particles.md explains each field under its name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Lengths are pixels, times are seconds and angles are degrees.
struct ParticleKind {
    /// Each particle draws its own value from this.
    struct Range {
        double low = 0;
        double high = low;
    };
    enum class Shape : std::uint8_t { square, disc, ring, glow };
    enum class Play : std::uint8_t { life, clip, random };

    std::string name;
    int line = 0;  ///< In the file that describes it.

    Shape shape = Shape::square;
    std::filesystem::path image;
    Point frame_size;
    std::string clip;
    Play play = Play::life;
    std::filesystem::path font;

    Range count{1};
    double rate = 10;
    std::vector<std::string> with;
    Range delay;
    Range life{1};
    Vec2 area;
    bool fills_view = false;
    Range radius;

    Range speed;
    double direction = -90;
    double spread = 360;
    double inherit = 0;
    Vec2 gravity;
    double drag = 0;

    std::optional<Range> size;
    std::vector<double> scale;  ///< These three are steps over its life; none changes nothing.
    std::vector<Color> color;
    std::vector<double> opacity;
    Range rotation;
    Range spin;
    bool align = false;
    double stretch = 0;
    BlendMode blend = BlendMode::normal;
    std::string layer;
};

/// "label" and "speck".
[[nodiscard]] std::vector<ParticleKind> built_in_particles();

struct ParticleSettings {
    std::filesystem::path file;  ///< What errors name.
    int room = 4096;             ///< How many can be alive at once.
    std::vector<ParticleKind> kinds = built_in_particles();
};

}  // namespace sw
