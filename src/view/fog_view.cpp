#include "view/fog_view.hpp"

#include "scrollwork/core/random.hpp"

#include "core/chunk_window.hpp"
#include "gfx/draw_list.hpp"

namespace sw {
namespace {

constexpr int fog_picture_side = 256;

/// Smooth noise from -1 to 1, with about one billow to a unit.
double billow(Vec2 at) {
    const Point cell = floor_to_point(at);
    const auto corner = [&](int x, int y) {
        const std::uint64_t bits =
            mix_bits(static_cast<std::uint64_t>(cell.x + x) * 0x9e3779b1 + cell.y + y);
        return static_cast<int>(bits & 0xffff) / 32767.5 - 1;
    };
    const Vec2 t = at - to_vec(cell);
    const Vec2 eased = t * t * (Vec2{3, 3} - t * 2);
    const Vec2 sides = lerp({corner(0, 0), corner(1, 0)}, {corner(0, 1), corner(1, 1)}, eased.y);
    return sides.x + (sides.y - sides.x) * eased.x;
}

double cloud_at(Vec2 point, double seconds, double texel) {
    constexpr double size = 520;
    double sum = 0.7 * billow(point / (3 * size) + Vec2{0.008, 0} * seconds);
    // Billows that are smaller than a few texels would only flicker.
    if (texel < size / 3) sum += 0.5 * billow(point / size + Vec2{0.03, 0.01} * seconds);
    if (texel < size / 9) sum += 0.25 * billow(point / (size / 3) + Vec2{-0.05, 0.04} * seconds);
    return sum;
}

Color fog_color(const FogMap& fog, Vec2 point, double seconds, double texel) {
    const FogSettings& settings = fog.settings();
    const double seen = fog.seen(point);
    if (seen >= 1) return Color::transparent();
    const double unknown = 1 - std::max(fog.explored(point), seen);
    const double far = settings.unexplored.a * unknown;
    const double near = settings.remembered.a * (1 - seen) * (1 - unknown);
    if (far + near < 1) return Color::transparent();
    const double cloud = unknown > 0 ? settings.clouds * cloud_at(point, seconds, texel) : 0;
    const auto channel = [&](std::uint8_t Color::*part) {
        const double base = settings.unexplored.*part;
        const double lit = base + cloud * (std::min(base, 255 - base) + 24);
        const double mixed = (lit * far + settings.remembered.*part * near) / (far + near);
        return static_cast<std::uint8_t>(std::clamp(mixed + 0.5, 0.0, 255.0));
    };
    return {channel(&Color::r), channel(&Color::g), channel(&Color::b),
            static_cast<std::uint8_t>(floor_to_int(far + near + 0.5))};
}

}  // namespace

FogView::FogView(const Stage& stage, Pictures& pictures)
    : fog_(FogMap::find(stage)), pictures_(pictures) {
    if (fog_ == nullptr) return;
    colors_ = Image({fog_picture_side, fog_picture_side});
    picture_ = pictures.atlas().reserve(colors_.size());
}

FogView::~FogView() {
    if (fog_ != nullptr) pictures_.release(picture_);
}

void FogView::draw(Canvas& canvas, double seconds) {
    if (fog_ == nullptr) return;
    // Texels keep their places in the world as the view moves, so that the edge does not swim.
    // Without a filter to smooth them, they must be finer.
    const Box view = canvas.visible();
    const double most = canvas.list().frame().display.smooth ? 120 : fog_picture_side - 4;
    const double texel =
        std::exp2(std::ceil(std::log2(std::max(view.size().x, view.size().y) / most)));
    const Rect texels = chunks_touching(view.grown({texel, texel}), {texel, texel});
    const Rect painted = intersection({0, 0, texels.width, texels.height}, colors_.area());
    for_each_point(painted, [&](Point at) {
        const Vec2 middle = (to_vec(texels.corner() + at) + Vec2{0.5, 0.5}) * texel;
        colors_.at(at.x, at.y) = fog_color(*fog_, middle, seconds, texel);
    });

    const AtlasPlace& place = pictures_.atlas().placement(picture_);
    pictures_.atlas()
        .page(place.page)
        .paint_part({place.texels.x, place.texels.y, painted.width, painted.height}, colors_, {});
    canvas.list().add(picture_, {{texel, 0}, {0, texel}, to_vec(texels.corner()) * texel}, {}, {});
}

}  // namespace sw
