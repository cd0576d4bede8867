// The values that an element ends up with, once it has inherited the rest.
#pragma once

#include <string_view>
#include <unordered_map>

#include "scrollwork/level/object.hpp"

#include "level/svg/cascade.hpp"

namespace sw::svg {

/// What fills or strokes a shape, as one colour.
struct Paint {
    Color color = Color::transparent();
    bool is_current = false;  ///< It follows `Style::color`.
    bool is_stated = false;
    const Element* pattern = nullptr;
};

struct Style {
    Color color{0, 0, 0, 255};
    Paint fill{{0, 0, 0, 255}};
    Paint stroke;
    double fill_opacity = 1;
    double stroke_opacity = 1;
    double stroke_width = 1;
    bool even_odd = false;
    bool visible = true;
    double font_size = 16;
    std::string_view font_family = "sans-serif";
    bool bold = false;
    bool italic = false;
    ObjectText::Horizontal anchor = ObjectText::Horizontal::left;

    // These are the element's own, and are not inherited.
    bool displayed = true;
    bool stroke_scales = true;
    double opacity = 1;
    std::string_view transform;
    std::string_view transform_origin;

    [[nodiscard]] Color fill_color() const {
        return (fill.is_current ? color : fill.color).faded(fill_opacity);
    }
    [[nodiscard]] Color stroke_color() const {
        return (stroke.is_current ? color : stroke.color).faded(stroke_opacity);
    }
};

/// Works out styles. A value that makes no sense is passed over, as a browser does.
class Styles {
public:
    explicit Styles(const Document& document) : document_(document), cascade_(document) {}

    /// `diagonal` is what a stroke of 100% would be.
    [[nodiscard]] Style of(const Element& element, const Style& outer, double diagonal);

private:
    [[nodiscard]] Paint paint_from(std::string_view text, const Paint& inherited);
    [[nodiscard]] Color average_of(const Element& gradient, int links_left = 16);

    const Document& document_;
    Cascade cascade_;
    std::unordered_map<const Element*, Color> averages_;
};

}  // namespace sw::svg
