// How a simulation asks for particles. They are only ever seen, and are no part of the state.
// The kinds that these name are described in the game's particles.toml: see docs/particles.md.
#pragma once

#include <cstdint>
#include <optional>

#include "scrollwork/core/fields.hpp"

namespace sw {

/// A cue for many particles at once: `stage.cue(Burst{"sparks", position})`.
struct Burst {
    Text kind;
    Vec2 position;
    std::optional<double> direction;  ///< Degrees, in place of the kind's.
    Vec2 velocity;                    ///< Added to each one's own, in pixels a second.
    Vec2 area;                        ///< The size of a box to start in, if not the kind's.
    std::optional<int> count;         ///< In place of the kind's.
    Color tint;
    double scale = 1;  ///< Of sizes, speeds and the kind's area.
};

/// A cue for one particle, exactly there. It shows its text and number if it has any.
struct Particle {
    Text kind = "label";  ///< The built-in one is text that rises and fades.
    Vec2 position;
    Vec2 velocity;  ///< Added to the kind's own.
    Text text;
    std::optional<std::int64_t> number;  ///< Written after the text.
    std::optional<int> frame;            ///< Of the kind's sheet, to show all its life.
    Color tint;
    double scale = 1;
};

/// A cue for one plain square that falls and fades, of the built-in kind "speck".
struct Speck {
    Vec2 position;
    Vec2 velocity;
    Color color;
    double scale = 1;
};

/// Gives off particles while its entity is awake. Objects of class `emitter` get one.
struct Emitter {
    Text particles;   ///< Their kind.
    double flow = 1;  ///< Multiplies the kind's rate; 0 turns it off.
    Vec2 nozzle;      ///< From the entity's position, turning and mirroring with it.
    double turn = 0;  ///< Degrees added to the kind's direction.
    Vec2 carry;       ///< A velocity added to each one's own.
    Vec2 area;        ///< The size of a box to start in, if not the kind's.
    Color color;      ///< Tints them.

    void fields(Fields& list) {
        list("particles", particles);
        list("flow", flow);
        list("nozzle", nozzle);
        list("turn", turn);
        list("carry", carry);
        list("area", area);
        list("color", color);
    }
};

}  // namespace sw
