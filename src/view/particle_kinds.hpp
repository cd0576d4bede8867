#pragma once

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "scrollwork/stage/stage.hpp"

#include "view/particle_art.hpp"

namespace sw {

/// A game's kinds of particle, ready for one level: found by name, and grouped for drawing.
class ParticleKinds {
public:
    /// The kinds that are drawn in one call.
    struct Group {
        int layer = 0;  ///< As `flatten` numbers them.
        BlendMode blend = BlendMode::normal;
        std::optional<Box> seen;  ///< What showed of that layer in the last frame.
    };
    struct Ready {
        Ready(const ParticleKind& kind, Renderer& renderer) : art(kind, renderer) {}

        ParticleArt art;
        std::vector<std::size_t> family;  ///< Itself, then all that start with it.
        std::size_t group = 0;
        bool lacks_layer = false;
    };

    /// `layers` are those of the level, if there is one.
    ParticleKinds(ParticleSettings settings, Renderer& renderer, std::span<const FlatLayer> layers);

    /// Empty, and a problem the first time, if there is none of that name.
    [[nodiscard]] std::span<const std::size_t> family(Text name);
    [[nodiscard]] std::span<const ParticleKind> all() const { return settings_.kinds; }
    [[nodiscard]] const Ready& ready(std::size_t kind) const { return ready_[kind]; }

    std::vector<Group> groups;  ///< From the back to the front.
    std::vector<Problem> problems;

private:
    [[nodiscard]] std::string no_such_kind(std::string_view name) const;
    void gather_family(std::size_t kind, std::vector<std::size_t>& family) const;
    void make_groups(std::span<const FlatLayer> layers);

    ParticleSettings settings_;
    std::deque<Ready> ready_;
    std::unordered_map<std::uint64_t, std::optional<std::size_t>> by_name_;  // Empty if unknown.
};

}  // namespace sw
