#include "gfx/link_program.hpp"

#include <array>
#include <string>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "gfx/gl.hpp"

namespace sw {
namespace {

/// Returns what the compiler had to say.
std::string attach_shader(const Device& device, GLuint program, GLenum kind,
                          std::string_view code) {
    const Gl& gl = device.gl();
    const std::string source =
        fmt::format("#version {}\n#define QUADS_PER_INSTANCE {}\n{}",
                    device.is_es() ? "300 es" : "330 core", Device::quads_per_instance, code);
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

unsigned link_program(Device& device, std::string_view vertex_code,
                      std::string_view fragment_code) {
    const Gl& gl = device.gl();
    const GLuint program = gl.CreateProgram();
    std::string log = attach_shader(device, program, GL_VERTEX_SHADER, vertex_code);
    log += attach_shader(device, program, GL_FRAGMENT_SHADER, fragment_code);
    gl.LinkProgram(program);
    GLint linked = 0;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 2048> link_log{};
        gl.GetProgramInfoLog(program, link_log.size(), nullptr, link_log.data());
        gl.DeleteProgram(program);
        throw Error("the graphics driver refused a shader:\n" + log + link_log.data());
    }
    device.use_program(program);
    gl.Uniform1i(gl.GetUniformLocation(program, "table"), static_cast<int>(Unit::table));
    gl.Uniform1i(gl.GetUniformLocation(program, "records"), static_cast<int>(Unit::records));
    return program;
}

}  // namespace sw
