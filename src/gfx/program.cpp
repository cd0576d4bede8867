#include "gfx/program.hpp"

#include <string>

#include <fmt/format.h>

#include "gfx/gl.hpp"
#include "gfx/link_program.hpp"
#include "gfx/shaders.hpp"

namespace sw {
namespace {

std::string_view corner_code(RunKind kind) {
    switch (kind) {
        case RunKind::tiles: return shaders::tiles;
        case RunKind::patches: return shaders::patches;
        case RunKind::screen: return shaders::screen;
        default: return shaders::sprites;
    }
}

int floats_in(GLenum type) {
    switch (type) {
        case GL_FLOAT: return 1;
        case GL_FLOAT_VEC2: return 2;
        case GL_FLOAT_VEC3: return 3;
        case GL_FLOAT_VEC4: return 4;
        default: return 0;
    }
}

}  // namespace

Program::Program(Device& device, RunKind kind, Finish finish, std::string_view own_code)
    : device_(device) {
    const Gl& gl = device.gl();
    const bool effects = finish >= Finish::flashing;
    const std::string start = fmt::format(
        "#define UPRIGHT {:d}\n#define TINTED {:d}\n#define EFFECTS {:d}\n#define OWN_SHADER "
        "{:d}\n",
        kind == RunKind::columns, finish >= Finish::tinted, effects, finish == Finish::own);
    id_ =
        link_program(device, fmt::format("{}{}{}", start, shaders::vertex, corner_code(kind)),
                     fmt::format("{}{}{}", start,
                                 effects ? shaders::effect_fragment : shaders::fragment, own_code));
    floats_ = gl.GetUniformLocation(id_, "floats");
    ints_ = gl.GetUniformLocation(id_, "ints");
    frame_ = gl.GetUniformLocation(id_, "sw_frame");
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

std::vector<Program::Uniform> Program::own_uniforms() const {
    std::vector<Uniform> found;
    GLint count = 0;
    device_.gl().GetProgramiv(id_, GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 1025> letters{};
        GLint items = 0;
        GLenum type = 0;
        device_.gl().GetActiveUniform(id_, index, letters.size(), nullptr, &items, &type,
                                      letters.data());
        const std::string_view name = letters.data();
        const bool is_engines = name.starts_with("sw_") || name == "table" || name == "records" ||
                                name.starts_with("floats[") || name.starts_with("ints[");
        if (!is_engines) found.push_back({std::string(name), items == 1 ? floats_in(type) : 0});
    }
    return found;
}

int Program::location(const std::string& name) const {
    return device_.gl().GetUniformLocation(id_, name.c_str());
}

void Program::set(int location, int width, const Float4& value) {
    const Gl& gl = device_.gl();
    const std::array setters{gl.Uniform1fv, gl.Uniform2fv, gl.Uniform3fv, gl.Uniform4fv};
    device_.use_program(id_);
    setters[width - 1](location, 1, value.data());
}

void Program::set_frame(const std::array<Float4, 2>& frame) {
    device_.use_program(id_);
    device_.gl().Uniform4fv(frame_, 2, frame.front().data());
}

}  // namespace sw
