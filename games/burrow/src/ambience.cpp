#include "ambience.hpp"

#include <optional>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"
#include "scrollwork/terrain/terrain.hpp"

namespace burrow {
namespace {

constexpr int samples_a_tick = 48;
constexpr int ripple_width = 4;
constexpr int probe_step = 6;  // Shallower puddles may go without a sheen.

/// Calls `visit(point, liquid, cover)` at the top of each body of liquid in view, down one column.
template <class Visit>
void each_surface(const sw::Terrain& terrain, sw::Box view, double x, Visit visit) {
    sw::MaterialId above = sw::MaterialId::air;
    for (int row = sw::floor_to_int(view.min.y / probe_step); row * probe_step < view.max.y;
         ++row) {
        sw::Vec2 point{x, row * double{probe_step}};
        const sw::MaterialId here = terrain.material_at(point);
        if (here != above && (here == sw::MaterialId::water || here == sw::MaterialId::lava)) {
            while (terrain.material_at(point - sw::Vec2{0, 1}) == here) point.y -= 1;
            visit(point, here, terrain.material_at(point - sw::Vec2{0, 1}));
        }
        above = here;
    }
}

void sparkle(sw::Stage& stage) {
    const sw::Terrain& terrain = stage.terrain();
    const sw::Box view = stage.camera().visible();
    sw::Random random{static_cast<std::uint64_t>(stage.tick())};
    const auto anywhere = [&] {
        return sw::Vec2{random.between(view.min.x, view.max.x),
                        random.between(view.min.y, view.max.y)};
    };
    for (int sample = 0; sample < samples_a_tick; ++sample) {
        const sw::Vec2 point = anywhere();
        if (terrain.material_at(point) == sw::MaterialId::valuable && random.chance(0.4)) {
            stage.cue(sw::Burst{.kind = "glint", .position = point});
        }
    }
    if (const sw::Vec2 point = anywhere(); terrain.material_at(point) == sw::MaterialId::air) {
        stage.cue(sw::Burst{.kind = "mote", .position = point});
    }
    for (int column = 0; column < 2; ++column) {
        each_surface(terrain, view, anywhere().x,
                     [&](sw::Vec2 point, sw::MaterialId liquid, sw::MaterialId cover) {
                         if (liquid != sw::MaterialId::lava || cover != sw::MaterialId::air) return;
                         stage.cue(sw::Burst{.kind = "ember", .position = point});
                     });
    }
}

void hiss(sw::Stage& stage) {
    std::optional<sw::Vec2> place;
    stage.cues().each<sw::Reaction>([&](const sw::Reaction& met) { place = met.position; });
    if (!place) return;
    stage.cue(sw::Burst{.kind = "steam", .position = *place});
    if (stage.tick() % 10 == 0) {
        stage.cue(sw::Sound{.file = "sounds/sizzle.ogg", .vary = 0.1, .position = place});
    }
}

void draw_ripple(sw::Canvas& canvas, sw::Vec2 point, sw::Color color, double swell) {
    const double crest = swell > 0.3 ? 1 : 0;
    canvas.fill(sw::Box::at(point - sw::Vec2{ripple_width / 2.0, crest}, {ripple_width, 1 + crest}),
                color.faded(0.75 + swell / 4));
}

/// A crust is one pixel thick. This darkens the lava under it, so that it looks safe to walk on.
void draw_crust(sw::Canvas& canvas, sw::Vec2 point) {
    sw::Random random{static_cast<std::uint64_t>(sw::floor_to_int(point.x))};
    const sw::Vec2 corner = point - sw::Vec2{ripple_width / 2.0, 0};
    canvas.fill(sw::Box::at(corner, {ripple_width, 7.0 + random.below(4)}),
                sw::Color::rgb(0x8c1c18));
    canvas.fill(sw::Box::at(corner, {ripple_width, 4.0 + random.below(3)}),
                sw::Color::rgb(random.chance(0.5) ? 0x2c1c30 : 0x3c2a42));
}

}  // namespace

void add_ambience(sw::Rules& rules) {
    rules.prefab("lantern", sw::Look{.image = "sprites/lantern.json", .clip = "burn"});
    rules.prefab("wheel", sw::Look{.image = "sprites/wheel.json", .clip = "turn"});
    rules.system(sparkle, {sw::Phase::late});
    rules.system(hiss, {sw::Phase::late});
}

void draw_surfaces(const sw::Stage& stage, sw::Canvas& canvas, sw::Picture heat) {
    const sw::Box view = canvas.visible();
    const auto ticks = static_cast<double>(stage.tick());
    const int last = sw::floor_to_int(view.max.x / ripple_width);
    for (int column = sw::floor_to_int(view.min.x / ripple_width); column <= last; ++column) {
        const auto draw = [&](sw::Vec2 point, sw::MaterialId liquid, sw::MaterialId cover) {
            const bool lava = liquid == sw::MaterialId::lava;
            if (cover != sw::MaterialId::air) {
                if (lava) draw_crust(canvas, point);
                return;
            }
            if (lava && column % 5 == 0)
                canvas.draw(sw::Sprite{.picture = heat, .position = point});
            const double swell =
                sw::direction(column * 47 + ticks * 4).y * sw::direction(column * 13 - ticks).x;
            draw_ripple(canvas, point, sw::Color::rgb(lava ? 0xffec88 : 0xb4ecff), swell);
        };
        each_surface(stage.terrain(), view, column * ripple_width, draw);
    }
}

}  // namespace burrow
