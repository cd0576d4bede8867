#include "view/item_view.hpp"

#include <algorithm>
#include <cmath>

#include "scrollwork/core/angle.hpp"

namespace sw {

void draw_plain_coin(Canvas& canvas, const Sprite& sprite, Vec2 size) {
    const double radius = std::min({size.x, size.y, 24.0}) / 2;
    canvas.fill_circle(sprite.position, radius * 0.8, Color::rgb(0x8a5a12) * sprite.tint);
    canvas.fill_circle(sprite.position, radius * 0.64, Color::rgb(0xffd23f) * sprite.tint);
}

ItemView::ItemView(const Stage& stage, LookArt& art, const LevelView& level,
                   const Pictures& pictures)
    : stage_(stage), art_(art), level_(level), field_(ItemField::find(stage)) {
    if (field_ == nullptr) return;
    double farthest = 0;
    for (const ItemField::Style& style : field_->styles()) {
        if (std::find(layers_.begin(), layers_.end(), style.look.layer) == layers_.end()) {
            layers_.push_back(style.look.layer);
        }
        art.load(style.look.image);
        art.load_shader(style.look.shader);
        const Sprite sprite = sprite_of(style, 0);
        const double across =
            std::max(length(pictures.size(sprite.picture) * sprite.scale), length(style.size));
        farthest = std::max(farthest, across / 2 + std::abs(style.bob));
    }
    margin_ = {farthest, farthest};
}

Sprite ItemView::sprite_of(const ItemField::Style& style, double tick) const {
    Sprite sprite = art_.sprite(style.look, {.rotation = style.rotation, .scale = style.scale},
                                &style.size, level_, tick);
    sprite.anchor = {0.5, 0.5};
    return sprite;
}

void ItemView::draw(Canvas& canvas, int front, double fraction) {
    if (field_ == nullptr) return;
    const double tick = static_cast<double>(stage_.tick() - 1) + fraction;
    // Layers with parallax show other parts of the level.
    for (const int layer : layers_) {
        const Color layer_tint =
            level_.enter_layer(canvas, layer < 0 ? front : std::min(layer, front));
        const ItemField::Group* last = nullptr;
        const ItemField::Style* style = nullptr;
        bool shows = false;
        Sprite sprite;
        field_->each_in(canvas.visible().grown(margin_), [&](const ItemField::Item& item) {
            if (const ItemField::Group* group = &field_->group_of(item); group != last) {
                const ItemField::Style* its_style = &field_->styles()[group->style];
                if (its_style != style) {
                    style = its_style;
                    sprite = sprite_of(*style, tick);
                    sprite.tint = sprite.tint * layer_tint;
                }
                last = group;
                shows = style->look.layer == layer && style->look.visible &&
                        stage_.world().has<Collectible>(group->entity);
            }
            if (!shows) return;
            sprite.position = item.center;
            if (style->bob != 0)
                sprite.position.y += style->bob * direction(tick * 4 - item.center.x).y;
            if (sprite.picture != Picture{}) {
                canvas.draw(sprite);
            } else if (RigArt* rig = art_.rig(style->look.image)) {
                rig->draw(canvas, sprite, style->look, nullptr, stage_.tick(), fraction);
            } else if (style->look.image.empty() && style->look.cell.empty()) {
                draw_plain_coin(canvas, sprite, style->size);
            }
        });
    }
}

}  // namespace sw
