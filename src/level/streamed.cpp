#include "level/streamed.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/level/level.hpp"

namespace sw {

bool is_large(const ImageLink& image) {
    return std::max(image.size.x, image.size.y) > 2048;
}

bool is_streamed(const FlatLayer& layer, const ImageLink& image) {
    if (image.painted) return false;
    return is_large(image) && std::none_of(all_roles.begin(), all_roles.end(),
                                           [&](Role role) { return has_role(layer, role); });
}

ByteSource bytes_of(const ImageLink& image) {
    if (image.embedded.empty()) return ByteSource(image.file);
    return {image.embedded, image.place};
}

Problem image_problem(const ImageLink& image, std::string_view cause) {
    if (!image.embedded.empty()) return {image.place, fmt::format("the embedded image: {}", cause)};
    return {image.place, fmt::format("image \"{}\": {}", image.source, cause)};
}

}  // namespace sw
