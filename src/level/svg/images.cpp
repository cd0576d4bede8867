#include "level/svg/images.hpp"

#include <algorithm>

#include "scrollwork/core/files.hpp"

#include "core/url.hpp"
#include "image/bake.hpp"
#include "level/svg/pen.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

Box common_part(Box a, Box b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

}  // namespace

std::shared_ptr<const ImageLink> Images::link_of(const Element& image) {
    std::shared_ptr<const ImageLink>& known = links_[&image];
    if (known) return known;
    ImageLink link{.place = {document_.file(), image.line}};
    std::string_view href = image.href();
    const bool embedded = take_prefix(href, "data:");
    try {
        if (embedded) {
            link.embedded = data_url_bytes(href);
            link.size = measure_large_image({link.embedded, {}});
        } else {
            link.source = href;
            const std::filesystem::path file = file_of_url(document_.file(), href);
            link.size = measure_large_image(ByteSource(file));
            link.file = file;
        }
    } catch (const Error& error) {
        link.fault = document_.problem(
            image, "is left out: " + (embedded ? "its embedded data" : in_quotes(href)) + ": " +
                       error.problem().cause);
    }
    return known = std::make_shared<const ImageLink>(std::move(link));
}

std::optional<Object> Images::read(const Context& context) {
    return place(context, std::nullopt);
}

std::optional<Object> Images::read_fill(const Context& shape) {
    const Element* pattern = shape.style.fill.pattern;
    if (pattern == nullptr || shape.element->tag != Tag::rect || pattern->first_child == nullptr ||
        (*pattern)["patternContentUnits"] != "objectBoundingBox") {
        return std::nullopt;
    }
    const Element& content = *pattern->first_child;
    const Element* image = content.tag == Tag::use ? document_.find(content.href()) : &content;
    constexpr std::size_t longest_matrix = 256;  // It is read again for each shape.
    if (image == nullptr || image->tag != Tag::image ||
        content["transform"].size() > longest_matrix)
        return std::nullopt;

    const Transform in_unit_square = in_attribute("its pattern's transform", [&] {
        return parse_transform(content["transform"], {1, 1}, 1);
    });
    if (cross(in_unit_square.x_axis, in_unit_square.y_axis) == 0) return std::nullopt;
    Context context = shape;
    context.element = image;
    context.to_world = shape.to_world * Transform::translation(shape.point("x", "y")) *
                       Transform::scaling(shape.size({})) * in_unit_square;
    std::optional<Object> object = place(context, in_unit_square.inverse()(Box{{0, 0}, {1, 1}}));
    if (object) object->opacity = shape.style.fill_opacity;
    return object;
}

std::optional<Object> Images::place(const Context& context, std::optional<Box> clip) {
    if (context.element->href().empty()) return std::nullopt;
    const std::shared_ptr<const ImageLink> link = link_of(*context.element);
    const Vec2 natural = link->empty() ? Vec2{1, 1} : to_vec(link->size);
    Vec2 size = context.size({-1, -1});  // A side that is not stated follows from the other.
    if (size.x < 0) size.x = size.y < 0 ? natural.x : size.y * natural.x / natural.y;
    if (size.y < 0) size.y = size.x * natural.y / natural.x;
    if (size.x == 0 || size.y == 0 || context.scale() == 0) return std::nullopt;

    const Box port = Box::at(context.point("x", "y"), size);
    checked_point(context.to_world(port.min));
    checked_point(context.to_world(port.max));
    const Box pixels{{}, natural};
    const Transform fitted =
        fit_into(pixels, port, link->empty() ? "none" : (*context.element)["preserveAspectRatio"]);
    const Box shown = common_part(fitted.inverse()(common_part(port, clip.value_or(port))), pixels);
    const Point from = floor_to_point(shown.min + Vec2{0.5, 0.5});
    const Point to = floor_to_point(shown.max + Vec2{0.5, 0.5});
    const Rect area{from.x, from.y, std::max(to.x - from.x, 1), std::max(to.y - from.y, 1)};

    const Transform placed = context.to_world * fitted;
    const Box box = placed(to_box(area));
    Object object{.shape = Shape::image, .position = checked_point(box.min), .size = box.size()};
    checked_point(box.max);
    object.image = std::make_shared<const ObjectImage>(
        ObjectImage{link, area, Transform::translation(-box.min) * placed});
    return object;
}

}  // namespace sw::svg
