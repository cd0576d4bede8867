#include "app/level_particles.hpp"

#include <fmt/format.h>

#include "scrollwork/app/particle_file.hpp"

#include "app/notices.hpp"
#include "gfx/atlas.hpp"

namespace sw {
namespace {

std::filesystem::path particle_file_of(const Stage& stage) {
    return stage.file_of("particles.toml");
}

ParticleSettings particles_in(const std::filesystem::path& file, Renderer& renderer) {
    renderer.pictures().atlas().files.insert(file);  // Watched before it exists, too.
    std::error_code error;
    return std::filesystem::exists(file, error) ? load_particles(file) : ParticleSettings{file};
}

}  // namespace

LevelParticles::LevelParticles(const Stage& stage, Renderer& renderer)
    : Particles(particles_in(particle_file_of(stage), renderer), renderer, &stage),
      file_(particle_file_of(stage)) {}

LevelParticles::~LevelParticles() {
    const PoolUse pool = use();
    if (pool.refused == 0) return;
    Notices::warn({{file_},
                   fmt::format(R"(the pool "{}" was full at {}, and refused {} more; raise {})",
                               pool.name, pool.capacity, pool.refused, pool.setting)});
}

}  // namespace sw
