#include "view/projectile_view.hpp"

#include "scrollwork/core/angle.hpp"

namespace sw {

ProjectileView::ProjectileView(const Stage& stage, LookArt& art)
    : stage_(stage), pool_(ProjectilePool::find(stage)) {
    if (pool_ == nullptr) return;
    const std::size_t room = pool_->settings().room;
    for (const ProjectileKind& kind : pool_->settings().kinds) {
        Style& style = styles_.emplace_back(Style{.glows = kind.glows, .turns = kind.turns});
        int ticks = 1;
        if (!kind.image.empty()) {
            const Sheet& sheet = art.sheet_of(kind.image).sheet();
            if (!kind.clip.empty() || !sheet.clips.empty()) {
                const Clip& clip =
                    kind.clip.empty() ? sheet.clips[0] : sheet.clip(kind.clip.view());
                ticks = std::clamp(to_ticks(clip.duration_seconds()), 1, 3600);
                style.loops = clip.loops;
            }
        }
        const Look look{.image = kind.image, .clip = kind.clip};
        for (int age = 0; age < ticks; ++age) {
            style.by_age.push_back(kind.image.empty() ? Picture{} : art.picture(look, age + 0.5));
        }
        columns_[kind.glows ? 1 : 0] = {std::vector<float>(room), std::vector<float>(room),
                                        std::vector<Picture>(room)};
    }
}

void ProjectileView::draw(Canvas& canvas, double fraction) {
    if (pool_ == nullptr || pool_->all().empty()) return;
    const DrawLayer layer = canvas.layer();
    draw_those(canvas, fraction, false);
    canvas.set_layer({.number = layer.number, .blend = BlendMode::add});
    draw_those(canvas, fraction, true);
    canvas.set_layer(layer);
}

void ProjectileView::draw_those(Canvas& canvas, double fraction, bool glowing) {
    Columns& columns = columns_[glowing ? 1 : 0];
    if (columns.x.empty()) return;
    const Vec2 origin = to_vec(floor_to_point(canvas.visible().center()));
    const Vec2 drift = pool_->drift(stage_);
    float* const xs = columns.x.data();
    float* const ys = columns.y.data();
    Picture* const pictures = columns.pictures.data();
    const Style* const styles = styles_.data();
    std::size_t count = 0;
    for (const Projectile& one : pool_->all()) {
        const Style& style = styles[one.kind];
        if (style.glows != glowing) continue;
        const auto age = static_cast<std::uint32_t>(one.age_ticks);
        const auto ticks = static_cast<std::uint32_t>(style.by_age.size());
        const bool wraps = style.loops && ticks > 1;
        const Picture picture = style.by_age[wraps ? age % ticks : std::min(age, ticks - 1)];
        const double back = age > 0 ? 1 - fraction : 0;
        const Vec2 position = one.position - (one.velocity * tick_seconds + drift) * back;
        if (style.turns) {
            canvas.draw(Sprite{
                .picture = picture, .position = position, .rotation = angle_of(one.velocity)});
            continue;
        }
        xs[count] = static_cast<float>(position.x - origin.x);
        ys[count] = static_cast<float>(position.y - origin.y);
        pictures[count++] = picture;
    }
    canvas.draw(SpriteColumns{
        .x = {xs, count}, .y = {ys, count}, .pictures = {pictures, count}, .origin = origin});
}

}  // namespace sw
