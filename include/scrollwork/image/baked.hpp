// Pictures too large to hold in memory, cut into tiles. docs/backdrops.md describes the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "scrollwork/image/image.hpp"

namespace sw {

class TileStore;

/// The limit on a side of a baked picture, in pixels.
inline constexpr int max_baked_side = 1 << 18;

struct BakeSettings {
    std::optional<int> quality;      ///< Of lossy colours, from 1 to 100; lossless if empty.
    std::optional<Color> color_key;  ///< Opaque pixels of this colour become transparent.
    /// Told the share that is done, ending with 1. It may throw to stop the bake.
    std::function<void(double done)> on_progress;
};

/// What a bake made.
struct BakeReport {
    Point size;
    int levels = 0;
    int tiles = 0;         ///< Of all levels.
    int stored_tiles = 0;  ///< Identical tiles are stored once, and blank ones not at all.
    std::uint64_t bytes = 0;
};

/// Bakes an image, or a folder of tiles named `COLUMN_ROW.png`, on all cores and in memory that
/// follows its width alone. `file` is replaced in one step at the end, or not at all.
BakeReport bake_image(const std::filesystem::path& source, const std::filesystem::path& file,
                      const BakeSettings& settings = {});

/// The same for a picture made in code. Rows are asked for one at a time from the top, on any
/// thread.
BakeReport bake_rows(Point size, const std::function<void(int y, std::span<Color> row)>& paint,
                     const std::filesystem::path& file, const BakeSettings& settings = {});

/// Where the bytes of a baked picture come from. Several threads may use it at once.
class ByteStore {
public:
    ByteStore() = default;
    ByteStore(const ByteStore&) = delete;
    ByteStore& operator=(const ByteStore&) = delete;
    virtual ~ByteStore() = default;

    /// Fills `into`, however long that takes. False if those bytes cannot be had.
    [[nodiscard]] virtual bool read(std::uint64_t offset, std::span<char> into) noexcept = 0;
    /// A store that must not block starts to fetch these bytes, and says no until they have come.
    [[nodiscard]] virtual bool is_ready(std::uint64_t /*offset*/, std::size_t /*count*/) noexcept {
        return true;
    }
};

/// The bytes of a file. Throws if it cannot be opened.
[[nodiscard]] std::unique_ptr<ByteStore> open_byte_store(const std::filesystem::path& file);

/// An open baked picture. Level 0 is the picture itself, and each further one is half as large,
/// rounded up, down to one that fits in a tile.
class BakedImage {
public:
    /// Reads the index alone. Throws if that is damaged.
    explicit BakedImage(const std::filesystem::path& file);
    /// The same from any store. Errors name `place`.
    BakedImage(std::unique_ptr<ByteStore> bytes, const Place& place);

    [[nodiscard]] int level_count() const;
    [[nodiscard]] Point size(int level = 0) const;
    /// A part of a level, in that level's pixels. What lies outside it is transparent. Throws if a
    /// tile is damaged.
    [[nodiscard]] Image read(Rect area, int level = 0) const;

private:
    std::shared_ptr<const TileStore> store_;
};

}  // namespace sw
