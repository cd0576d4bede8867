#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "scrollwork/level/tileset.hpp"

#include "level/svg/context.hpp"

namespace sw::svg {

/// Makes objects of linked and embedded images. One that cannot be read gets a `fault`, and keeps
/// its place. Errors carry no place.
class Images {
public:
    explicit Images(const Document& document) : document_(document) {}

    /// Of an `image`; nothing if it has no area.
    [[nodiscard]] std::optional<Object> read(const Context& context);
    /// Figma writes a picture as a `rect`, filled by a pattern that holds it once. Nothing if this
    /// shape is not one of those.
    [[nodiscard]] std::optional<Object> read_fill(const Context& shape);

private:
    [[nodiscard]] std::shared_ptr<const ImageLink> link_of(const Element& image);
    [[nodiscard]] std::optional<Object> place(const Context& context, std::optional<Box> clip);

    const Document& document_;
    std::unordered_map<const Element*, std::shared_ptr<const ImageLink>> links_;
};

}  // namespace sw::svg
