// The images of a level that are never held whole.
#pragma once

#include "scrollwork/level/level.hpp"

#include "image/byte_source.hpp"

namespace sw {

/// Whether an image is over 2048 pixels on a side.
[[nodiscard]] bool is_large(const ImageLink& image);
/// Whether an image of this layer is baked and streamed: it is large, and the layer has no role.
[[nodiscard]] bool is_streamed(const FlatLayer& layer, const ImageLink& image);

/// The bytes of the image's file. The link must outlast them.
[[nodiscard]] ByteSource bytes_of(const ImageLink& image);
/// What is wrong with an image, as a problem of the level that links to it.
[[nodiscard]] Problem image_problem(const ImageLink& image, std::string_view cause);

}  // namespace sw
