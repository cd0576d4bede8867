// What a renderer has loaded for Python, which may keep it for longer than the renderer lasts.
#pragma once

#include <memory>
#include <vector>

#include "scrollwork/gfx/renderer.hpp"

#include "python/parts/parts.hpp"

namespace sw::python {

/// Knows whether a renderer still lasts. There is one at a time, so any canvas is then its own.
class RendererWatch {
public:
    explicit RendererWatch(Atlas& atlas);

    /// Null once the renderer has gone.
    [[nodiscard]] Atlas* find() const { return lifetime_.expired() ? nullptr : atlas_; }
    /// Throws `StaleError` then.
    Atlas& check() const;

private:
    Atlas* atlas_;
    std::weak_ptr<const void> lifetime_;
};

/// Something that means nothing without its renderer.
template <class T>
struct Loaded {
    RendererWatch renderer;
    T value;

    [[nodiscard]] const T& get() const {
        renderer.check();
        return value;
    }
};

template <class T>
[[nodiscard]] Loaded<T> loaded_by(Renderer& renderer, T value) {
    return {RendererWatch(renderer.pictures().atlas()), std::move(value)};
}

/// A picture goes back to the atlas with the last of these.
using SharedPicture = std::shared_ptr<const Picture>;

/// A picture for each of many sprites.
struct PictureList {
    std::vector<SharedPicture> kinds;
    std::vector<Picture> each;
};

using LoadedPicture = Loaded<SharedPicture>;
using LoadedColumn = Loaded<std::shared_ptr<const PictureList>>;

// As arguments, these take None for their defaults.
bool from_python(py::handle from, Picture& to);
bool from_python(py::handle from, Font& to);
bool from_python(py::handle from, Shader& to);

}  // namespace sw::python

SW_PYTHON_CLASS(sw::python::LoadedPicture, "Picture");
SW_PYTHON_CLASS(sw::python::LoadedColumn, "PictureColumn");
SW_PYTHON_CLASS(sw::python::Loaded<sw::Font>, "Font");
SW_PYTHON_CLASS(sw::python::Loaded<sw::Shader>, "Shader");
SW_PYTHON_ARGUMENT(sw::Picture, "Picture | None");
SW_PYTHON_ARGUMENT(sw::Font, "Font | None");
SW_PYTHON_ARGUMENT(sw::Shader, "Shader | None");
SW_PYTHON_ENUM(sw::Align, "left", "center", "right", "justify");
