#include "python/binding.hpp"
#include "python/messages.hpp"
#include "world/run.hpp"

SW_PYTHON_CLASS(sw::Snapshot, "Snapshot");
SW_PYTHON_ENUM(sw::Outcome, "playing", "won", "lost");

namespace sw::python {
namespace {

py::object spawn_entity(Stage& stage, const std::optional<std::string>& prefab, Vec2 position,
                        const py::tuple& components) {
    World& world = stage.world();
    std::vector<ComponentId> ids;
    for (const py::handle component : components) {
        const Schema& schema = *view_in(component).schema;
        const ComponentId id = find_component(*link_of(stage), schema);
        ids.push_back(id != ComponentId::none ? id : component_id(stage, component.get_type()));
        if (id == ComponentId::none) throw py::type_error("its class has been changed");
        (void)view_in(component).read();
    }
    const Entity entity = prefab ? stage.spawn(*prefab, position) : world.create(ids);
    for (std::size_t at = 0; entity && at < ids.size(); ++at) {
        if (world.add(entity, ids[at], view_in(components[at]).read()) != nullptr) continue;
        world.destroy(entity);
        return py::none();
    }
    if (auto* placement = world.find<Placement>(entity)) {
        placement->teleport(prefab ? position : placement->position);
    }
    return wrap(stage, entity);
}

/// Moving in time runs hooks, and outside a session nothing else would report what they raise.
template <class... Arguments>
auto with_hooks(void (Stage::*move)(Arguments...)) {
    return [move](Stage& stage, Arguments... arguments) {
        (stage.*move)(arguments...);
        raise_fault();
    };
}

void bind_stage_entities(Members& stage) {
    using Self = const Stage&;
    stage
        .def(
            "spawn",
            [](Stage& self, const std::string& prefab, Vec2 position, const py::args& components) {
                return spawn_entity(self, prefab, position, components);
            },
            "prefab"_a, "position"_a,
            "Makes one of a prefab, with any other components given; None if there is no room.")
        .def(
            "create",
            [](Stage& self, const py::args& components) {
                return spawn_entity(self, std::nullopt, {}, components);
            },
            "Makes an entity of these components alone; None if there is no room.")
        .def(
            "find", [](Self self, std::string_view name) { return wrap(self, self.find(name)); },
            "name"_a, "The entity that the first object of that name became, if it is still alive.")
        .def("spot", &Stage::spot, "name"_a,
             "The middle of the feet of the first object of that name. It searches the level.")
        .def("follow", &Stage::follow, "entity"_a,
             "Has the camera follow this in place of the player. With None, the game moves it.")
        .def(
            "broadcast",
            [](Self self, py::handle message, int after, int every) {
                post_message(link_of(self), {}, message, after, every);
            },
            "message"_a, py::kw_only(), "after_ticks"_a = 0, "repeat_ticks"_a = 0,
            "Sends a message to all when this system returns, or on a timer that may repeat.")
        .def(
            "cancel",
            [](Self self, py::handle message) { cancel_message(link_of(self), {}, message); },
            "message"_a, "Stops the timers of the broadcasts of that class.")
        .def(
            "points",
            [](Self self, std::uint32_t polyline) {
                const std::span<const Vec2> points = self.world().points({polyline});
                return std::vector<Vec2>(points.begin(), points.end());
            },
            "polyline"_a, "A polyline's points in the world. A closed one ends with its first.")
        .def(
            "add_polyline",
            [](Stage& self, std::vector<Vec2> points) {
                return self.world().add_polyline(std::move(points)).id;
            },
            "points"_a, "Keeps points for a field to name. Do it in on_load or on_start.")
        .property(
            "player", [](Self self) { return wrap(self, self.player()); },
            "The first entity that has a Player, or None.")
        .property(
            "random",  // Naming it changes nothing, and its own calls check that they may.
            [](Self self) -> Random& { return const_cast<Stage&>(self).world().random(); },
            "The only random numbers that replay.");
}

void bind_stage_time(Members& stage) {
    using Self = const Stage&;
    stage.property("tick", &Stage::tick, "How many ticks have begun. It goes back in a rewind.")
        .property(
            "seconds", [](Self self) { return self.seconds(); }, "The same in seconds.")
        .property(
            "elapsed_seconds", [](Self self) { return self.world().elapsed_seconds(); },
            "The time from one run of the running system to the next.")
        .property(
            "in_tick", [](Self self) { return self.world().state().running_every > 0; },
            "Whether a system, a handler or a hook is running.")
        .property("outcome", &Stage::outcome, &Stage::set_outcome, "How the level stands.")
        .def("win", &Stage::win, "Wins the level, unless it is lost already.")
        .def("lose", &Stage::lose, "Loses the level, unless it is won already.")
        .def(
            "leave",
            [](Stage& self, Asset level, Text spot) {
                self.leave({level, spot});
            },
            "level"_a = Asset(), py::kw_only(), "spot"_a = Text(),
            "Goes to a level's file, or else stays in this one, at the object named `spot`.")
        .def("hash", &Stage::hash, "Equal for equal states, on any machine.")
        .def("restart", with_hooks(&Stage::restart),
             "Back to the start, but for persistent fields. A system uses game.director.restart.")
        .def(
            "snapshot", [](Self self) { return self.snapshot(); }, "This moment, between ticks.")
        .def("restore", with_hooks(&Stage::restore), "snapshot"_a,
             "Goes to any snapshot of this stage, between ticks.")
        .def("rewind", with_hooks(&Stage::rewind), "ticks"_a,
             "Goes back by up to `ticks`: at once, or from a system when its tick ends.")
        .property("rewindable_ticks", &Stage::rewindable_ticks, "How far back a rewind can go now.")
        .property("replaying", &Stage::replaying, "Whether a rewind is stepping this tick again.")
        .def("keep_changes", &Stage::keep_changes,
             "Call it after changing the state between ticks, so that a rewind keeps the change.")
        .def(
            "save", [](Self self) { return py::bytes(self.save()); },
            "The whole running level, between ticks.")
        .def("resume", with_hooks(&Stage::resume), "saved"_a, "Goes on from what `save` gave.")
        .def(
            "refusals",
            [](Self self) {
                std::vector<std::string> lines;
                for (const Problem& problem : self.refusals()) lines.push_back(problem.cause);
                return lines;
            },
            "A line for each pool that has been too small.");
}

void bind_random(py::module_& module) {
    Class<Random>(module, "Random numbers that are the same on every machine for the same seed.")
        .init([](std::uint64_t seed) { return Random{seed}; }, "seed"_a = 0)
        .def("fraction", &Random::fraction, "From 0 up to, but not including, 1.")
        .def("between", &Random::between, "low"_a, "high"_a,
             "From `low` up to, but not including, `high`.")
        .def("below", &Random::below, "count"_a, "A whole number from 0 to `count` - 1.")
        .def("chance", &Random::chance, "probability"_a, "True with that probability.")
        .def(
            "choice",
            [](Random& self, const py::sequence& items) -> py::object {
                const auto count = static_cast<int>(std::min<std::size_t>(items.size(), 1 << 30));
                if (count == 0) throw py::index_error("there is nothing to choose from");
                return items[self.below(count)];
            },
            "items"_a, "One of them.");
}

void bind_stage(py::module_& module) {
    Class<Stage> stage(module, "A level made live: its entities, its time and how it ends.");
    bind_stage_entities(stage);
    bind_stage_time(stage);
    bind_random(module);
    Class<Snapshot>(module, "One moment of one stage.")
        .property("size_bytes", &Snapshot::size_bytes, "How much memory it takes.");
}

const Part stage_part("stage", bind_stage);

}  // namespace
}  // namespace sw::python
