#pragma once

#include <memory>

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

#include "view/particle_pool.hpp"

namespace sw {

/// The frames of a kind that has an image.
[[nodiscard]] Sheet load_particle_sheet(const ParticleKind& kind);

/// How the particles of one kind look.
class ParticleArt {
public:
    /// Throws if its image, clip or font cannot be had. Both arguments must outlive it.
    ParticleArt(const ParticleKind& kind, Renderer& renderer);
    ParticleArt(const ParticleArt&) = delete;
    ParticleArt& operator=(const ParticleArt&) = delete;
    ~ParticleArt();

    /// As it is at `age`, over all else in the canvas's layer.
    void draw(Canvas& canvas, const LiveParticle& particle, Vec2 position, double age) const;
    /// How far from its position a particle can show.
    [[nodiscard]] double reach(const LiveParticle& particle) const;

private:
    [[nodiscard]] Picture picture(const LiveParticle& particle, double age) const;
    [[nodiscard]] double width(const LiveParticle& particle) const;

    const ParticleKind& kind_;
    Pictures& pictures_;
    std::weak_ptr<const void> pictures_alive_;
    Picture shape_;
    std::unique_ptr<SpriteSheet> sheet_;
    Clip clip_;
    double clip_seconds_ = 0;
    double own_width_ = 4;
    double largest_scale_ = 1;
    Font font_;
};

}  // namespace sw
