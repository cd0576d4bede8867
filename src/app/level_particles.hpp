#pragma once

#include "scrollwork/view/particles.hpp"

namespace sw {

/// The particles of a running level, from the game's particles.toml if it has one. When it ends,
/// it reports a pool that was too small.
class LevelParticles : public Particles {
public:
    LevelParticles(const Stage& stage, Renderer& renderer);
    LevelParticles(const LevelParticles&) = delete;
    LevelParticles& operator=(const LevelParticles&) = delete;
    ~LevelParticles();

private:
    std::filesystem::path file_;
};

}  // namespace sw
