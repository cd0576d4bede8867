// Stages and their entities as Python holds them.
#pragma once

#include <memory>
#include <vector>

#include "scrollwork/stage/stage.hpp"

#include "python/handles.hpp"

namespace sw::python {

/// The lease on one stage, which ends when the stage is destroyed.
struct StageLink : Lease {
    StageLink(Stage& linked, const void* made_by);

    /// These throw as a lease does.
    [[nodiscard]] const Stage& read() const;
    [[nodiscard]] Stage& edit() const;

    Stage* stage;
    const void* game;                ///< Whose rules it has.
    py::object wrapper;              ///< The one `scrollwork.Stage` for it, while it lasts.
    std::vector<ComponentId> known;  ///< By a schema's number; `none` until it is first found.
};

using Link = std::shared_ptr<StageLink>;

/// Has each stage that is made from `rules` get a link. Call it before adding Python's hooks.
void link_stages(Rules& rules, const void* game);
/// Those of the stages that exist, oldest first.
[[nodiscard]] const std::vector<Link>& stage_links();
[[nodiscard]] const Link& link_of(const Stage& stage);

/// The `scrollwork.Stage`.
[[nodiscard]] py::object wrap(const Stage& stage);
/// A `scrollwork.Entity`, or None for `Entity{}`.
[[nodiscard]] py::object wrap(const Stage& stage, Entity entity);
[[nodiscard]] py::object wrap(Link link, Entity entity);

/// What a `scrollwork.Entity` holds. As an argument, it gives the entity with its stage.
struct EntityArg {
    Link link;
    Entity entity;

    /// These throw if the level has ended.
    [[nodiscard]] const Stage& stage() const { return link->read(); }
    [[nodiscard]] Stage& edit() const { return link->edit(); }
    /// Throws if it has been destroyed.
    void require_alive() const;
};

/// Null if `value` is no `scrollwork.Entity`.
[[nodiscard]] const EntityArg* entity_in(py::handle value);
/// For `Members(entity_class())`.
[[nodiscard]] py::handle entity_class();

}  // namespace sw::python

template <>
struct pybind11::detail::type_caster<sw::python::EntityArg> {
    PYBIND11_TYPE_CASTER(sw::python::EntityArg, const_name("Entity"));
    sw::python::Pin pin;

    bool load(handle from, bool) {
        const sw::python::EntityArg* given = sw::python::entity_in(from);
        if (given == nullptr) return false;
        value = *given;
        pin = sw::python::Pin(value.link);
        return true;
    }
};

/// Takes an entity of a running level, or None. To give one, use `wrap`.
template <>
struct pybind11::detail::type_caster<sw::Entity> {
    PYBIND11_TYPE_CASTER(sw::Entity, const_name("Entity | None"));

    bool load(handle from, bool) {
        const sw::python::EntityArg* given = sw::python::entity_in(from);
        if (given != nullptr) given->link->check();
        value = given != nullptr ? given->entity : sw::Entity{};
        return given != nullptr || from.is_none();
    }
};
