#pragma once

#include <string>

#include "scrollwork/image/image.hpp"

namespace sw {

/// The bytes that `save_png` writes. If the image is empty, the error names `place`.
[[nodiscard]] std::string encode_png(const Image& image, const Place& place);

}  // namespace sw
