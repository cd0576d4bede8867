#include "view/particle_kinds.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"

namespace sw {
namespace {

/// The layer of that name, or the top one of a group of that name.
std::optional<int> top_layer_named(std::span<const FlatLayer> layers, std::string_view name) {
    const auto has_name = [&](const Layer* layer) { return same_letters(layer->name, name); };
    for (int number = static_cast<int>(layers.size()) - 1; number >= 0; --number) {
        const FlatLayer& flat = layers[number];
        if (has_name(flat.layer) || std::any_of(flat.groups.begin(), flat.groups.end(), has_name)) {
            return number;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<ParticleKind> built_in_particles() {
    return {{.name = "label",
             .life = {0.9},
             .speed = {70},
             .spread = 0,
             .drag = 2,
             .opacity = {1, 1, 1, 0}},
            {.name = "speck",
             .life = {0.4, 0.9},
             .gravity = {0, 500},
             .drag = 0.5,
             .size = ParticleKind::Range{2},
             .opacity = {1, 1, 1, 0}}};
}

ParticleKinds::ParticleKinds(ParticleSettings settings, Renderer& renderer,
                             std::span<const FlatLayer> layers)
    : settings_(std::move(settings)) {
    if (all().size() > std::numeric_limits<decltype(LiveParticle::kind)>::max()) {
        throw Error({settings_.file}, "there are more than 65,535 kinds of particle");
    }
    for (const ParticleKind& kind : all()) {
        by_name_[Text(kind.name).id()] = ready_.size();
        try {
            ready_.emplace_back(kind, renderer);
        } catch (const Error& error) {
            throw Error({settings_.file, kind.line},
                        fmt::format("[{}] cannot be drawn: {}", kind.name, error.what()));
        }
    }
    for (std::size_t kind = 0; kind < all().size(); ++kind) {
        gather_family(kind, ready_[kind].family);
    }
    make_groups(layers);
}

void ParticleKinds::gather_family(std::size_t kind, std::vector<std::size_t>& family) const {
    family = {kind};
    for (std::size_t next = 0; next < family.size(); ++next) {
        const ParticleKind& member = all()[family[next]];
        for (const std::string& name : member.with) {
            const auto found = by_name_.find(Text(name).id());
            if (found == by_name_.end()) {
                throw Error({settings_.file, member.line}, no_such_kind(name));
            }
            if (std::find(family.begin(), family.end(), *found->second) == family.end()) {
                family.push_back(*found->second);
            }
        }
    }
}

void ParticleKinds::make_groups(std::span<const FlatLayer> layers) {
    // Normal blending comes first in a layer, where it joins the batch of the sprites below.
    std::vector<std::pair<int, BlendMode>> places;
    for (std::size_t kind = 0; kind < all().size(); ++kind) {
        const std::string& name = all()[kind].layer;
        const std::optional<int> layer =
            name.empty() ? std::nullopt : top_layer_named(layers, name);
        ready_[kind].lacks_layer = !name.empty() && !layer && !layers.empty();
        places.emplace_back(layer.value_or(static_cast<int>(layers.size())), all()[kind].blend);
    }
    const std::set<std::pair<int, BlendMode>> distinct(places.begin(), places.end());
    for (const auto& [layer, blend] : distinct) groups.push_back({layer, blend});
    for (std::size_t kind = 0; kind < all().size(); ++kind) {
        ready_[kind].group = std::distance(distinct.begin(), distinct.find(places[kind]));
    }
}

std::string ParticleKinds::no_such_kind(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const ParticleKind& kind : all()) names.push_back(kind.name);
    return fmt::format(R"(there are no particles "{0}"{1}; describe them in a table [{0}])", name,
                       suggestion(name, names));
}

std::span<const std::size_t> ParticleKinds::family(Text name) {
    if (name.empty()) return {};
    const auto [found, is_new] = by_name_.try_emplace(name.id());
    if (is_new) problems.push_back({{settings_.file}, no_such_kind(name.view())});
    if (!found->second) return {};
    const std::vector<std::size_t>& members = ready_[*found->second].family;
    for (const std::size_t member : members) {
        if (!std::exchange(ready_[member].lacks_layer, false)) continue;
        const ParticleKind& kind = all()[member];
        problems.push_back(
            {{settings_.file, kind.line},
             fmt::format(R"(this level has no layer "{}", so [{}] is drawn in front)", kind.layer,
                         kind.name)});
    }
    return members;
}

}  // namespace sw
