#include "view/particle_art.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "scrollwork/core/angle.hpp"

#include "animation/any_sheet.hpp"
#include "gfx/draw_list.hpp"

namespace sw {
namespace {

using ParticleShape = ParticleKind::Shape;

/// `radius` is 1 at the rim, and `texel` is how much of that one pixel is.
double shape_alpha(ParticleShape shape, double radius, double texel) {
    const auto ramp = [](double value) { return std::clamp(value, 0.0, 1.0); };
    if (shape == ParticleShape::disc) return ramp((1 - radius) / texel);
    if (shape == ParticleShape::ring) {
        const double inner = ramp((radius - 0.7) / 0.24);
        return ramp((1 - radius) / (2 * texel)) * inner * inner;
    }
    const double soft = ramp(1 - radius * radius);
    return soft * soft * soft;
}

Picture add_shape(Atlas& atlas, ParticleShape shape) {
    if (shape == ParticleShape::square) return atlas.white();
    const int side = shape == ParticleShape::disc ? 32 : 128;
    const std::string name = fmt::format("particle shape {}", static_cast<int>(shape));
    const ImageCut whole{.area = {0, 0, side, side}};
    if (const std::optional<Picture> cached = atlas.share(name, whole)) return *cached;
    Image image(whole.area.size());
    const double texel = 2.0 / side;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double radius = length(Vec2{x + 0.5, y + 0.5} * texel - Vec2{1, 1});
            image.at(x, y) = Color{}.faded(shape_alpha(shape, radius, texel));
        }
    }
    return atlas.add(name, image, whole, {});
}

double between_steps(double from, double to, double share) {
    return from + (to - from) * share;
}

Color between_steps(Color from, Color to, double share) {
    const int weight = static_cast<int>(share * 256);
    const auto mixed = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * (256 - weight) + b * weight + 128) >> 8);
    };
    return {mixed(from.r, to.r), mixed(from.g, to.g), mixed(from.b, to.b), mixed(from.a, to.a)};
}

/// `progress` is from 0 to 1.
template <class Value>
Value over_life(const std::vector<Value>& steps, double progress, Value if_none) {
    if (steps.size() < 2) return steps.empty() ? if_none : steps.front();
    const double at = progress * static_cast<double>(steps.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(at), steps.size() - 2);
    return between_steps(steps[step], steps[step + 1], at - static_cast<double>(step));
}

void draw_words(Canvas& canvas, const LiveParticle& particle, Vec2 position, const TextStyle& style,
                double rotation) {
    if (!particle.number) return canvas.text(particle.text.view(), position, style, rotation);
    std::array<char, 96> words{};
    const auto written = fmt::format_to_n(words.data(), words.size(), "{:.64}{}",
                                          particle.text.view(), *particle.number);
    canvas.text({words.data(), std::min(written.size, words.size())}, position, style, rotation);
}

}  // namespace

Sheet load_particle_sheet(const ParticleKind& kind) {
    return kind.frame_size == Point{} ? load_sheet_or_image(kind.image)
                                      : grid_sheet(kind.image, kind.frame_size);
}

ParticleArt::ParticleArt(const ParticleKind& kind, Renderer& renderer)
    : kind_(kind), pictures_(renderer.pictures()), pictures_alive_(pictures_.atlas().lifetime()) {
    if (!kind.font.empty()) font_ = renderer.load_font(kind.font);
    for (const double scale : kind.scale) largest_scale_ = std::max(largest_scale_, scale);
    if (kind.image.empty()) {
        shape_ = add_shape(pictures_.atlas(), kind.shape);
        return;
    }
    pictures_.atlas().files.insert(kind.image);
    Sheet sheet = load_particle_sheet(kind);
    if (!kind.clip.empty()) {
        clip_ = sheet.clip(kind.clip);
    } else if (sheet.clips.size() == 1 && sheet.clips.front().name == "all") {
        clip_ = sheet.clips.front();
    } else {
        for (int frame = 0; frame < std::ssize(sheet.frames); ++frame) {
            clip_.steps.push_back({frame});
        }
    }
    clip_seconds_ = clip_.duration_seconds();
    sheet_ = std::make_unique<SpriteSheet>(pictures_, std::move(sheet));
    own_width_ = std::max(1.0, pictures_.size(sheet_->frame(clip_.frame_at(0))).x);
}

ParticleArt::~ParticleArt() {
    if (!pictures_alive_.expired()) pictures_.release(shape_);
}

Picture ParticleArt::picture(const LiveParticle& particle, double age) const {
    if (!sheet_ || clip_.steps.empty()) return shape_;
    if (particle.frame >= 0) return sheet_->frame(particle.frame);
    if (kind_.play == ParticleKind::Play::random) {
        return sheet_->frame(clip_.steps[particle.luck % clip_.steps.size()].frame);
    }
    const bool own_timing = kind_.play == ParticleKind::Play::clip;
    return sheet_->frame(clip_.frame_at(own_timing ? age : age / particle.life * clip_seconds_));
}

double ParticleArt::width(const LiveParticle& particle) const {
    constexpr double text_size = 16;
    return particle.size * (kind_.size ? 1 : particle.is_text() ? text_size : own_width_);
}

double ParticleArt::reach(const LiveParticle& particle) const {
    return width(particle) * largest_scale_ + length(particle.velocity) * kind_.stretch;
}

void ParticleArt::draw(Canvas& canvas, const LiveParticle& particle, Vec2 position,
                       double age) const {
    const double progress = age / particle.life;
    const Color color = (over_life(kind_.color, progress, Color{}) * particle.tint)
                            .faded(over_life(kind_.opacity, progress, 1.0));
    const double wide = width(particle) * over_life(kind_.scale, progress, 1.0);
    const double rotation = particle.rotation + particle.spin * age;
    if (color.a == 0 || !(wide > 0)) return;
    if (particle.is_text()) {
        return draw_words(canvas, particle, position,
                          {font_, wide, color, Align::center, VerticalAlign::center}, rotation);
    }

    DrawList& list = canvas.list();
    const Picture shown = picture(particle, age);
    const Vec2 size = to_vec(list.atlas().placement(shown).size);
    const bool on_pixels = !sheet_ && list.frame().display.pixel_art;
    const double scale =
        (on_pixels ? std::max(1.0, std::floor(wide + 0.5)) : wide) / (sheet_ ? own_width_ : size.x);
    Vec2 along = rotation == 0 ? Vec2{1, 0} : direction(rotation);
    double trail = 0;
    if (const double speed = kind_.align || kind_.stretch > 0 ? length(particle.velocity) : 0;
        speed > 0) {
        const Vec2 heading = particle.velocity / speed;
        along = heading * along.x + Vec2{-heading.y, heading.x} * along.y;
        // A trail never reaches back beyond where it began.
        trail = speed * (kind_.fills_view ? kind_.stretch : std::min(kind_.stretch, age));
    }
    Transform placed{along * (scale + trail / size.x), Vec2{-along.y, along.x} * scale, {}};
    placed.origin = list.snapped(position) -
                    list.snapped(Vec2{placed.y_axis * size.y + along * (scale * size.x)} / 2) -
                    along * trail;
    list.add(shown, placed, color, {0, std::numeric_limits<double>::infinity()});
}

}  // namespace sw
