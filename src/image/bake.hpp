// What the engine's own modules do with pictures that are never held whole.
#pragma once

#include "scrollwork/image/baked.hpp"

#include "image/row_reader.hpp"

namespace sw {

/// Errors about the picture name `place`, and those about writing name `file`.
BakeReport bake(RowReader& rows, const Place& place, const std::filesystem::path& file,
                const BakeSettings& settings);

/// Reads a folder of images named `COLUMN_ROW.png` as one picture.
[[nodiscard]] std::unique_ptr<RowReader> open_tile_folder(const std::filesystem::path& folder);

[[nodiscard]] bool is_baked(ByteSource& source);
/// The size of an image, from its header. Throws if it is too large even to be baked.
[[nodiscard]] Point measure_large_image(ByteSource source);
/// Decodes all of an image, in memory that follows its width, and throws if it is damaged.
void verify_large_image(ByteSource source);

/// Half as large, rounded up, as the levels of a baked picture are.
[[nodiscard]] Image halved(const Image& image);

}  // namespace sw
