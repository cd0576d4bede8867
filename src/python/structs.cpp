// Views of structs, and the descriptors that read and write their fields.
#include <algorithm>
#include <variant>

#include <fmt/format.h>

#include "python/binding.hpp"
#include "python/raw_class.hpp"

namespace sw::python {
namespace {

struct FieldSlot {
    const Schema* schema;
    const Field* field;
    py::object choices;  // Stand for an enum's values, in place of their names.
};

using StructObject = Boxed<StructView>;
using FieldObject = Boxed<FieldSlot>;

std::shared_ptr<void> copy_of_bytes(const void* bytes, std::size_t size) {
    const auto* first = static_cast<const std::byte*>(bytes);
    const auto copy = std::make_shared<std::vector<std::byte>>(first, first + size);
    copy->reserve(1);  // An empty struct has an address too.
    return {copy, copy->data()};
}

[[noreturn]] void component_is_gone(const StructView& view) {
    EntityArg{view.link, view.entity}.require_alive();
    raise_stale(fmt::format("the {} of entity {} has been removed", view.schema->layout.name,
                            view.entity.index));
}

/// The stage that the entities in a struct belong to.
Link link_of_fields(const StructView& view) {
    if (view.home != StructView::Home::board) return view.link;
    const std::vector<Link>& links = stage_links();
    // NOLINTNEXTLINE(modernize-loop-convert): the web's library has no ranges.
    for (auto link = links.rbegin(); link != links.rend(); ++link) {
        for (const Blackboard::Part& part : (*link)->stage->world().blackboard().parts()) {
            if (part.object == view.bytes) return *link;
        }
    }
    return {};
}

std::string wanted_by(const Field& field) {
    if (!field.choices.empty()) return expected_value(field);
    switch (field.type) {
        case FieldType::boolean: return "True or False";
        case FieldType::vec2: return "a Vec2 or a pair of numbers";
        case FieldType::entity: return "an Entity or None";
        case FieldType::text: return "a str";
        case FieldType::asset: return "a path";
        case FieldType::polyline: return "a Polyline";
        default: return expected_value(field);
    }
}

template <class T>
std::optional<FieldValue> field_value_as(py::handle value) {
    T converted{};
    return from_python(value, converted) ? std::optional<FieldValue>(converted) : std::nullopt;
}

std::optional<std::int64_t> whole_number_in(py::handle value) {
    if (PyIndex_Check(value.ptr()) == 0) return std::nullopt;
    const std::int64_t whole = PyLong_AsLongLong(value.ptr());
    if (whole == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
    return whole;
}

std::optional<FieldValue> choice_in(const Field& field, py::handle value, py::handle choices) {
    const bool is_name = PyUnicode_Check(value.ptr());
    for (std::size_t at = 0; at < field.choices.size(); ++at) {
        if ((choices && value.ptr() == PyTuple_GET_ITEM(choices.ptr(), at)) ||
            (is_name && value.cast<std::string>() == field.choices[at])) {
            return static_cast<std::int64_t>(at);
        }
    }
    return std::nullopt;
}

std::optional<FieldValue> plain_value_in(const Field& field, py::handle value) {
    switch (field.type) {
        case FieldType::float32:
        case FieldType::float64: return field_value_as<double>(value);
        case FieldType::vec2: return field_value_as<Vec2>(value);
        case FieldType::color: return field_value_as<Color>(value);
        case FieldType::text: return field_value_as<Text>(value);
        case FieldType::asset: return field_value_as<Asset>(value);
        case FieldType::entity: return value.is_none() ? Entity{} : std::optional<FieldValue>();
        case FieldType::boolean: {
            py::detail::make_caster<bool> flag;  // It knows NumPy's too.
            if (!flag.load(value, false)) return std::nullopt;
            return static_cast<bool&>(flag);
        }
        default: break;
    }
    const std::optional<std::int64_t> whole = whole_number_in(value);
    if (!whole) return std::nullopt;
    if (field.type != FieldType::polyline) return *whole;
    return Polyline{static_cast<std::uint32_t>(*whole)};
}

StructView& view_for(const FieldSlot& slot, PyObject* instance) {
    StructView& view = view_in(instance);
    if (view.schema == slot.schema) return view;
    throw py::type_error(fmt::format(R"("{}" is a field of {}, not of {})", slot.field->name,
                                     slot.schema->layout.name, view.schema->layout.name));
}

py::object read_field(const FieldSlot& slot, const StructView& view) {
    const Field& field = *slot.field;
    const auto convert = [&]<class T>(T value) -> py::object {
        if constexpr (std::is_same_v<T, bool>) {
            return py::bool_(value);
        } else if constexpr (std::is_same_v<T, std::int64_t>) {
            if (static_cast<std::uint64_t>(value) >= field.choices.size()) return py::int_(value);
            if (!slot.choices) return py::str(field.choices[value]);
            return py::reinterpret_borrow<py::object>(PyTuple_GET_ITEM(slot.choices.ptr(), value));
        } else if constexpr (std::is_same_v<T, Entity>) {
            Link link = link_of_fields(view);
            return link ? wrap(std::move(link), value) : py::none();
        } else if constexpr (std::is_same_v<T, Polyline>) {
            return py::int_(value.id);
        } else {
            return to_python(value);
        }
    };
    return std::visit(convert, get_field(field, view.read()));
}

void write_field(const FieldSlot& slot, StructView& view, py::handle value) {
    const Layout& layout = slot.schema->layout;
    const Field& field = *slot.field;
    if (!value) throw py::attribute_error("a field cannot be deleted");
    Link link;
    const FieldValue converted = field_from_python(layout, field, value, link, slot.choices);
    if (link && !view.entity && view.home == StructView::Home::own) view.link = link;
    if (link && link != link_of_fields(view)) throw Error("that entity is of another level");
    if (set_field(field, view.edit(), converted)) return;
    throw py::value_error(fmt::format("{}.{} takes {}, and {} does not fit", layout.name,
                                      field.name, wanted_by(field), std::string(py::repr(value))));
}

PyObject* get_struct_field(PyObject* self, PyObject* instance, PyObject* /*owner*/) {
    if (instance == nullptr) return Py_NewRef(self);
    const FieldSlot& slot = FieldObject::in(self);
    return object_or_error([&] { return read_field(slot, view_for(slot, instance)); });
}

int set_struct_field(PyObject* self, PyObject* instance, PyObject* value) {
    const FieldSlot& slot = FieldObject::in(self);
    return or_python_error(-1, [&] {
        write_field(slot, view_for(slot, instance), value);
        return 0;
    });
}

py::object make_field(py::handle owner, const std::string& name, const py::tuple& choices) {
    static PyTypeObject* const type =
        FieldObject::make_class("scrollwork.Field", {type_slot(Py_tp_descr_get, get_struct_field),
                                                     type_slot(Py_tp_descr_set, set_struct_field)});
    const Schema& schema = schema_of(owner);
    const Field& field = field_named(schema, name);
    const bool stands_in = !choices.empty() && choices.size() == field.choices.size();
    return FieldObject::make(type,
                             {&schema, &field, stands_in ? py::object(choices) : py::object()});
}

PyObject* new_struct(PyTypeObject* type, PyObject* /*arguments*/, PyObject* /*keywords*/) {
    return object_or_error([&] {
        return copy_struct(as_object(type), schema_of(as_object(type)).layout.defaults.data());
    });
}

py::object duplicate_struct(py::handle original) {
    const StructView& view = view_in(original);
    const py::handle type = py::type::handle_of(original);
    if (&schema_of(type) != view.schema) throw py::type_error("its class has been changed");
    return copy_struct(type, view.read(), link_of_fields(view));
}

void bind_structs(py::module_& module) {
    module.attr("StructBase") = as_object(struct_base());
    module.def("make_field", make_field, "owner"_a, "name"_a, "choices"_a);
    module.def("duplicate", duplicate_struct, "original"_a);
}

const Part structs_part("structs", bind_structs);

}  // namespace

PyTypeObject* struct_base() {
    static PyTypeObject* const base =
        StructObject::make_class("scrollwork.StructBase", {type_slot(Py_tp_new, new_struct)});
    return base;
}

const void* StructView::read() const {
    if (!entity) return bytes.get();
    const void* found = link->read().world().find(entity, id);
    if (found == nullptr) component_is_gone(*this);
    return found;
}

void* StructView::edit() const {
    if (home == Home::awaited) {
        throw Error(fmt::format(
            "{} is put on the blackboard when the game runs; change its defaults, or use on_start",
            schema->layout.name));
    }
    if (home == Home::board) LookOnly::refuse_changes();
    if (!entity) return bytes.get();
    void* found = link->edit().world().find(entity, id);
    if (found == nullptr) component_is_gone(*this);
    return found;
}

StructView& view_in(py::handle value, int cpp_type) {
    if (PyObject_TypeCheck(value.ptr(), struct_base()) != 0) {
        StructView& view = StructObject::in(value.ptr());
        if (cpp_type == -1 || view.schema->layout.cpp_type == cpp_type) return view;
    }
    const std::string wanted =
        cpp_type == -1 ? "Struct" : py::str(native_class(cpp_type).attr("__name__"));
    throw py::type_error(fmt::format(
        "a {} is needed here, not {}", wanted,
        PyType_Check(value.ptr()) ? "a class; call it to make one" : class_name_of(value)));
}

py::object make_view(py::handle python_class, StructView view) {
    return StructObject::make(reinterpret_cast<PyTypeObject*>(python_class.ptr()), std::move(view));
}

py::object copy_struct(py::handle python_class, const void* bytes, Link link) {
    const Schema& schema = schema_of(python_class);
    return make_view(python_class,
                     {&schema, copy_of_bytes(bytes, schema.layout.size), std::move(link)});
}

bool find_on_board(StructView& view, const Blackboard& board) {
    for (const Blackboard::Part& part : board.parts()) {
        if (!same_layout(part.layout, view.schema->layout)) continue;
        view.bytes = part.object;
        view.home = StructView::Home::board;
        return true;
    }
    return false;
}

FieldValue field_from_python(const Layout& owner, const Field& field, py::handle value, Link& link,
                             py::handle choices) {
    if (const EntityArg* given = field.type == FieldType::entity ? entity_in(value) : nullptr) {
        link = given->link;
        link->check();
        return given->entity;
    }
    const std::optional<FieldValue> converted =
        field.choices.empty() ? plain_value_in(field, value) : choice_in(field, value, choices);
    if (converted) return *converted;
    const bool is_fraction = field.type == FieldType::int64 && PyFloat_Check(value.ptr());
    raise_as(
        !field.choices.empty() && PyUnicode_Check(value.ptr()) ? PyExc_ValueError : PyExc_TypeError,
        fmt::format("{}.{} takes {}, not {}{}", owner.name, field.name, wanted_by(field),
                    std::string(py::repr(value)),
                    is_fraction ? "; round it, or declare the field as a float" : ""));
}

}  // namespace sw::python
