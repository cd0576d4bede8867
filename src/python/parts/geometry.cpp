#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/triangulate.hpp"

#include "python/parts/parts.hpp"

namespace sw::python {
namespace {

void bind_geometry(py::module_& module) {
    def(module, "direction", [](Real degrees) { return direction(degrees); });
    def(module, "angle_of", angle_of);
    def(module, "eased", eased);
    def(module, "triangulate", [](const std::vector<std::vector<Vec2>>& outlines) {
        std::vector<std::tuple<Vec2, Vec2, Vec2>> triangles;
        for (const auto& [a, b, c] : triangulate(outlines)) triangles.emplace_back(a, b, c);
        return triangles;
    });
}

const Part geometry_part("geometry", bind_geometry);

}  // namespace
}  // namespace sw::python
