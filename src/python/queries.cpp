// A query lists its entities when it is made, so that nothing done meanwhile can lead it astray.
#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "python/binding.hpp"
#include "python/raw_class.hpp"

namespace sw::python {
namespace {

struct Query {
    struct Term {
        py::object python_class;
        const Schema* schema;
        ComponentId id;
    };

    Link link;
    std::vector<Term> terms;
    std::vector<Entity> entities;
    std::vector<double> seconds;  // By entity, for those that take turns.
    std::size_t next = 0;
};

using QueryObject = Boxed<Query>;

enum class Reach { awake, due, all };

Query run_query(const Stage& stage, const py::tuple& classes, Reach reach) {
    if (classes.empty()) throw py::type_error("name at least one class of component");
    Query query{link_of(stage)};
    const World& world = stage.world();
    std::vector<Column> columns;
    for (const py::handle each : classes) {
        const ComponentId id = require_component(*query.link, each);
        query.terms.push_back({py::reinterpret_borrow<py::object>(each), &schema_of(each), id});
        columns.push_back(world.column(id));
    }
    if (reach == Reach::all) {
        world.each_awake_or_asleep(query.terms[0].id, [&](Entity entity, const void*) {
            query.entities.push_back(entity);
        });
        return query;
    }
    const Column& lead = columns[0];
    query.entities.reserve(lead.count);
    for (std::uint32_t row = 0; row < lead.count; ++row) {
        const Entity entity = lead.owners[row];
        const auto has = [&](const Column& column) { return column.find(entity, row) != nullptr; };
        if (!entity || !std::all_of(columns.begin() + 1, columns.end(), has)) continue;
        const int ticks = reach == Reach::due ? lead.ticks_due(row, world.tick()) : 1;
        if (ticks <= 0) continue;
        query.entities.push_back(entity);
        if (reach == Reach::due) query.seconds.push_back(ticks * world.elapsed_seconds());
    }
    return query;
}

py::object next_match(Query& query) {
    while (query.next < query.entities.size()) {
        const std::size_t at = query.next++;
        const Entity entity = query.entities[at];
        const World& world = query.link->read().world();
        const auto has = [&](const auto& term) { return world.find(entity, term.id) != nullptr; };
        if (!std::all_of(query.terms.begin(), query.terms.end(), has)) continue;

        py::tuple match(1 + query.terms.size() + (query.seconds.empty() ? 0 : 1));
        Py_ssize_t filled = 0;
        const auto put = [&](py::object item) {
            PyTuple_SET_ITEM(match.ptr(), filled++, item.release().ptr());
        };
        put(wrap(query.link, entity));
        for (const auto& [python_class, schema, id] : query.terms) {
            put(make_view(python_class, {schema, nullptr, query.link, entity, id}));
        }
        if (!query.seconds.empty()) put(to_python(query.seconds[at]));
        return match;
    }
    return {};
}

PyObject* step_query(PyObject* self) {
    return object_or_error([&] { return next_match(QueryObject::in(self)); });
}

py::object iterate_query(const Stage& stage, const py::tuple& classes, Reach reach) {
    static PyTypeObject* const type = QueryObject::make_class(
        "scrollwork.Query",
        {type_slot(Py_tp_iter, PyObject_SelfIter), type_slot(Py_tp_iternext, step_query)});
    return QueryObject::make(type, run_query(stage, classes, reach));
}

void bind_queries(py::module_& module) {
    Class<Stage>()
        .def(
            "each",
            [](const Stage& stage, const py::args& classes, bool asleep) {
                return iterate_query(stage, classes, asleep ? Reach::all : Reach::awake);
            },
            "asleep"_a = false,
            "Yields (entity, *components) for each awake entity that has all these components.")
        .def(
            "each_due",
            [](const Stage& stage, const py::args& classes) {
                return iterate_query(stage, classes, Reach::due);
            },
            "The same for those whose turn it is, with the seconds since their last at the end.")
        .def(
            "count",
            [](const Stage& stage, py::handle component) {
                return stage.world().count(component_id(stage, component));
            },
            "component"_a, "How many entities have it, awake or asleep.");
    module.def(
        "join",
        [](const Stage& stage, const py::tuple& classes) {
            const std::vector<Entity> found = run_query(stage, classes, Reach::awake).entities;
            return py::bytes(reinterpret_cast<const char*>(found.data()),
                             found.size() * sizeof(Entity));
        },
        "stage"_a, "classes"_a, "The handles of the awake entities that have all these.");
}

const Part queries_part("stage", bind_queries);

}  // namespace
}  // namespace sw::python
