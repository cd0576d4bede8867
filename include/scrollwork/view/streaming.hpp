// How a level's large images are streamed. docs/backdrops.md describes it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "scrollwork/image/baked.hpp"
#include "scrollwork/level/tileset.hpp"

namespace sw {

/// What happens while tiles in view have yet to arrive. None of these changes the simulation.
enum class WhileLoading : std::uint8_t {
    coarse,  ///< A coarser level shows in their place.
    pause,   ///< So it does, and a `Game` holds its ticks back.
    hold,    ///< The view follows the camera only as far as tiles are loaded.
    fog,     ///< Fog covers their place.
};

struct StreamSettings {
    int cache_mb = 64;          ///< Of the GPU, in MiB, for all streamed layers together.
    int uploads_per_frame = 8;  ///< Tiles.
    int workers = 1;    ///< Threads that decode. With none, a frame decodes what it uploads.
    bool wait = false;  ///< Every frame waits for its tiles, as pictures to keep should.
    WhileLoading while_loading = WhileLoading::coarse;  ///< Unless a layer's property says.
    Color fog = Color::rgb(0x1b1d26);
    std::filesystem::path bake_folder;  ///< Where bakes are kept; in the user's cache if empty.
    /// Told how much of a first use's bake is done, ending with 1.
    std::function<void(const ImageLink& image, double done)> on_baking;
    /// Opens a baked file, in place of `open_byte_store`.
    std::function<std::unique_ptr<ByteStore>(const std::filesystem::path& file)> open;
};

/// How streaming stands after a frame.
struct StreamCounts {
    int missing = 0;           ///< Tiles in view that the frame showed coarser than its zoom wants.
    bool wants_pause = false;  ///< Whether a layer that pauses is waiting for some.
    int held = 0;              ///< Tiles in the cache.
    int capacity = 0;
    std::int64_t uploaded = 0;  ///< Since the view was made, as is `dropped`.
    std::int64_t dropped = 0;   ///< Requests that were withdrawn before they were read.
};

/// A small copy of any image of a level, for a mini-map or a preview: the image halved for as long
/// as its longer side keeps `side` pixels. Of a large one, only that level is read from its bake.
[[nodiscard]] Image load_overview(const ImageLink& image, int side,
                                  const StreamSettings& settings = {});

}  // namespace sw
