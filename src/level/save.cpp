#include "level/save.hpp"

#include <optional>
#include <system_error>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "level/pack.hpp"
#include "level/svg/as_map.hpp"
#include "level/tiled/writer.hpp"

namespace sw {
namespace {

bool ends_in(const std::filesystem::path& file, std::string_view extension) {
    return same_letters(to_utf8(file.extension()), extension);
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code ignored;
    return a == b || std::filesystem::equivalent(a, b, ignored);
}

std::optional<LevelFormat> format_named_by(const std::filesystem::path& file) {
    if (ends_in(file, ".gz")) return format_named_by(file.stem());
    if (ends_in(file, ".tmx")) return LevelFormat::tiled_xml;
    if (ends_in(file, ".tmj") || ends_in(file, ".json")) return LevelFormat::tiled_json;
    if (ends_in(file, ".svg") || ends_in(file, ".svgz")) return LevelFormat::svg;
    return std::nullopt;
}

/// A slip of the hand must not put a map in the place of a drawing, a tileset or an image.
void check_destination(const Level& level, const std::filesystem::path& file, bool is_own,
                       LevelFormat format) {
    if (format == LevelFormat::svg) {
        throw Error({file}, "a level cannot be saved as SVG; give a name that ends in .tmx");
    }
    std::error_code ignored;
    if (is_own || !std::filesystem::exists(file, ignored)) return;
    for (const std::filesystem::path& linked : level_files(level)) {
        if (!is_same_file(linked, file)) continue;
        throw Error({file},
                    "the level links to this file, so it cannot replace it; give another name");
    }
    if (!format_named_by(file) && !ends_in(file, ".xml") && is_regular_file(file, ignored)) {
        throw Error({file}, "a map cannot replace this file; give a name that ends in .tmx");
    }
}

}  // namespace

std::string level_text(const Level& level, const std::filesystem::path& file,
                       SaveSettings settings) {
    const bool is_own = is_same_file(file, level.file);
    const LevelFormat format =
        format_named_by(file).value_or(is_own ? level.format : LevelFormat::tiled_xml);
    check_destination(level, file, is_own, format);
    const bool json = format == LevelFormat::tiled_json;
    std::string text = svg::has_drawn_objects(level)
                           ? tiled::write_map(svg::as_map(level), file, json, settings)
                           : tiled::write_map(level, file, json, settings);
    return ends_in(file, ".gz") ? pack_gzip(text) : std::move(text);
}

void save_level(const Level& level, const std::filesystem::path& file) {
    write_file(file, level_text(level, file));
}

}  // namespace sw
