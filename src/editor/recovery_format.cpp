#include "editor/recovery_format.hpp"

#include <algorithm>
#include <limits>
#include <system_error>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "image/png_writer.hpp"
#include "level/save.hpp"
#include "level/tiled/reader.hpp"
#include "level/walk.hpp"

namespace sw::editor {
namespace {

constexpr std::string_view recovery_title = "scrollwork recovery ";
constexpr int recovery_version = 1;

/// The file that the map's text is written for. A drawing is kept as the map it would be saved as.
std::filesystem::path map_file_for(std::filesystem::path file) {
    const std::string extension = to_utf8(file.extension());
    if (same_letters(extension, ".svg") || same_letters(extension, ".svgz")) {
        file.replace_extension(".tmx");
    }
    return file;
}

class RecoveryReader {
public:
    explicit RecoveryReader(const std::filesystem::path& file)
        : file_(file),
          bytes_(read_file(file, std::numeric_limits<std::size_t>::max())),
          rest_(bytes_) {
        if (!rest_.starts_with(recovery_title)) damaged();
        const std::optional<std::int64_t> version =
            parse_integer(take_until('\n').substr(recovery_title.size()));
        if (!version) damaged();
        if (version == recovery_version) return;
        throw Error({file_, 1},
                    fmt::format("this recovery file has version {}, and only {} is read; "
                                "open the level in the Scrollwork that wrote it",
                                *version, recovery_version));
    }

    [[nodiscard]] bool at_end() const { return rest_.starts_with("end "); }

    std::string_view part(std::string_view name) {
        if (take_until(' ') != name) damaged();
        const std::int64_t size = parse_integer(take_until('\n')).value_or(-1);
        if (size < 0 || size >= static_cast<std::int64_t>(rest_.size())) damaged();
        const std::string_view content = rest_.substr(0, static_cast<std::size_t>(size));
        rest_.remove_prefix(content.size());
        if (!take_until('\n').empty()) damaged();
        return content;
    }

    FileStamp stamp() {
        std::string_view words = part("stamp");
        const auto take = [&] {
            const std::size_t end = std::min(words.find(' ', 1), words.size());
            const std::optional<std::int64_t> number = parse_integer(words.substr(0, end));
            if (!number) damaged();
            words.remove_prefix(end);
            return *number;
        };
        return {take(), take(), take()};
    }

private:
    [[noreturn]] void damaged() const {
        throw Error({file_},
                    "this recovery file is damaged; the map in it is plain text, which can "
                    "be copied out");
    }

    std::string_view take_until(char mark) {
        const std::size_t end = rest_.find(mark);
        if (end == rest_.npos) damaged();
        const std::string_view taken = rest_.substr(0, end);
        rest_.remove_prefix(end + 1);
        return taken;
    }

    std::filesystem::path file_;
    std::string bytes_;
    std::string_view rest_;
};

/// An image that was never saved is no loss, and one that was may have another size by now.
void link_to_painted(Level& level, const RecoveredImage& painted) {
    for_each_layer(level.layers, [&](Layer& layer) {
        auto* picture = std::get_if<ImageLayer>(&layer.content);
        if (picture == nullptr || picture->image.source.empty()) return;
        ImageLink& link = picture->image;
        const std::filesystem::path file = tiled::resolve_link(link.place, link.source);
        if (full_path(file) != painted.file) return;
        std::erase_if(level.warnings, [&](const Problem& warning) {
            return link.fault && warning.cause.starts_with(link.fault->cause);
        });
        link.fault.reset();
        link.file = painted.file;  // A document finds its paintings by this.
        link.size = painted.pixels.size();
    });
}

}  // namespace

std::filesystem::path full_path(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored).lexically_normal();
}

std::string recovery_bytes(const std::filesystem::path& file, const RecoveredWork& work,
                           const FileStamps& stamps) {
    std::string bytes = fmt::format("{}{}\n", recovery_title, recovery_version);
    const auto add = [&](std::string_view name, std::string_view content) {
        bytes.reserve(bytes.size() + content.size() + 64);
        ((bytes += fmt::format("{} {}\n", name, content.size())) += content) += '\n';
    };
    const auto add_file = [&](const std::filesystem::path& path) {
        const auto known = stamps.find(path);
        const FileStamp stamp = known != stamps.end() ? known->second : FileStamp{};
        add("file", to_utf8(path));
        add("stamp", fmt::format("{} {} {}", stamp.size, stamp.time, stamp.digest));
    };
    add_file(file);
    add("map", level_text(work.level, map_file_for(file), {.one_thread = true}));
    for (const RecoveredImage& image : work.images) {
        add_file(full_path(image.file));
        add("png", encode_png(image.pixels, {image.file}));
    }
    add("end", "");
    return bytes;
}

RecoveredWork read_recovery(const std::filesystem::path& recovery,
                            const std::filesystem::path& file, const LoadSettings& settings,
                            FileStamps& stamps) {
    RecoveryReader reader(recovery);
    (void)reader.part("file");  // For people; the recovery file's name says whose it is.
    stamps[full_path(file)] = reader.stamp();
    const std::string_view map = reader.part("map");
    RecoveredWork work;
    while (!reader.at_end()) {
        const std::filesystem::path image = to_path(reader.part("file"));
        stamps[image] = reader.stamp();
        work.images.push_back({image, decode_image(reader.part("png"), {recovery})});
    }
    (void)reader.part("end");
    try {
        work.level = level_from_text(map, map_file_for(file), {.role_names = settings.role_names});
    } catch (const Error& error) {
        throw Error({recovery},
                    "the level in this recovery file cannot be loaded: " + error.problem().cause);
    }
    for (const RecoveredImage& image : work.images) link_to_painted(work.level, image);
    return work;
}

}  // namespace sw::editor
