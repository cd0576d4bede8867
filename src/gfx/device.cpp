#include "gfx/device.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "scrollwork/core/error.hpp"

#include "gfx/gl.hpp"

namespace sw {
namespace {

template <class Function>
void load_function(Function& function, void* (*loader)(const char*), const char* name) {
    function = reinterpret_cast<Function>(loader(name));
    if (function == nullptr) {
        throw Error(std::string("the graphics driver lacks ") + name +
                    "; OpenGL ES 3.0 or OpenGL 3.3 is needed");
    }
}

std::string_view driver_text(const Gl& gl, GLenum name) {
    const auto* text = reinterpret_cast<const char*>(gl.GetString(name));
    return text != nullptr ? text : "";
}

}  // namespace

Device::Device(void* (*loader)(const char*), int max_texture_size) : gl_(std::make_unique<Gl>()) {
#define SW_GL_LOAD(UPPER, Name) load_function(gl_->Name, loader, "gl" #Name);
    SW_GL_FUNCTIONS(SW_GL_LOAD)
#undef SW_GL_LOAD
#define SW_GL_LOAD(UPPER, Name) load_function(gl_->Name.function, loader, "gl" #Name);
    SW_GL_TIMED_FUNCTIONS(SW_GL_LOAD)
#undef SW_GL_LOAD
    const Gl& gl = *gl_;
    is_es_ = driver_text(gl, GL_VERSION).starts_with("OpenGL ES");
    blue_first_ = is_es_ && driver_text(gl, GL_EXTENSIONS).find("GL_EXT_texture_format_BGRA8888") !=
                                std::string_view::npos;
    gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &max_texture_size_);
    max_texture_size_ = std::min(max_texture_size_, max_texture_size);
    std::array<GLint, 2> viewport{};
    gl.GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    max_viewport_size_ = std::min(viewport[0], viewport[1]);

    // There are no vertex buffers: the shaders find each corner's data by its number.
    constexpr std::array<int, 6> corners{0, 1, 2, 2, 1, 3};
    std::array<GLushort, corners.size() * quads_per_instance> indices{};
    for (std::size_t i = 0; i < indices.size(); ++i) {
        indices[i] = static_cast<GLushort>(i / 6 * 4 + corners[i % 6]);
    }
    gl.GenVertexArrays(1, &vertex_array_);
    gl.BindVertexArray(vertex_array_);
    gl.GenBuffers(1, &indices_);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices.data(), GL_STATIC_DRAW);
    gl.ActiveTexture(GL_TEXTURE0);
    gl.Disable(GL_DITHER);
    gl.Enable(GL_BLEND);
    set_blend(BlendMode::normal);
}

Device::~Device() {
    gl_->DeleteVertexArrays(1, &vertex_array_);
    gl_->DeleteBuffers(1, &indices_);
}

void Device::bind(Unit unit, unsigned texture) {
    if (bound_[static_cast<std::size_t>(unit)] != texture) select(unit, texture);
}

void Device::select(Unit unit, unsigned texture) {
    if (active_ != unit) gl_->ActiveTexture(GL_TEXTURE0 + static_cast<unsigned>(unit));
    active_ = unit;
    unsigned& bound = bound_[static_cast<std::size_t>(unit)];
    if (bound != texture) gl_->BindTexture(GL_TEXTURE_2D, texture);
    bound = texture;
}

void Device::delete_texture(unsigned texture) {
    std::replace(bound_.begin(), bound_.end(), texture, 0U);
    gl_->DeleteTextures(1, &texture);
}

void Device::use_program(unsigned program) {
    if (program_ != program) gl_->UseProgram(program);
    program_ = program;
}

void Device::set_blend(BlendMode blend) {
    if (blend_ == blend) return;
    blend_ = blend;
    const GLenum source = blend == BlendMode::multiply ? GL_DST_COLOR : GL_ONE;
    GLenum behind = GL_ONE_MINUS_SRC_ALPHA;
    if (blend == BlendMode::add) behind = GL_ONE;
    if (blend == BlendMode::screen) behind = GL_ONE_MINUS_SRC_COLOR;
    gl_->BlendFuncSeparate(source, behind, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Device::draw_quads(int count) {
    gl_->DrawElementsInstanced(GL_TRIANGLES, 6 * std::min(count, quads_per_instance),
                               GL_UNSIGNED_SHORT, nullptr,
                               (count + quads_per_instance - 1) / quads_per_instance);
}

}  // namespace sw
