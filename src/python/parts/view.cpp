#include "scrollwork/app/particle_file.hpp"
#include "scrollwork/view/level_picture.hpp"
#include "scrollwork/view/level_view.hpp"
#include "scrollwork/view/particles.hpp"

#include "gfx/atlas.hpp"
#include "python/parts/art.hpp"

namespace sw::python {

/// A view with the level that it shows.
struct ShownLevel {
    ShownLevel(std::shared_ptr<const Level> shown, Pictures& pictures, LevelViewSettings settings)
        : level(std::move(shown)), view(*level, pictures, std::move(settings)) {}

    std::shared_ptr<const Level> level;
    LevelView view;
};

/// A view has textures, so it must go before its renderer, yet last to the end of a frame that
/// drew it. The renderer therefore owns it, and this only says that Python still wants it.
using LoadedView = Loaded<std::shared_ptr<ShownLevel*>>;
using LoadedParticles = Loaded<std::shared_ptr<Particles>>;

}  // namespace sw::python

SW_PYTHON_CLASS(sw::python::LoadedView, "LevelView");
SW_PYTHON_CLASS(sw::python::LoadedParticles, "Particles");

namespace sw::python {
namespace {

using ParticleTaker = Typed<"ParticleSource">;

struct KeptView {
    std::unique_ptr<ShownLevel> shown;
    std::weak_ptr<ShownLevel*> wanted;
};

/// A stage's level is copied, since the view may outlast the stage.
std::shared_ptr<const Level> lasting_level(py::handle given) {
    const auto* level = object_if<const Level>(given);
    if (level == nullptr) wrong_type(given, "a Level");
    const Reference& reference = *reference_in(given);
    if (reference.lease) return std::make_shared<const Level>(*level);
    return {reference.owner, level};
}

/// Python has a renderer only between frames, so views that it has dropped can go here.
LoadedView make_level_view(Renderer& renderer, const Typed<"Level">& level, bool shapes,
                           std::uint64_t shuffle_seed, bool wait) {
    auto& views = renderer.pictures().atlas().guest<std::vector<KeptView>>();
    std::erase_if(views, [](const KeptView& kept) { return kept.wanted.expired(); });
    auto shown = std::make_unique<ShownLevel>(
        lasting_level(level.object), renderer.pictures(),
        LevelViewSettings{.shuffle_seed = shuffle_seed, .streaming = {.wait = wait}});
    shown->view.show_shapes(shapes);
    auto wanted = std::make_shared<ShownLevel*>(shown.get());
    views.push_back({std::move(shown), wanted});
    return loaded_by(renderer, std::move(wanted));
}

LevelView& level_view_in(const LoadedView& loaded) {
    return (*loaded.get())->view;
}

void throw_first(const std::vector<Problem>& problems) {
    if (!problems.empty()) throw Error(problems.front());
}

template <class Cue>
void start_particles(const ParticleTaker& taker, const Cue& cue) {
    if (auto* stage = object_if<Stage>(taker.object)) return stage->cue(cue);
    if (const auto* pool = object_if<const LoadedParticles>(taker.object)) {
        return pool->get()->add(cue);
    }
    wrong_type(taker.object, "a Stage or Particles");
}

void bind_particles(py::module_& module) {
    using Pool = const LoadedParticles&;
    declare<LoadedParticles>(module);
    def(module, "burst",
        [](const ParticleTaker& taker, Text kind, Vec2 position, std::optional<Real> direction,
           Vec2 velocity, Vec2 area, std::optional<int> count, Color tint, Real scale) {
            start_particles(taker,
                            Burst{kind, position, direction, velocity, area, count, tint, scale});
        });
    def(module, "particle",
        [](const ParticleTaker& taker, Text kind, Vec2 position, Vec2 velocity, Text text,
           std::optional<std::int64_t> number, std::optional<int> frame, Color tint, Real scale) {
            start_particles(taker,
                            Particle{kind, position, velocity, text, number, frame, tint, scale});
        });
    def(module, "speck",
        [](const ParticleTaker& taker, Vec2 position, Vec2 velocity, Color color, Real scale) {
            start_particles(taker, Speck{position, velocity, color, scale});
        });
    def(module, "new_particles",
        [](Renderer& renderer, const std::optional<std::filesystem::path>& file) {
            if (file) renderer.pictures().atlas().files.insert(*file);
            const ParticleSettings settings = file ? load_particles(*file) : ParticleSettings{};
            return loaded_by(renderer, std::make_shared<Particles>(settings, renderer));
        });
    def(module, "step", [](Pool pool) {
        pool.get()->step();
        throw_first(pool.value->take_problems());
    });
    def(module, "clear", [](Pool pool) { pool.get()->clear(); });
    def(module, "particle_count", [](Pool pool) { return pool.get()->use().used; });
    def(module, "draw_particles", [](Pool pool, Canvas& canvas, Real fraction) {
        pool.get()->draw(canvas, within(fraction, 0, 1, "the fraction"));
    });
}

void bind_level_view(py::module_& module) {
    declare<LoadedView>(module);
    def(module, "new_view", make_level_view);
    def(module, "draw_view",
        [](const LoadedView& loaded, Canvas& canvas, Vec2 center, Real zoom, Real rotation,
           Real seconds) {
            LevelView& view = level_view_in(loaded);
            view.draw(canvas, {center, checked_zoom(zoom), rotation}, seconds);
            throw_first(view.take_problems());
        });
    def(module, "enter_layer", [](const LoadedView& loaded, Canvas& canvas, int layer) {
        return level_view_in(loaded).enter_layer(canvas, layer);
    });
    def(module, "draw_level",
        [](Renderer& renderer, const Level& level, std::optional<Rect> area, bool shapes) {
            return pixels_of(draw_level(renderer, level, {.area = area, .shapes = shapes}));
        });
}

const Part particles_part("view", bind_particles);
const Part level_view_part("view", bind_level_view);

}  // namespace
}  // namespace sw::python
