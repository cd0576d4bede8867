#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"
#include "scrollwork/level/cell.hpp"
#include "scrollwork/level/extras.hpp"
#include "scrollwork/level/property.hpp"

namespace sw {

struct ImageLink;

enum class Shape { rectangle, ellipse, capsule, point, polygon, polyline, text, tile, image };

/// The words and style of a text object.
struct ObjectText {
    enum class Horizontal { left, center, right, justify };
    enum class Vertical { top, center, bottom };

    std::string words;
    std::string font_family = "sans-serif";
    int pixel_size = 16;
    Color color{0, 0, 0, 255};
    Horizontal horizontal = Horizontal::left;
    Vertical vertical = Vertical::top;
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;
    bool on_baseline = false;  ///< As in SVG: the first line stands on the position.
};

/// The flat colours of a shape from SVG. Each is transparent if it has none.
struct ObjectPaint {
    Color fill = Color::transparent();
    Color stroke = Color::transparent();
    double stroke_width = 0;
};

/// What an image object shows.
struct ObjectImage {
    std::shared_ptr<const ImageLink> link;  ///< Never null. Its copies in a drawing share it.
    Rect area;                              ///< The part that shows; one pixel if it is missing.
    /// From the image's pixels to the world's, relative to the object's position.
    Transform placed;
};

/// A thing placed freely on an object layer, or one of a tile's collision shapes. What it takes
/// from its template and its tile is already filled in.
struct Object {
    /// Internal: which members are the object's own, rather than its template's or its tile's.
    struct Own {
        bool name = true;
        bool class_name = true;
        bool shape = true;  ///< With `points` and `text`.
        bool size = true;
        bool rotation = true;
        bool opacity = true;
        bool visible = true;
        bool cell = true;
    };

    int id = 0;
    std::string name;
    std::string class_name;
    Shape shape = Shape::rectangle;
    Vec2 position;        ///< As in the file. `Grid::object_to_world` places it.
    Vec2 size;            ///< A tile object that states none has its tile's.
    double rotation = 0;  ///< Degrees, clockwise about `position`.
    double opacity = 1;
    bool visible = true;
    Cell cell;                 ///< Of a tile object.
    std::vector<Vec2> points;  ///< Of a polygon or polyline, relative to `position`.
    ObjectText text;           ///< Of a text object. In SVG, `words` may be a polygon's label.
    Properties properties;
    int line = 0;
    Extras extras;
    std::optional<std::size_t> template_index;  ///< In `Level::templates`.
    Own own;

    // Only objects from SVG have these. Their `position` and `size` are their box.
    std::vector<std::vector<Vec2>> more_paths;  ///< Like `points`: holes and further pieces.
    std::optional<ObjectPaint> paint;
    std::shared_ptr<const ObjectImage> image;  ///< Of an image object.
    int element = 0;                           ///< Which of the file's made it, counting from 1.
};

}  // namespace sw
