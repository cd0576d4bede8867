// Any struct that lists its fields, written in C++ or in Python, is a `scrollwork.Struct`: a view
// that finds its bytes again at each access, and so can never dangle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "python/entities.hpp"

namespace sw::python {

/// A layout that Python knows. Equal ones are shared, and none is ever freed.
struct Schema {
    Layout layout;
    std::size_t number = 0;
    bool lists_fields = true;         ///< Otherwise the engine knows this C++ struct without them.
    mutable py::object python_class;  ///< The latest to be declared or registered with it.
};

/// Where a struct's bytes are.
struct StructView {
    /// A struct of the blackboard is `awaited` until the game runs.
    enum class Home : std::uint8_t { own, awaited, board };

    const Schema* schema = nullptr;
    std::shared_ptr<void> bytes;  ///< Unless it is a component.
    Link link;                    ///< Of the component, or else of the entities that it names.
    Entity entity;
    ComponentId id = ComponentId::none;
    Home home = Home::own;

    /// Good until Python code next runs. They throw if it is gone, or may not be changed.
    [[nodiscard]] const void* read() const;
    [[nodiscard]] void* edit() const;
};

const Schema& add_schema(Layout layout, bool lists_fields = true);
/// Throws unless `python_class` is a subclass of `scrollwork.Struct`.
[[nodiscard]] const Schema& schema_of(py::handle python_class);
/// Throws unless `value` is a `scrollwork.Struct` or, with `cpp_type`, that one.
[[nodiscard]] StructView& view_in(py::handle value, int cpp_type = -1);
[[nodiscard]] py::object make_view(py::handle python_class, StructView view);
/// A struct that owns a copy of `bytes`. `link` is of the entities in them.
[[nodiscard]] py::object copy_struct(py::handle python_class, const void* bytes, Link link = {});
[[nodiscard]] py::handle native_class(int cpp_type);
/// Null if Python knows no such struct.
[[nodiscard]] const Schema* find_schema(const Layout& layout);
/// Points a view at its struct on a blackboard. False if there is none.
bool find_on_board(StructView& view, const Blackboard& board);
/// Throws, with the nearest name, if there is no such field.
[[nodiscard]] const Field& field_named(const Schema& schema, const std::string& name);

/// Registers the class as a component, unless it is one.
ComponentId component_id(Rules& rules, py::handle python_class);
/// Throws if it is not one of the stage's components.
[[nodiscard]] ComponentId component_id(const Stage& stage, py::handle python_class);
/// `none` if it is not.
[[nodiscard]] ComponentId find_component(StageLink& link, const Schema& schema);
[[nodiscard]] ComponentId require_component(StageLink& link, py::handle python_class);
/// Whether a value of one can be read as the other.
[[nodiscard]] bool same_layout(const Layout& a, const Layout& b);

/// Lets Python declare `class T(Struct, native=True)`.
template <class T>
void expose() {
    static_assert(std::is_trivially_copyable_v<T>);
    add_schema(layout_of<T>());
}

/// The same for a message that lists no fields: `list_members(Fields&, T&)` names them.
template <class T, class List>
void expose(List list_members) {
    Layout layout = message_layout<T>();
    T sample;
    Fields list(layout, &sample);
    list_members(list, sample);
    add_schema(std::move(layout), false);
}

template <class T>
[[nodiscard]] T read_struct(py::handle value) {
    return *static_cast<const T*>(view_in(value, type_number<T>()).read());
}

/// Good until Python code next runs.
template <class T>
[[nodiscard]] T& edit_struct(py::handle value) {
    return *static_cast<T*>(view_in(value, type_number<T>()).edit());
}

/// What Python gives for a field, with `choices` standing for an enum's values if that is a tuple.
/// `owner` is for messages. An entity's link is put in `link`.
[[nodiscard]] FieldValue field_from_python(const Layout& owner, const Field& field,
                                           py::handle value, Link& link, py::handle choices = {});

[[nodiscard]] PyTypeObject* struct_base();

}  // namespace sw::python
