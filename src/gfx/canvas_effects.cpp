// The canvas's shaders and render targets. canvas.cpp has the rest.
#include <cmath>

#include "scrollwork/gfx/canvas.hpp"

#include "gfx/studio.hpp"

namespace sw {
namespace {

bool set_floats(ShaderLibrary& shaders, Shader shader, std::string_view name, const Float4& value) {
    OwnShader* found = shaders.find(shader);
    return found != nullptr && found->set(name, value);
}

}  // namespace

void Canvas::shade_screen(const ScreenShader& pass) {
    if (pass.amount != 0 && studio_.shaders().find(pass.shader) != nullptr) list_.add(pass);
}

bool Canvas::set_uniform(Shader shader, std::string_view name, double value) {
    const auto all = static_cast<float>(value);
    return set_floats(studio_.shaders(), shader, name, {all, all, all, all});
}

bool Canvas::set_uniform(Shader shader, std::string_view name, Vec2 value) {
    return set_floats(studio_.shaders(), shader, name,
                      {static_cast<float>(value.x), static_cast<float>(value.y)});
}

bool Canvas::set_uniform(Shader shader, std::string_view name, Color value) {
    const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
    return set_floats(studio_.shaders(), shader, name,
                      {share(value.r), share(value.g), share(value.b), share(value.a)});
}

void Canvas::set_time(double seconds) {
    constexpr double hour = 3600;  // Beyond this, a float's steps begin to show.
    studio_.shaders().time = static_cast<float>(std::fmod(seconds, hour));
}

Canvas* Canvas::open_target(RenderTarget target, std::optional<Color> clear) {
    return studio_.open(target, clear, list_.frame().display);
}

void Canvas::close_target() {
    studio_.close();
}

}  // namespace sw
