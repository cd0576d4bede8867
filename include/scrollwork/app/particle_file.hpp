#pragma once

#include <filesystem>

#include "scrollwork/view/particle_kind.hpp"

namespace sw {

/// The newest `version` of particles.toml that this engine reads.
inline constexpr int particles_version = 1;

/// Reads a particles.toml, but not its images. Throws at the first mistake.
[[nodiscard]] ParticleSettings load_particles(const std::filesystem::path& file);

}  // namespace sw
