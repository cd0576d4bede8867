#include "app/art_checks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "scrollwork/app/particle_file.hpp"
#include "scrollwork/core/files.hpp"

#include "animation/any_sheet.hpp"
#include "animation/rig.hpp"
#include "core/text.hpp"
#include "gfx/bitmap_font.hpp"
#include "gfx/font.hpp"
#include "gfx/shader_log.hpp"
#include "stage/cast.hpp"
#include "stage/prefab_parts.hpp"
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

/// Reads each file that looks name, once.
class LookReader {
public:
    LookReader(const std::filesystem::path& folder, ObjectProblems& problems)
        : folder_(folder), problems_(problems) {}

    void read(const Look& look, const Place& place, std::string_view class_name) {
        if (look.image.empty() || !seen_.emplace(look.image.id(), look.clip.id()).second) return;
        const auto problem = [&](const Error& error) {
            return Problem{place, fmt::format(R"(the look of "{}": {})", class_name, error.what())};
        };
        const auto [entry, is_new] = sheets_.try_emplace(look.image.id());
        std::optional<Sheet>& sheet = entry->second;
        try {
            if (is_new) sheet = load(look.image);
        } catch (const Error& error) {
            problems_.errors.push_back(problem(error));
        }
        try {
            if (sheet && !sheet->clips.empty() && !look.clip.empty()) {
                (void)sheet->clip(look.clip.view());
            }
        } catch (const Error& error) {
            problems_.warnings.push_back(problem(error));
        }
    }

private:
    /// Empty for a mesh.
    [[nodiscard]] std::optional<Sheet> load(Asset image) const {
        const std::filesystem::path file = (folder_ / to_path(image.view())).lexically_normal();
        if (animation::is_rig_file(image.view())) {
            (void)animation::load_rig(file);
            return std::nullopt;
        }
        Sheet sheet = load_sheet_or_image(file);
        (void)load_image(sheet.image);
        return sheet;
    }

    const std::filesystem::path& folder_;
    ObjectProblems& problems_;
    std::set<std::pair<std::uint64_t, std::uint64_t>> seen_;
    std::map<std::uint64_t, std::optional<Sheet>> sheets_;
};

}  // namespace

ObjectProblems check_objects_and_looks(const Level& level, const Rules& rules,
                                       const std::filesystem::path& folder) {
    const std::vector<FlatLayer> layers = flatten(level);
    Cast cast(level, layers, rules);
    World world(cast.plan());
    ObjectProblems problems = cast.spawn_all(world, folder);
    LookReader reader(folder, problems);
    world.each_awake_or_asleep(id_of(BuiltIn::look), [&](Entity entity, const void* look) {
        const Object& object = *cast.object_of(entity);
        reader.read(*static_cast<const Look*>(look), {level.file, object.line}, object.class_name);
    });
    return problems;
}

ObjectProblems check_prefab_looks(const Rules& rules, const std::filesystem::path& folder,
                                  const std::filesystem::path& file) {
    ObjectProblems problems;
    LookReader reader(folder, problems);
    for (const Prefab& prefab : rules.prefabs()) {
        const std::optional<Look> look = prefab_part<Look>(prefab, id_of(BuiltIn::look));
        if (look) reader.read(*look, {file}, prefab.name);
    }
    return problems;
}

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
