#include "view/level_shaders.hpp"

#include <array>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "gfx/shader_library.hpp"

namespace sw {
namespace {

constexpr int above_the_world = 1 << 19;

Error wrong_value(const Level& level, const Property& property, std::string_view wanted) {
    return {{level.file, property.line},
            fmt::format(R"({} is "{}", but must be {})", property.name, property.text, wanted)};
}

Shader shader_from(const Level& level, const Property* link, Pictures& pictures) {
    if (link == nullptr || link->text.empty()) return {};
    const std::filesystem::path file =
        link->file.empty() ? follow_link(level.file, link->text) : link->file;
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        pictures.atlas().files.insert(file);  // So that it is noticed when it appears.
        throw wrong_value(level, *link, fmt::format("a file, and {} is not one", to_utf8(file)));
    }
    return pictures.shaders().load(file);
}

double number_from(const Level& level, const Property* property, double otherwise) {
    if (property == nullptr) return otherwise;
    if (const std::optional<double> number = property->number()) return *number;
    throw wrong_value(level, *property, "a number");
}

BlendMode blend_from(const Level& level, const Property* property) {
    constexpr std::array<std::string_view, 4> names{"normal", "add", "multiply", "screen"};
    if (property == nullptr) return BlendMode::normal;
    for (std::size_t mode = 0; mode < names.size(); ++mode) {
        if (same_letters(property->text, names[mode])) return static_cast<BlendMode>(mode);
    }
    throw wrong_value(level, *property, fmt::format("one of {}", fmt::join(names, ", ")));
}

}  // namespace

ScreenShader load_map_shader(const Level& level, Pictures& pictures) {
    const auto property = [&](std::string_view name) {
        return find_property(level.properties, name);
    };
    return {shader_from(level, property("shader"), pictures),
            number_from(level, property("shader_amount"), 1),
            number_from(level, property("shader_grain"), 0),
            blend_from(level, property("shader_blend"))};
}

DrawLayer load_layer_shader(const Level& level, const FlatLayer& layer, Pictures& pictures) {
    return {.shader = shader_from(level, layer.property("shader"), pictures),
            .amount = static_cast<float>(number_from(level, layer.property("shader_amount"), 1))};
}

void shade_level(Canvas& canvas, const ScreenShader& pass) {
    const DrawLayer before = canvas.layer();
    canvas.set_layer({above_the_world});
    canvas.shade_screen(pass);
    canvas.set_layer(before);
}

}  // namespace sw
