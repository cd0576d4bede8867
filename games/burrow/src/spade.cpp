#include "spade.hpp"

#include <algorithm>

#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "shift.hpp"

namespace burrow {
namespace {

constexpr sw::Dig spadework{
    .rim = {1.5, sw::Color::rgb(0xffd8a0, 70)}, .debris = 0.09, .debris_speed = 90};
/// A stroke is dug in pieces no longer than this, so that one flick cannot outrun the spade.
constexpr double piece_length = 6;

/// Up to two pixels more, by the place alone, so that walls look hewn and a still spade digs no
/// more.
double roughness_at(sw::Vec2 point) {
    const sw::Point cell = sw::floor_to_point(point / 7);
    const double chance = sw::Random{static_cast<std::uint64_t>(cell.x * 4099 + cell.y)}.fraction();
    return chance * chance * 2;
}

void sound_out(sw::Stage& stage, const sw::Stroke& stroke, std::int64_t dug) {
    const sw::Vec2 tip = stroke.to;
    if (dug > 0 && stage.tick() % 3 == 0) stage.cue(sw::Burst{.kind = "dust", .position = tip});
    if (dug > 0 && stage.tick() % 9 == 0) {
        stage.cue(sw::Sound{.file = "sounds/dig.ogg", .vary = 0.15, .position = tip});
    }
    const sw::Terrain& terrain = stage.terrain();
    const bool too_hard = terrain.solid_at(tip) && stage.board<Shift>().spade > 0;
    if (too_hard && stage.tick() % 12 == 0) {
        stage.cue(sw::Burst{.kind = "clink", .position = tip});
        stage.cue(sw::Sound{.file = "sounds/clink.ogg", .vary = 0.1, .position = tip});
    }
}

}  // namespace

void dig(sw::Stage& stage, const sw::Stroke& stroke) {
    int& spade = stage.board<Shift>().spade;
    const int pieces = 1 + sw::floor_to_int(sw::distance(stroke.to, stroke.from) / piece_length);
    std::int64_t dug = 0;
    for (int piece = 0; piece < pieces && dug < spade; ++piece) {
        const auto along = [&](double count) {
            return lerp(stroke.from, stroke.to, count / pieces);
        };
        const sw::Vec2 tip = along(piece + 1);
        const sw::Stroke part{along(piece), tip, stroke.radius + roughness_at(tip)};
        dug += stage.terrain().carve(part, spadework).total;
    }
    spade = std::max(spade - static_cast<int>(dug), 0);
    if (dug > 0 && spade == 0) {
        stage.cue(sw::Particle{.position = stroke.to, .text = "The spade is worn out"});
    }
    sound_out(stage, stroke, dug);
}

}  // namespace burrow
