// The layouts that Python knows, and how they are found in rules and stages.
#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "core/text.hpp"
#include "python/binding.hpp"

SW_PYTHON_CLASS(sw::python::Schema, "Schema");
SW_PYTHON_ENUM(sw::FieldType, "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64",
               "uint64", "bool", "float32", "float64", "vec2", "color", "entity", "text", "asset",
               "polyline");

namespace sw::python {
namespace {

std::deque<Schema>& all_schemas() {
    static auto* const schemas = new std::deque<Schema>;
    return *schemas;
}

bool same_declaration(const Layout& a, const Layout& b) {
    const auto same_flags = [](const Field& x, const Field& y) {
        return x.flags.bits == y.flags.bits;
    };
    return same_layout(a, b) && a.defaults == b.defaults &&
           std::equal(a.fields.begin(), a.fields.end(), b.fields.begin(), same_flags);
}

/// Each of `fields` is a name, a type, flags, the names of an enum's values and a default.
const Schema& declare_schema(const std::string& name, const py::list& fields) {
    Layout layout{.name = name};
    for (const py::handle item : fields) {
        const auto parts = item.cast<py::tuple>();
        Field field{.name = parts[0].cast<std::string>(),
                    .type = parts[1].cast<FieldType>(),
                    .flags = {parts[2].cast<unsigned>()}};
        for (const py::handle choice : parts[3]) {
            field.choices.push_back(choice.cast<std::string>());
        }
        Link link;
        const FieldValue initial = field_from_python(layout, field, parts[4], link);
        if (link) throw Error("an entity cannot be a field's default; give None");
        layout.add(std::move(field), initial);
    }
    return add_schema(std::move(layout));
}

const Schema& native_schema(const std::string& name) {
    for (const Schema& schema : all_schemas()) {
        if (schema.layout.cpp_type >= 0 && schema.layout.name == name) return schema;
    }
    throw Error(fmt::format(R"(the engine has no struct "{}")", name));
}

py::list describe_fields(const Schema& schema) {
    py::list fields;
    for (const Field& field : schema.layout.fields) {
        fields.append(py::make_tuple(field.name, field.type, field.flags.bits, field.choices));
    }
    return fields;
}

void bind_schemas(py::module_& module) {
    Class<Schema>(module, "How the engine stores a struct.")
        .def_static(
            "declare",
            [](const std::string& name, const py::list& fields) {
                return refer_to(declare_schema(name, fields), nullptr);
            },
            "name"_a, "fields"_a)
        .def_static(
            "native",
            [](const std::string& name) { return refer_to(native_schema(name), nullptr); },
            "name"_a)
        .def(
            "belongs_to",
            [](const Schema& schema, const py::type& owner) { schema.python_class = owner; },
            "owner"_a)
        .property(
            "name", [](const Schema& schema) { return schema.layout.name; }, "In snake_case.")
        .property("fields", describe_fields, "The name, type, flags and choices of each.");
}

const Part schemas_part("structs", bind_schemas);

}  // namespace

bool same_layout(const Layout& a, const Layout& b) {
    if (a.cpp_type >= 0 || b.cpp_type >= 0) return a.cpp_type == b.cpp_type;
    const auto same_field = [](const Field& x, const Field& y) {
        return x.name == y.name && x.type == y.type && x.choices == y.choices;
    };
    return a.name == b.name && std::equal(a.fields.begin(), a.fields.end(), b.fields.begin(),
                                          b.fields.end(), same_field);
}

const Schema& add_schema(Layout layout, bool lists_fields) {
    std::deque<Schema>& schemas = all_schemas();
    for (const Schema& old : schemas) {
        if (same_declaration(old.layout, layout)) return old;
    }
    return schemas.emplace_back(Schema{std::move(layout), schemas.size(), lists_fields});
}

const Schema* find_schema(const Layout& layout) {
    const std::deque<Schema>& schemas = all_schemas();
    const auto found = std::find_if(schemas.rbegin(), schemas.rend(), [&](const Schema& schema) {
        const auto is_same = layout.cpp_type >= 0 ? same_layout : same_declaration;
        return schema.python_class && is_same(schema.layout, layout);
    });
    return found != schemas.rend() ? &*found : nullptr;
}

py::handle native_class(int cpp_type) {
    const Schema* schema = find_schema({.cpp_type = cpp_type});
    if (schema == nullptr || &schema_of(schema->python_class) != schema) {
        throw Error("Python has no class for this struct of the engine's");
    }
    return schema->python_class;
}

const Schema& schema_of(py::handle python_class) {
    static PyObject* const attribute = PyUnicode_InternFromString("_schema");
    if (!PyType_Check(python_class.ptr())) {
        throw py::type_error("a class, such as sw.Placement, is needed here, not " +
                             class_name_of(python_class));
    }
    auto* type = reinterpret_cast<PyTypeObject*>(python_class.ptr());
    if (PyType_IsSubtype(type, struct_base()) != 0) {
        // A class never inherits its schema, and this look-up runs no Python code.
        const py::handle held = PyDict_GetItem(type->tp_dict, attribute);
        if (const Reference* schema = reference_in(held, type_number<Schema>())) {
            return *static_cast<const Schema*>(schema->object);
        }
    }
    throw py::type_error(fmt::format(
        "{} is not a component or a message; derive it from sw.Struct, or mark it @game.component",
        type->tp_name));
}

const Field& field_named(const Schema& schema, const std::string& name) {
    if (const Field* field = schema.layout.find(name)) return *field;
    std::vector<std::string_view> names;
    names.reserve(schema.layout.fields.size());
    for (const Field& field : schema.layout.fields) names.push_back(field.name);
    throw py::attribute_error(fmt::format(R"({} has no field "{}"{})", schema.layout.name, name,
                                          suggestion(name, names)));
}

ComponentId component_id(Rules& rules, py::handle python_class) {
    const Schema& schema = schema_of(python_class);
    if (!schema.lists_fields) throw Error(schema.layout.name + " is a message, not a component");
    schema.python_class = py::reinterpret_borrow<py::object>(python_class);
    return rules.component(schema.layout);
}

ComponentId find_component(StageLink& link, const Schema& schema) {
    const World& world = link.read().world();
    if (schema.number >= link.known.size()) link.known.resize(schema.number + 1, ComponentId::none);
    ComponentId& known = link.known[schema.number];
    if (known != ComponentId::none) return known;
    const ComponentId id = world.component_id(schema.layout.name);
    const bool fits =
        id != ComponentId::none &&
        same_layout(world.component_types()[static_cast<std::size_t>(id)].layout, schema.layout);
    return known = fits ? id : ComponentId::none;
}

ComponentId require_component(StageLink& link, py::handle python_class) {
    const ComponentId id = find_component(link, schema_of(python_class));
    if (id != ComponentId::none) return id;
    throw Error(fmt::format(
        "{0} is not one of this game's components; call game.component({0}) before it runs",
        reinterpret_cast<PyTypeObject*>(python_class.ptr())->tp_name));
}

ComponentId component_id(const Stage& stage, py::handle python_class) {
    return require_component(*link_of(stage), python_class);
}

}  // namespace sw::python
