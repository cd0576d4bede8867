#include "gfx/own_shader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gfx/shader_log.hpp"

namespace sw {

OwnShader::OwnShader(Device& device, std::string source, const std::filesystem::path& file)
    : source_(std::move(source)) {
    const std::string code = prepare_shader(source_, file);
    for (std::size_t kind = 0; kind < programs_.size(); ++kind) {
        try {
            programs_[kind] = std::make_unique<Program>(device, static_cast<RunKind>(kind),
                                                        Program::Finish::own, code);
        } catch (const Error& error) {
            throw Error(explain_shader_log(error.problem().cause, file));
        }
    }
    find_values(file);
}

void OwnShader::find_values(const std::filesystem::path& file) {
    for (const auto& [name, width] : programs_.front()->own_uniforms()) {
        if (width == 0) {
            throw Error({file, line_of_word(source_, name.substr(0, name.find_first_of("[.")))},
                        fmt::format(R"(the uniform "{}" cannot be set by a game; make it a float, )"
                                    "vec2, vec3 or vec4",
                                    name));
        }
        Value& value = values_.emplace_back(Value{name, width});
        for (std::size_t kind = 0; kind < programs_.size(); ++kind) {
            value.locations[kind] = programs_[kind]->location(name);
        }
    }
}

bool OwnShader::set(std::string_view name, const Float4& value) {
    const auto found = std::find_if(values_.begin(), values_.end(),
                                    [&](const Value& known) { return known.name == name; });
    if (found != values_.end()) found->value = value;
    return found != values_.end();
}

void OwnShader::inherit(const OwnShader& older) {
    for (const Value& value : older.values_) set(value.name, value.value);
}

Program& OwnShader::ready(RunKind kind) {
    const auto index = static_cast<std::size_t>(kind);
    for (const Value& value : values_) {
        programs_[index]->set(value.locations[index], value.width, value.value);
    }
    return *programs_[index];
}

}  // namespace sw
