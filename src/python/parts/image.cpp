#include <cstring>

#include "scrollwork/image/baked.hpp"

#include "python/parts/parts.hpp"

namespace sw::python {
namespace {

void bind_image(py::module_& module) {
    using Path = const std::filesystem::path&;
    def(module, "color", [](Color color) { return color; });
    def(module, "filled", [](Point size, Color fill) { return pixels_of(Image(size, fill)); });
    def(module, "load", [](Path file) { return pixels_of(load_image(file)); });
    def(module, "read_size", [](Path file) { return image_size(file); });
    def(module, "save_png", save_png);
    def(module, "bake", [](Path source, Path file, std::optional<int> quality) {
        if (quality) within(*quality, 1, 100, "the quality");
        return bake_image(source, file, {.quality = quality}).size;
    });
    def(module, "read_baked", [](Path file, Rect area, int halvings) {
        const BakedImage baked(file);
        within(halvings, 0, baked.level_count() - 1, "the halvings");
        return pixels_of(baked.read(area, halvings));
    });
}

const Part image_part("image", bind_image);

}  // namespace

Pixels pixels_of(const Image& image) {
    return {image.size(), copy_of(std::as_bytes(image.pixels()))};
}

bool from_python(py::handle from, Image& to) {
    Point size;
    if (!from_python(py::getattr(from, "_size", py::none()), size)) return false;
    const py::object bytes = py::getattr(from, "_bytes", py::none());
    if (!PyByteArray_Check(bytes.ptr())) return false;
    const Py_ssize_t length = PyByteArray_GET_SIZE(bytes.ptr());
    if (length != 4 * Rect{0, 0, size.x, size.y}.area()) return false;
    to = Image(size);
    if (length > 0) {
        std::memcpy(static_cast<void*>(to.pixels().data()), PyByteArray_AS_STRING(bytes.ptr()),
                    length);
    }
    return true;
}

}  // namespace sw::python
