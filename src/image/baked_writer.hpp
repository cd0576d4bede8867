#pragma once

#include <map>
#include <mutex>
#include <string_view>
#include <vector>

#include "image/baked_format.hpp"
#include "image/offset_file.hpp"
#include "image/tile_codec.hpp"

namespace sw {

/// Collects the tiles of a picture in any order, from any thread, and then writes its file. Until
/// then they are in a file that has no name, so a bake that is stopped leaves nothing behind.
class BakedWriter {
public:
    /// Throws at once if `file` cannot be written.
    BakedWriter(const Pyramid& pyramid, const std::filesystem::path& file,
                std::optional<int> quality);

    /// A tile that is never added is blank.
    void add(PyramidTile tile, const TilePixels& pixels, TileEncoder& encoder);
    /// Coarse levels go first, so that a file that is cut short still shows the whole picture.
    BakeReport finish();

private:
    using Fingerprint = std::pair<std::uint64_t, std::uint64_t>;
    struct Stored {
        TileEntry spooled;
        std::uint64_t offset = 0;  ///< In the finished file; zero until it is there.
    };

    [[nodiscard]] std::filesystem::path draft_name(std::string_view part = "") const;
    BakeReport copy_to(OffsetFile& draft);

    Pyramid pyramid_;
    std::filesystem::path file_;
    std::filesystem::path target_;  // Where `file_` leads, if it is a link.
    std::optional<int> quality_;
    OffsetFile spool_;
    std::vector<Stored*> tiles_;
    std::mutex mutex_;  // For the rest.
    std::map<Fingerprint, Stored> stored_;
    std::uint64_t spooled_bytes_ = 0;
};

}  // namespace sw
