#include "view/bakes.hpp"

#include <chrono>

#include <fmt/format.h>
#include <unistd.h>

#include "scrollwork/core/files.hpp"

#include "core/digest.hpp"
#include "core/user_folders.hpp"
#include "image/bake.hpp"
#include "level/streamed.hpp"

namespace sw {
namespace {

constexpr std::size_t bake_id_length = 16;
/// A bake that has gone unused for this long is taken to have lost its image.
constexpr std::chrono::hours bake_lifetime{30 * 24};

/// Of a file's size, time and last bytes, which in a PNG are a checksum of all its pixels.
std::uint64_t file_stamp(const std::filesystem::path& file) {
    std::error_code ignored;  // Opening it reports that.
    const std::unique_ptr<ByteStore> bytes = open_byte_store(file);
    const std::uint64_t size = std::filesystem::file_size(file, ignored);
    const auto changed = std::filesystem::last_write_time(file, ignored).time_since_epoch();
    std::string tail(std::min<std::uint64_t>(size, 4096), '\0');
    (void)bytes->read(size - tail.size(), tail);
    return Digest(size).add(static_cast<std::uint64_t>(changed.count())).add(tail).value();
}

/// Which image it is, and then which state of that image.
std::string bake_name(const ImageLink& image) {
    Digest id;
    Digest state(baked_version);
    if (image.embedded.empty()) {
        std::error_code ignored;
        id.add(to_utf8(std::filesystem::canonical(image.file, ignored)));
        state.add(file_stamp(image.file));
    } else {
        id.add(image.embedded);
    }
    if (image.color_key) id.add(to_string(*image.color_key));
    return fmt::format("{:016x}-{:016x}.swb", id.value(), state.value());
}

bool is_bake_name(std::string_view name) {
    return name.find_first_not_of("0123456789abcdef") == bake_id_length &&
           name.substr(std::min(name.size(), 2 * bake_id_length + 1)).starts_with(".swb");
}

/// Removes the bakes of this image's earlier states, and any that have long gone unused.
void remove_stale_bakes(const std::filesystem::path& fresh) {
    const std::string id = to_utf8(fresh.filename()).substr(0, bake_id_length);
    const auto too_old = std::filesystem::file_time_type::clock::now() - bake_lifetime;
    std::error_code error;
    std::filesystem::directory_iterator entry(fresh.parent_path(), error);
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const std::string name = to_utf8(entry->path().filename());
        if (entry->path() == fresh || !is_bake_name(name)) continue;
        std::error_code ignored;
        const bool replaced = name.starts_with(id) && name.ends_with(".swb");
        if (replaced || entry->last_write_time(ignored) < too_old) {
            std::filesystem::remove(*entry, ignored);
        }
    }
}

TileStore open_store(const std::filesystem::path& file, const StreamSettings& settings) {
    return {settings.open ? settings.open(file) : open_byte_store(file), {file}};
}

std::optional<TileStore> open_if_sound(const std::filesystem::path& file,
                                       const StreamSettings& settings) {
    try {
        TileStore store = open_store(file, settings);
        if (!store.is_whole()) return std::nullopt;
        std::error_code ignored;
        last_write_time(file, std::filesystem::file_time_type::clock::now(), ignored);
        return store;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Returns why `file` cannot be written, if it cannot. Throws what is wrong with the image.
std::optional<std::string> try_to_bake(const ImageLink& image, const std::filesystem::path& file,
                                       const StreamSettings& settings) {
    const auto tell = [&](double done) {
        if (settings.on_baking) settings.on_baking(image, done);
    };
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) return error.message();
    try {
        ByteSource bytes = bytes_of(image);
        bake(*open_rows(bytes), {}, file, {.color_key = image.color_key, .on_progress = tell});
        return std::nullopt;
    } catch (const Error& failure) {
        if (failure.problem().place.file != file) throw;
        return failure.problem().cause;
    }
}

/// The bake lasts for as long as it is open.
TileStore bake_for_now(const ImageLink& image, const StreamSettings& settings,
                       const std::string& trouble, std::vector<Problem>& warnings) {
    constexpr std::string_view advice =
        "set XDG_CACHE_HOME to a folder that can be written, or run \"scrollwork bake\" and name "
        "the baked file in the level";
    std::error_code error;
    const std::filesystem::path file = std::filesystem::temp_directory_path(error) /
                                       fmt::format("scrollwork-{}-{}", getpid(), bake_name(image));
    if (error || try_to_bake(image, file, settings)) {
        throw Error(fmt::format("{}, and no temporary file can be written; {}", trouble, advice));
    }
    TileStore store = open_store(file, settings);
    std::filesystem::remove(file, error);
    warnings.push_back(
        image_problem(image, fmt::format("{}, so it is baked at each use; {}", trouble, advice)));
    return store;
}

OpenBake find_or_bake(const ImageLink& image, const StreamSettings& settings,
                      std::vector<Problem>& warnings) {
    if (ByteSource bytes = bytes_of(image);
        bytes.is_file() && is_baked(bytes) && !image.color_key) {
        return {open_store(image.file, settings)};
    }
    std::filesystem::path folder = settings.bake_folder;
    try {
        if (folder.empty()) folder = engine_folder(UserFolder::cache) / "baked";
    } catch (const Error&) {
        return {bake_for_now(image, settings, "there is no cache folder for its bake", warnings)};
    }
    const std::filesystem::path file = folder / bake_name(image);
    if (std::optional<TileStore> store = open_if_sound(file, settings)) {
        return {std::move(*store), true};
    }
    remove_stale_bakes(file);
    const std::optional<std::string> why = try_to_bake(image, file, settings);
    if (!why) return {open_store(file, settings), true};
    return {bake_for_now(image, settings,
                         fmt::format("its bake cannot be kept in {} ({})", to_utf8(folder), *why),
                         warnings)};
}

bool stays_as_long(Point size, int side) {
    const Point half = halved(size, 1);
    return half != size && std::max(half.x, half.y) >= side;
}

/// All of a level, or of the nearest coarser one that is not damaged.
Image read_sound_level(const TileStore& store, int level) {
    const Point size = store.pyramid().size(level);
    try {
        return store.read({0, 0, size.x, size.y}, level);
    } catch (const Error&) {
        if (level == store.pyramid().top()) throw;
        return read_sound_level(store, level + 1);
    }
}

}  // namespace

OpenBake open_bake(const ImageLink& image, const StreamSettings& settings,
                   std::vector<Problem>& warnings) {
    try {
        return find_or_bake(image, settings, warnings);
    } catch (const Error& error) {
        throw Error(image_problem(image, error.problem().cause));
    }
}

Image load_overview(const ImageLink& image, int side, const StreamSettings& settings) {
    Image overview;
    if (is_large(image)) {
        std::vector<Problem> ignored;  // The level's view reports them.
        const OpenBake baked = open_bake(image, settings, ignored);
        const Pyramid& pyramid = baked.store.pyramid();
        int level = 0;
        while (level < pyramid.top() && stays_as_long(pyramid.size(level), side)) ++level;
        overview = read_sound_level(baked.store, level);
    } else {
        overview = load_image(image);
    }
    while (stays_as_long(overview.size(), side)) overview = halved(overview);
    return overview;
}

}  // namespace sw
