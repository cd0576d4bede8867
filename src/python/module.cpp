#include <vector>

#include "python/binding.hpp"

namespace sw::python {
namespace {

struct ListedPart {
    const char* name;
    void (*bind)(py::module_&);
};

std::vector<ListedPart>& listed_parts() {
    static std::vector<ListedPart> parts;
    return parts;
}

void bind_module(py::module_& module) {
    module.doc() = "The compiled half of scrollwork. Import the package instead.";
    bind_errors(module);
    for (const auto& [name, bind] : listed_parts()) {
        py::module_ part = module.def_submodule(name);
        bind(part);
    }
}

}  // namespace

Part::Part(const char* name, void (*bind)(py::module_&)) {
    listed_parts().push_back({name, bind});
}

}  // namespace sw::python

PYBIND11_MODULE(_core, module) {  // NOLINT(readability-*): the library's macro.
    sw::python::bind_module(module);
}
