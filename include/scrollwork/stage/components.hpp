// The components that every stage knows.
#pragma once

#include <cstdint>

#include "scrollwork/core/fields.hpp"
#include "scrollwork/level/cell.hpp"

namespace sw {

/// Where an entity is. For a level's object, that is the middle of its feet.
struct Placement {
    Vec2 position;
    double rotation = 0;  ///< Degrees, clockwise about `position`.
    Vec2 scale{1, 1};
    Vec2 previous = position;  ///< The position when this tick began.

    /// Goes there with nothing drawn in between.
    void teleport(Vec2 to) { position = previous = to; }
    /// `fraction` of the way from the tick before to this one.
    [[nodiscard]] Vec2 between(double fraction) const { return lerp(previous, position, fraction); }

    void fields(Fields& list) {
        list("position", position);
        list("rotation", rotation);
        list("scale", scale);
        list("previous", previous);
    }
};

/// The box that an entity fills, standing on its position.
struct Body {
    Vec2 size;

    [[nodiscard]] Box box(Vec2 feet) const {
        return {{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}};
    }

    void fields(Fields& list) { list("size", size); }
};

/// What is drawn for an entity: its image if it has one, or else its tile, or else nothing.
struct Look {
    static constexpr int front = -1;

    Asset image;                       ///< A picture, or the JSON of an Aseprite sheet.
    Text clip;                         ///< Of the sheet.
    std::int64_t clip_start_tick = 0;  ///< The tick at which the clip began.
    Cell cell;                         ///< A tile of the level, stretched over the body.
    Color tint;
    int layer = front;  ///< The layer that it is drawn with, as `flatten` numbers them.
    bool mirrored = false;
    bool visible = true;
    Color flash = Color::transparent();  ///< Covers its colours as far as this one's alpha says.
    float shader_amount = 1;             ///< What the shader reads as `amount`. At 0 it is off.
    Asset shader;                        ///< A file of GLSL, in place of its layer's.

    /// Starts a clip, unless that is the one playing.
    void play(Text name, std::int64_t tick) {
        if (clip != name) clip_start_tick = tick;
        clip = name;
    }

    void fields(Fields& list) {
        list("image", image);
        list("clip", clip);
        list("clip_start_tick", clip_start_tick);
        list("cell", cell.bits);
        list("tint", tint);
        list("layer", layer);
        list("mirrored", mirrored);
        list("visible", visible);
        list("flash", flash);
        list("shader_amount", shader_amount);
        list("shader", shader);
    }
};

/// The name of the object that an entity came from, if that had one.
struct Name {
    Text text;

    void fields(Fields& list) { list("text", text); }
};

/// Marks what a player controls. It never sleeps.
struct Player {};

/// Keeps an entity awake wherever it is.
struct Sleepless {};

/// Keeps a child at an offset from its parent, turning and scaling with it.
struct Attached {
    Vec2 offset;

    void fields(Fields& list) { list("offset", offset); }
};

/// Asks to leave when a player walks into it.
struct Door {
    Asset level;         ///< Empty for this level.
    Text spot;           ///< The name of an object there; empty for where its player starts.
    bool armed = false;  ///< No player was in it in the last tick, so one can arrive on a door.

    void fields(Fields& list) {
        list("level", level);
        list("spot", spot);
        list("armed", armed);
    }
};

}  // namespace sw
