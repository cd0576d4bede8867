#include "app/art_checks.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "scrollwork/app/particle_file.hpp"
#include "scrollwork/core/files.hpp"

#include "animation/rig.hpp"
#include "core/text.hpp"
#include "gfx/bitmap_font.hpp"
#include "gfx/font.hpp"
#include "gfx/shader_log.hpp"
#include "stage/cast.hpp"
#include "view/particle_art.hpp"

namespace sw {
namespace {

void require_font(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    if (is_bmfont(bytes, file)) return check_bitmap_font(parse_bmfont(bytes, file), file);
    (void)OutlineFont(file).metrics();
}

void require_particle_art(const ParticleKind& kind) {
    if (!kind.font.empty()) require_font(kind.font);
    if (kind.image.empty()) return;
    const Sheet sheet = load_particle_sheet(kind);
    if (!kind.clip.empty()) (void)sheet.clip(kind.clip);
    (void)load_image(sheet.image);
}

}  // namespace

std::vector<Problem> check_particles(const std::filesystem::path& file) {
    ParticleSettings settings;
    try {
        settings = load_particles(file);
    } catch (const Error& error) {
        return {error.problem()};
    }
    std::vector<Problem> problems;
    for (const ParticleKind& kind : settings.kinds) {
        try {
            require_particle_art(kind);
        } catch (const Error& error) {
            problems.push_back({{file, kind.line},
                                fmt::format("[{}] cannot be drawn: {}", kind.name, error.what())});
        }
    }
    return problems;
}

std::vector<Problem> check_emitters(const Level& level, const std::filesystem::path& file) {
    ParticleSettings settings;
    try {
        if (std::error_code ignored; exists(file, ignored)) settings = load_particles(file);
    } catch (const Error&) {
        return {};
    }
    std::vector<std::string_view> names;
    names.reserve(settings.kinds.size());
    for (const ParticleKind& kind : settings.kinds) names.push_back(kind.name);
    std::vector<Problem> problems;
    each_object(flatten(level), [&](const Sited& sited) {
        const Object& object = *sited.object;
        const Property* named = find_property(object.properties, "particles");
        if (!same_letters(object.class_name, "emitter") || named == nullptr) return;
        const std::string& name = named->text;
        if (name.empty() || std::find(names.begin(), names.end(), name) != names.end()) return;
        problems.push_back({{level.file, object.line},
                            fmt::format(R"(there are no particles "{}"{}; describe them in {})",
                                        name, suggestion(name, names), to_utf8(file))});
    });
    return problems;
}

std::vector<Problem> check_shaders(const Level& level) {
    std::vector<Problem> problems;
    std::set<const Property*> seen;  // A group's is that of all its layers.
    const auto check = [&](const Property* link) {
        if (link == nullptr || link->text.empty() || !seen.insert(link).second) return;
        const std::filesystem::path file =
            link->file.empty() ? follow_link(level.file, link->text) : link->file;
        try {
            (void)prepare_shader(read_file(file), file);
        } catch (const Error& error) {
            problems.push_back({{level.file, link->line},
                                fmt::format("its shader cannot be used: {}", error.what())});
        }
    };
    check(find_property(level.properties, "shader"));
    for (const FlatLayer& layer : flatten(level)) check(layer.property("shader"));
    return problems;
}

std::vector<Problem> check_rig(const std::filesystem::path& file) {
    try {
        (void)animation::load_rig(file);
    } catch (const Error& error) {
        return {error.problem()};
    }
    return {};
}

std::vector<Problem> check_theme(const Theme& theme) {
    std::vector<Problem> problems;
    const auto check = [&](const std::filesystem::path& file, auto read) {
        try {
            if (!file.empty()) read(file);
        } catch (const Error& error) {
            problems.push_back(error.problem());
        }
    };
    for (const auto& font : {theme.font, theme.heading_font}) check(font, require_font);
    for (const auto& picture : {theme.panel.image, theme.button.image, theme.focus.image,
                                theme.bar.image, theme.bar_fill.image, theme.logo}) {
        check(picture, [](const std::filesystem::path& file) { (void)load_image(file); });
    }
    return problems;
}

}  // namespace sw
