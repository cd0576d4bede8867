#include "signs.hpp"

#include <algorithm>
#include <cmath>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "hand.hpp"

namespace burrow {
namespace {

struct Hint {
    sw::Text words;

    void fields(sw::Fields& list) { list("words", words); }
};

struct Guide {};

constexpr sw::Color ink = sw::Color::rgb(0x140c1c);
constexpr sw::Color chalk = sw::Color::rgb(0xfff4e0);

void draw_hint(sw::Canvas& canvas, const Hint& hint, sw::Vec2 at, sw::Vec2 hand, sw::Font font) {
    sw::TextStyle style{.font = font, .size = 12, .align = sw::Align::center};
    const sw::Box plate = canvas.measure(hint.words.view(), style).grown({5, 2}) + at;
    // It gives way to the cursor, so that the ground behind it can be worked.
    const double opacity = plate.grown({14, 14}).contains(hand) ? 0.3 : 1;
    canvas.fill(plate, ink.faded(0.72 * opacity));
    canvas.fill({{plate.min.x, plate.max.y}, plate.max + sw::Vec2{0, 1}},
                sw::Color::rgb(0xf8b824).faded(opacity));
    style.color = chalk.faded(opacity);
    canvas.text(hint.words.view(), at, style);
}

/// Dots that march along a line or round a point, for as long as there is ground under them.
void draw_guide(const sw::Stage& stage, sw::Canvas& canvas, const sw::Object& guide) {
    const auto dot = [&](sw::Vec2 place) {
        if (!stage.terrain().solid_at(place)) return;
        const sw::Vec2 corner = sw::to_vec(sw::floor_to_point(place));
        canvas.fill(sw::Box::around(corner, {4, 4}), ink);
        canvas.fill(sw::Box::around(corner, {2, 2}), chalk);
    };
    const double phase = static_cast<double>(stage.tick() % 30) / 30;
    if (guide.points.size() < 2) {
        for (int i = 0; i < 7; ++i) dot(guide.position + sw::direction((i + phase) * 360 / 7) * 8);
    }
    for (std::size_t i = 1; i < guide.points.size(); ++i) {
        const sw::Vec2 from = guide.position + guide.points[i - 1];
        const sw::Vec2 to = guide.position + guide.points[i];
        const int count = std::max(1, sw::floor_to_int(sw::distance(to, from) / 9));
        for (int step = 0; step < count; ++step) dot(sw::lerp(from, to, (step + phase) / count));
    }
}

}  // namespace

void add_signs(sw::Rules& rules) {
    rules.component<Hint>();
    rules.component<Guide>();
}

void draw_signs(const sw::Stage& stage, sw::Canvas& canvas, sw::Font font) {
    if (stage.outcome() != sw::Outcome::playing) return;
    const sw::Vec2 hand = stage.camera().to_world(stage.board<Hand>().position);
    stage.world().each<Guide>([&](sw::Entity guide, const Guide&) {
        if (const sw::Object* object = stage.object_of(guide)) draw_guide(stage, canvas, *object);
    });
    stage.world().each<Hint, sw::Placement>([&](const Hint& hint, const sw::Placement& at) {
        draw_hint(canvas, hint, at.position, hand, font);
    });
}

}  // namespace burrow
