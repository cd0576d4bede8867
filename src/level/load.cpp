#include <algorithm>
#include <new>
#include <set>

#include "scrollwork/level/level.hpp"

#include "core/parallel.hpp"
#include "image/bake.hpp"
#include "image/limits.hpp"
#include "level/findings.hpp"
#include "level/save.hpp"
#include "level/source_text.hpp"
#include "level/streamed.hpp"
#include "level/svg/reader.hpp"
#include "level/tiled/reader.hpp"
#include "level/verify.hpp"
#include "level/walk.hpp"

namespace sw {
namespace {

Level read_any_format(const std::filesystem::path& file, SourceText text,
                      const LoadSettings& settings, Findings& findings) {
    if (svg::is_drawing(file, text)) return svg::read_drawing(file, text, settings, findings);
    if (settings.flip_y) throw Error({file}, "flip_y is for SVG levels; load this map without it");
    Level map = tiled::read_map(file, std::move(text), findings);
    svg::add_geometry(map, settings, findings);
    return map;
}

/// As much of the level as can be read. What is wrong with it goes to `findings`. `bytes` stand in
/// for those of the file.
Level read_level(const std::filesystem::path& file, const LoadSettings& settings,
                 Findings& findings, std::optional<std::string_view> bytes = {}) {
    try {
        Level level = read_any_format(
            file, bytes ? source_text_of(SourceText(*bytes), file) : read_source_text(file),
            settings, findings);
        verify(level, findings);
        return level;
    } catch (const Error& error) {
        findings.error(error.problem());
    } catch (const std::bad_alloc&) {
        findings.error({{file}, "there is not enough memory for this level"});
    }
    return {};
}

void decode_to_check(const ImageLink& image) {
    if (!is_large(image)) return (void)load_image(image);
    try {
        verify_large_image(bytes_of(image));
    } catch (const Error& error) {
        throw Error(image_problem(image, error.problem().cause));
    }
}

/// The readers let every layer's image be as large as a streamed one.
void check_unstreamed_sizes(const Level& level, Findings& findings) {
    for (const FlatLayer& flat : flatten(level)) {
        for_each_image(*flat.layer, [&](const ImageLink& image) {
            try {
                if (!is_streamed(flat, image)) check_image_size(image.size, {});
            } catch (const Error& error) {
                findings.error(image_problem(
                    image, "its layer has a role, so it is held whole: " + error.problem().cause));
            }
        });
    }
}

void decode_images(const Level& level, Findings& findings) {
    std::vector<const ImageLink*> images;
    std::set<std::filesystem::path> files;
    for_each_image(level, [&](const ImageLink& image) {
        if (image.empty()) return;
        if (image.file.empty() || files.insert(image.file).second) images.push_back(&image);
    });
    std::vector<std::optional<Problem>> failures(images.size());
    parallel_for(images.size(), [&](std::size_t i) {
        try {
            decode_to_check(*images[i]);
        } catch (const Error& error) {
            failures[i] = error.problem();
        } catch (const std::bad_alloc&) {
            failures[i] = {images[i]->place,
                           "there is not enough memory for image " + in_quotes(images[i]->source)};
        }
    });
    for (std::optional<Problem>& failure : failures) {
        if (failure) findings.error(std::move(*failure));
    }
}

Level sound_level(const std::filesystem::path& file, const LoadSettings& settings,
                  std::optional<std::string_view> bytes) {
    Findings findings;
    Level level = read_level(file, settings, findings, bytes);
    if (!findings.report().errors.empty()) throw Error(findings.report().errors.front());
    level.warnings = findings.report().warnings;
    return level;
}

}  // namespace

Level load_level(const std::filesystem::path& file, const LoadSettings& settings) {
    return sound_level(file, settings, std::nullopt);
}

Level level_from_text(std::string_view bytes, const std::filesystem::path& file,
                      const LoadSettings& settings) {
    return sound_level(file, settings, bytes);
}

std::vector<std::filesystem::path> level_files(const Level& level) {
    std::set<std::filesystem::path> files{level.file, level.geometry_file};
    files.insert(level.class_files.begin(), level.class_files.end());
    for (const Tileset& tileset : level.tilesets) files.insert(tileset.file);
    for (const ObjectTemplate& base : level.templates) files.insert(base.file);
    for_each_image(level, [&](const ImageLink& image) { files.insert(image.file); });
    const auto add_material_map = [&](const Properties& properties) {
        if (const Property* map = find_property(properties, "material_map"))
            files.insert(map->file);
    };
    for (const FlatLayer& flat : flatten(level)) add_material_map(flat.layer->properties);
    for (const Tileset& tileset : level.tilesets) {
        add_material_map(tileset.properties);
        for (const auto& [id, tile] : tileset.tiles) add_material_map(tile.properties);
    }
    files.erase(std::filesystem::path());
    return {files.begin(), files.end()};
}

LevelReport check_level(const std::filesystem::path& file) {
    Findings findings;
    Level level = read_level(file, {}, findings);
    for (const Tileset& tileset : level.tilesets) {
        if (tileset.fault && !tileset.file.empty()) findings.make_error(*tileset.fault);
    }
    check_unstreamed_sizes(level, findings);
    decode_images(level, findings);
    LevelReport report = findings.report();
    report.level = std::move(level);
    return report;
}

}  // namespace sw
