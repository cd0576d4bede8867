#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/view/particle_kind.hpp"
#include "scrollwork/view/stage_view.hpp"

namespace sw {

/// A pool of particles. A `Game` keeps one for its level; make another for a title screen.
class Particles {
public:
    /// Loads the kinds' art, and throws if it cannot. It follows the stage, if it is given one,
    /// which must then last as long as it is used.
    Particles(const ParticleSettings& settings, Renderer& renderer, const Stage* stage = nullptr);
    Particles(const Particles&) = delete;
    Particles& operator=(const Particles&) = delete;
    ~Particles();

    /// They start with the next `step`.
    void add(const Burst& burst);
    void add(const Particle& particle);
    void add(const Speck& speck);
    /// Adds what the stage's cues ask for, after clearing all if the stage has started again.
    void take_cues();
    /// Runs the stage's emitters, and moves all by one tick.
    void step();
    void clear();

    /// `fraction` of the way through the latest step, in the canvas's view and layer.
    void draw(Canvas& canvas, double fraction = 1);
    /// The same after `view` has drawn the stage, with each kind above its own layer.
    void draw(Canvas& canvas, const StageView& view, double fraction);

    [[nodiscard]] PoolUse use() const;
    /// Takes what was asked for but does not exist. Each mistake is given once.
    [[nodiscard]] std::vector<Problem> take_problems();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
