// One field of many entities as one array. NumPy keeps a buffer for as long as it likes, and is
// several times faster on one with no gaps, so it gets a copy, whose changes are written back.
#include <cmath>
#include <cstring>

#include <fmt/format.h>

#include "python/binding.hpp"
#include "world/state.hpp"

namespace sw::python {
namespace {

/// The rows that a `join` found, and one field of theirs.
class FieldRun {
public:
    FieldRun(const Stage& stage, const py::bytes& handles, py::handle component,
             const std::string& name)
        : world_(stage.world()),
          id_(component_id(stage, component)),
          schema_(schema_of(component)),
          field_(field_named(schema_, name)),
          handles_(PyBytes_AS_STRING(handles.ptr())),
          count_(PyBytes_GET_SIZE(handles.ptr()) / sizeof(Entity)) {
        if (field_.type <= FieldType::color && field_.choices.empty()) return;
        throw py::type_error(fmt::format("{}.{} is no number, Vec2 or Color, so it has no column",
                                         schema_.layout.name, name));
    }

    [[nodiscard]] std::size_t size_bytes() const { return count_ * size_of(field_.type); }

    /// Rows of entities that are gone read as zeros.
    void gather(char* to) const {
        with_width([&](auto width) {
            const Column column = world_.column(id_);
            for (std::size_t row = 0; row < count_; ++row, to += width) {
                const void* from = awake_row(column, row);
                if (from == nullptr) from = world_.find(entity_at(row), id_);
                if (from == nullptr) {
                    std::memset(to, 0, width);
                } else {
                    std::memcpy(to, static_cast<const char*>(from) + field_.offset, width);
                }
            }
        });
    }

    /// Writes the rows that differ from `before`, or throws and writes none.
    void scatter(World& world, const char* now, const char* before) const {
        if (field_.type == FieldType::boolean) refuse_if<std::uint8_t>(now, is_no_flag);
        if (field_.type == FieldType::float32) refuse_if<float>(now, is_no_number);
        if (field_.type == FieldType::float64) refuse_if<double>(now, is_no_number);
        if (field_.type == FieldType::vec2) refuse_if<double>(now, is_no_coordinate);
        with_width([&](auto width) {
            const Column column = world.column(id_);
            for (std::size_t row = 0; row < count_; ++row, now += width, before += width) {
                if (std::memcmp(now, before, width) == 0) continue;
                void* to = awake_row(column, row);
                if (to == nullptr) to = world.find(entity_at(row), id_);
                if (to != nullptr) std::memcpy(static_cast<char*>(to) + field_.offset, now, width);
            }
        });
    }

private:
    static constexpr auto is_no_flag = [](std::uint8_t value) { return value > 1; };
    static constexpr auto is_no_number = [](auto value) { return std::isnan(value); };
    static constexpr auto is_no_coordinate = [](double value) { return !std::isfinite(value); };

    [[nodiscard]] Entity entity_at(std::size_t row) const {
        Entity entity;
        std::memcpy(&entity, handles_ + row * sizeof entity, sizeof entity);
        return entity;
    }
    /// Null unless it is awake. `Column::find` trusts an index, which these bytes have not earned.
    [[nodiscard]] void* awake_row(const Column& column, std::size_t row) const {
        const Entity entity = entity_at(row);
        if (!entity || entity.index > slots_) return nullptr;
        return column.find(entity, static_cast<std::uint32_t>(row));
    }
    /// Calls `use` with the field's size as a constant, so that copying one is a single move.
    template <class Use>
    void with_width(const Use& use) const {
        switch (size_of(field_.type)) {
            case 1: return use(std::integral_constant<std::size_t, 1>{});
            case 2: return use(std::integral_constant<std::size_t, 2>{});
            case 4: return use(std::integral_constant<std::size_t, 4>{});
            case 8: return use(std::integral_constant<std::size_t, 8>{});
            default: return use(std::integral_constant<std::size_t, sizeof(Vec2)>{});
        }
    }
    template <class Number, class Test>
    void refuse_if(const char* values, Test is_bad) const {
        const std::size_t size = size_bytes();
        for (std::size_t at = 0; at < size; at += sizeof(Number)) {
            Number value = 0;
            std::memcpy(&value, values + at, sizeof value);
            if (!is_bad(value)) continue;
            throw py::value_error(fmt::format("row {} of {}.{} is {}, so that column is not kept",
                                              at / size_of(field_.type), schema_.layout.name,
                                              field_.name, value));
        }
    }

    const World& world_;
    ComponentId id_;
    const Schema& schema_;
    const Field& field_;
    const char* handles_;
    std::size_t count_;
    std::uint32_t slots_ = world_.state().entities.capacity();
};

py::object gather_column(const Stage& stage, const py::bytes& handles, py::handle component,
                         const std::string& name) {
    const FieldRun run(stage, handles, component, name);
    py::object bytes =
        checked(PyBytes_FromStringAndSize(nullptr, static_cast<Py_ssize_t>(run.size_bytes())));
    run.gather(PyBytes_AS_STRING(bytes.ptr()));
    return bytes;
}

void scatter_column(const Stage& stage, const py::bytes& handles, py::handle component,
                    const std::string& name, const py::bytearray& now, const py::bytes& before) {
    const FieldRun run(stage, handles, component, name);
    const std::string_view old = before;
    if (now.size() != run.size_bytes() || old.size() != run.size_bytes()) {
        throw py::value_error("a column cannot change its length");
    }
    const char* values = PyByteArray_AS_STRING(now.ptr());
    // A function that draws may look at columns, so only a change asks for the right to make one.
    if (old != std::string_view(values, old.size())) {
        run.scatter(link_of(stage)->edit().world(), values, old.data());
    }
}

py::object column_entity(const Stage& stage, std::uint32_t index, std::uint32_t generation) {
    return wrap(stage, {index, generation});
}

void bind_columns(py::module_& module) {
    module.def("gather", gather_column, "stage"_a, "handles"_a, "component"_a, "field"_a);
    module.def("scatter", scatter_column, "stage"_a, "handles"_a, "component"_a, "field"_a, "now"_a,
               "before"_a);
    module.def("entity_at", column_entity, "stage"_a, "index"_a, "generation"_a);
    module.def("after_callback", after_callback, "check"_a);
    const auto from_module = [](const char* name) {
        return [name](py::handle stage, const py::args& classes) {
            return py::module_::import("scrollwork.columns").attr(name)(stage, classes);
        };
    };
    Class<Stage>()
        .def("columns", from_module("as_buffers"),
             "For `with`: the fields of the awake entities that have all these, as memoryviews.")
        .def("arrays", from_module("as_arrays"), "The same as NumPy arrays.");
}

const Part columns_part("stage", bind_columns);

}  // namespace
}  // namespace sw::python
