#include "gfx/program.hpp"

#include <string>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "gfx/gl.hpp"
#include "gfx/shaders.hpp"

namespace sw {
namespace {

/// Returns what the compiler had to say.
std::string attach_shader(const Gl& gl, GLuint program, GLenum kind, const std::string& source) {
    const GLuint shader = gl.CreateShader(kind);
    const char* text = source.c_str();
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    std::array<char, 2048> log{};
    gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return log.data();
}

}  // namespace

Program::Program(Device& device, std::string_view corner_code, bool tinted)
    : device_(device), id_(device.gl().CreateProgram()) {
    const Gl& gl = device.gl();
    const std::string start =
        fmt::format("#version {}\n#define TINTED {:d}\n#define QUADS_PER_INSTANCE {}\n",
                    device.is_es() ? "300 es" : "330 core", tinted, Device::quads_per_instance);
    std::string log = attach_shader(gl, id_, GL_VERTEX_SHADER,
                                    fmt::format("{}{}{}", start, shaders::vertex, corner_code));
    log += attach_shader(gl, id_, GL_FRAGMENT_SHADER, start + std::string(shaders::fragment));
    gl.LinkProgram(id_);
    GLint linked = 0;
    gl.GetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 2048> link_log{};
        gl.GetProgramInfoLog(id_, link_log.size(), nullptr, link_log.data());
        gl.DeleteProgram(id_);
        throw Error("the graphics driver refused a shader: " + log + link_log.data());
    }
    device.use_program(id_);
    gl.Uniform1i(gl.GetUniformLocation(id_, "table"), static_cast<int>(Unit::table));
    gl.Uniform1i(gl.GetUniformLocation(id_, "records"), static_cast<int>(Unit::records));
    floats_ = gl.GetUniformLocation(id_, "floats");
    ints_ = gl.GetUniformLocation(id_, "ints");
}

Program::~Program() {
    device_.use_program(0);
    device_.gl().DeleteProgram(id_);
}

void Program::draw(int quads, std::span<const Float4> floats, std::span<const Int4> ints) {
    device_.use_program(id_);
    device_.gl().Uniform4fv(floats_, static_cast<int>(floats.size()), floats.front().data());
    device_.gl().Uniform4iv(ints_, static_cast<int>(ints.size()), ints.front().data());
    device_.draw_quads(quads);
}

}  // namespace sw
