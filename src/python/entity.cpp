#include <fmt/format.h>

#include "scrollwork/stage/flash.hpp"

#include "python/binding.hpp"
#include "python/messages.hpp"
#include "python/raw_class.hpp"

namespace sw::python {
namespace {

using EntityObject = Boxed<EntityArg>;

/// None if it has no such component, or has been destroyed.
py::object component_view(const EntityArg& self, py::handle python_class) {
    const Schema& schema = schema_of(python_class);
    const ComponentId id = find_component(*self.link, schema);
    if (self.stage().world().find(self.entity, id) == nullptr) return py::none();
    return make_view(python_class, {&schema, nullptr, self.link, self.entity, id});
}

std::vector<py::object> components_of(const EntityArg& self) {
    const Pin pin(self.link);
    std::vector<py::object> views;
    for (const ComponentType& type : self.stage().world().component_types()) {
        const Schema* schema = find_schema(type.layout);
        py::object view =
            schema != nullptr ? component_view(self, schema->python_class) : py::none();
        if (!view.is_none()) views.push_back(std::move(view));
    }
    return views;
}

std::string describe_entity(const EntityArg& self) {
    std::string text = fmt::format("<Entity {}", self.entity.index);
    if (!self.link->is_open) return text + " of a level that has ended>";
    const World& world = self.stage().world();
    if (!world.alive(self.entity)) return text + ", destroyed>";
    if (const auto* name = world.find<Name>(self.entity)) {
        text += fmt::format(R"( "{}")", name->text.view());
    }
    const char* separator = ": ";
    for (std::size_t id = 0; id < world.component_types().size(); ++id) {
        if (world.find(self.entity, static_cast<ComponentId>(id)) == nullptr) continue;
        text += std::exchange(separator, ", ") + world.component_types()[id].layout.name;
    }
    return text + ">";
}

[[noreturn]] void lacks_component(const EntityArg& self, std::string_view name) {
    self.require_alive();
    raise_as(PyExc_LookupError, fmt::format("{} has no {}; use entity.get({}) if that can be",
                                            describe_entity(self), name, name));
}

PyObject* entity_item(PyObject* self, PyObject* python_class) {
    return object_or_error([&] {
        py::object view = component_view(EntityObject::in(self), python_class);
        if (!view.is_none()) return view;
        lacks_component(EntityObject::in(self),
                        reinterpret_cast<PyTypeObject*>(python_class)->tp_name);
    });
}

PyObject* entity_get(PyObject* self, PyObject* python_class) {
    return object_or_error([&] { return component_view(EntityObject::in(self), python_class); });
}

int entity_has(PyObject* object, PyObject* python_class) {
    return or_python_error(-1, [&] {
        const EntityArg& self = EntityObject::in(object);
        const ComponentId id = find_component(*self.link, schema_of(python_class));
        return self.stage().world().find(self.entity, id) != nullptr ? 1 : 0;
    });
}

template <class SomeWorld>
auto& placement_in(SomeWorld& world, const EntityArg& self) {
    auto* placement = world.template find<Placement>(self.entity);
    if (placement == nullptr) lacks_component(self, "Placement");
    return *placement;
}

PyObject* get_entity_position(PyObject* object, void* /*closure*/) {
    const EntityArg& self = EntityObject::in(object);
    return object_or_error(
        [&] { return to_python(placement_in(self.stage().world(), self).position); });
}

int set_entity_position(PyObject* object, PyObject* value, void* /*closure*/) {
    const EntityArg& self = EntityObject::in(object);
    return or_python_error(-1, [&] {
        Vec2 position;
        if (value == nullptr || !from_python(value, position)) {
            throw py::type_error("a position is a Vec2 or a pair of numbers");
        }
        placement_in(self.edit().world(), self).position = position;
        return 0;
    });
}

PyObject* compare_entities(PyObject* object, PyObject* other, int comparison) {
    const EntityArg& self = EntityObject::in(object);
    const EntityArg* theirs = entity_in(other);
    if (theirs == nullptr) return Py_NewRef(Py_NotImplemented);
    return equality(self.link == theirs->link && self.entity == theirs->entity, comparison);
}

/// No address goes into it, so that a set of entities has the same order in every run.
Py_hash_t hash_entity(PyObject* object) {
    return static_cast<Py_hash_t>(EntityObject::in(object).entity.index);
}

PyTypeObject* entity_type() {
    static std::array<PyMethodDef, 2> methods{
        {{"get", entity_get, METH_O,
          "get($self, component, /)\n--\n\nIts component of that class, or None."}}};
    static std::array<PyGetSetDef, 2> properties{
        {{"position", get_entity_position, set_entity_position, "The middle of its feet."}}};
    static PyTypeObject* const type = EntityObject::make_class(
        "scrollwork.Entity", {type_slot(Py_mp_subscript, entity_item),
                              type_slot(Py_sq_contains, entity_has),
                              type_slot(Py_tp_richcompare, compare_entities),
                              type_slot(Py_tp_hash, hash_entity),
                              {Py_tp_methods, methods.data()},
                              {Py_tp_getset, properties.data()}});
    return type;
}

py::object add_to_entity(const EntityArg& self, py::handle component) {
    const StructView& view = view_in(component);
    const py::object type = view.schema->python_class;
    const ComponentId id = require_component(*self.link, type);
    if (&schema_of(type) != view.schema) throw py::type_error("its class has been changed");
    self.require_alive();
    self.edit().world().add(self.entity, id, view.read());
    return component_view(self, py::type::handle_of(component));
}

void tween_entity(const EntityArg& self, py::handle component, const std::string& name,
                  py::handle goal, int ticks, Ease ease) {
    const Schema& schema = schema_of(component);
    const Field& field = field_named(schema, name);
    Link unused;
    const FieldValue value = field_from_python(schema.layout, field, goal, unused);
    self.edit().world().tween(self.entity, require_component(*self.link, component), field, value,
                              ticks, ease);
}

void set_entity_parent(const EntityArg& self, const std::optional<EntityArg>& parent) {
    self.require_alive();
    if (parent) parent->require_alive();
    if (parent && parent->link != self.link) throw Error("that entity is of another level");
    self.edit().world().set_parent(self.entity, parent ? parent->entity : Entity{});
}

py::list children_of(const EntityArg& self) {
    const World& world = self.stage().world();
    std::vector<Entity> found;
    for (Entity at = world.first_child(self.entity); at; at = world.next_sibling(at)) {
        found.push_back(at);
    }
    py::list children;
    for (const Entity child : found) children.append(wrap(self.link, child));
    return children;
}

void bind_entity(py::module_& module) {
    using Self = const EntityArg&;
    Members(entity_class())
        .publish(module, "A thing in a level. `entity[Coin]` is its component of that class.")
        .def("__repr__", describe_entity)
        .def("add", add_to_entity, "component"_a,
             "Adds or replaces a component, and gives the entity's own; None if there is no room.")
        .def(
            "remove",
            [](Self self, py::handle component) {
                self.edit().world().remove(self.entity, require_component(*self.link, component));
            },
            "component"_a, "Takes a component away, if it has one of that class.")
        .def(
            "destroy", [](Self self) { self.edit().world().destroy(self.entity); },
            "Destroys it and its children, unless that has happened.")
        .def(
            "teleport",
            [](Self self, Vec2 to) { placement_in(self.edit().world(), self).teleport(to); },
            "to"_a, "Moves it with nothing drawn in between.")
        .def(
            "send",
            [](Self self, py::handle message, int after, int every) {
                post_message(self.link, self.entity, message, after, every);
            },
            "message"_a, py::kw_only(), "after_ticks"_a = 0, "repeat_ticks"_a = 0,
            "Sends it a message when this system returns, or on a timer that may repeat.")
        .def(
            "cancel",
            [](Self self, py::handle message) { cancel_message(self.link, self.entity, message); },
            "message"_a, "Stops its timers with that class of message.")
        .def("tween", tween_entity, "component"_a, "field"_a, "goal"_a, py::kw_only(), "ticks"_a,
             "ease"_a = Ease::linear, "Moves a float, Vec2 or Color field to `goal`.")
        .def(
            "flash",
            [](Self self, Color color, int ticks) {
                flash(self.edit().world(), self.entity, color, ticks);
            },
            "color"_a = Color{}, py::kw_only(), "ticks"_a = 8,
            "Lights its look up in one colour, which fades.")
        .property(
            "alive",
            [](Self self) { return self.link->is_open && self.stage().world().alive(self.entity); },
            "False once it is destroyed, or its level has ended.")
        .property(
            "awake", [](Self self) { return self.stage().world().awake(self.entity); },
            "Whether queries and broadcasts reach it.")
        .property(
            "name",
            [](Self self) {
                const auto* name = self.stage().world().find<Name>(self.entity);
                return name != nullptr ? name->text : Text();
            },
            "Of the object that it came from; empty if there is none.")
        .property(
            "box",
            [](Self self) {
                const World& world = self.stage().world();
                const auto* body = world.find<Body>(self.entity);
                return (body != nullptr ? *body : Body{}).box(placement_in(world, self).position);
            },
            "What its body fills in the world.")
        .property(
            "stage", [](Self self) { return wrap(self.stage()); }, "The level that it is in.")
        .property(
            "parent",
            [](Self self) { return wrap(self.link, self.stage().world().parent(self.entity)); },
            set_entity_parent, "Children die, sleep and wake with their parent.")
        .property("children", children_of, "Newest first.")
        .property("components", components_of, "All that it has.");
}

const Part entity_part("stage", bind_entity);

}  // namespace

void EntityArg::require_alive() const {
    if (stage().world().alive(entity)) return;
    raise_stale(fmt::format("entity {} has been destroyed; test entity.alive if that can be",
                            entity.index));
}

const EntityArg* entity_in(py::handle value) {
    return Py_TYPE(value.ptr()) == entity_type() ? &EntityObject::in(value.ptr()) : nullptr;
}

py::handle entity_class() {
    return as_object(entity_type());
}

py::object wrap(Link link, Entity entity) {
    return entity ? EntityObject::make(entity_type(), {std::move(link), entity}) : py::none();
}

}  // namespace sw::python
