#include "level/svg/reader.hpp"

#include <numeric>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/svg/copies.hpp"
#include "level/svg/pen.hpp"
#include "level/svg/prolog.hpp"
#include "level/svg/walker.hpp"

namespace sw::svg {
namespace {

/// In pixels; a side is 0 if the file leaves it open.
Vec2 page_size(const Context& root) {
    const auto side = [&](const char* name) {
        const bool relative = trimmed((*root.element)[name]).ends_with('%');
        return relative ? 0 : root.extent(name, 0).value_or(0);
    };
    Vec2 size{side("width"), side("height")};
    if (const std::optional<Box> box = view_box_of(*root.element)) {
        const Vec2 shape = box->size();
        if (size.x == 0) size.x = size.y == 0 ? shape.x : size.y * shape.x / shape.y;
        if (size.y == 0) size.y = size.x * shape.y / shape.x;
    }
    return checked_point(size);
}

/// The context inside the root's viewport. It gives the size of the page too.
Context enter_root(const Document& document, Styles& styles, Vec2& page) {
    constexpr Vec2 unsized{300, 150};  // What CSS gives a picture that has no size.
    Context root{.element = &document.root()};
    root.style = styles.of(document.root(), {}, 0);
    try {
        page = page_size(root);
        root.viewport = {page.x > 0 ? page.x : unsized.x, page.y > 0 ? page.y : unsized.y};
        root.to_world = own_transform(root);
        enter_viewport(root, {{}, root.viewport});
    } catch (const Error& error) {
        throw Error(document.problem(document.root(), "is not valid: " + error.problem().cause +
                                                          "; set the size of the page again"));
    }
    return root;
}

void flip(Object& object, double height) {
    const bool hangs = object.shape != Shape::text && object.shape != Shape::point;
    object.position.y = height - object.position.y - (hangs ? object.size.y : 0);
    object.rotation = 0 - object.rotation;
    const Transform within{{1, 0}, {0, -1}, {0, object.size.y}};
    for (Vec2& point : object.points) point = within(point);
    for (Path& path : object.more_paths) {
        for (Vec2& point : path) point = within(point);
    }
    if (object.image) {
        ObjectImage image = *object.image;
        image.placed = within * image.placed;
        object.image = std::make_shared<const ObjectImage>(image);
    }
}

/// A drawing has no cells, but a level has a grid. This one covers the page as exactly as it can.
Grid grid_over(Vec2 page) {
    const auto pixels = [](double side) { return std::max(1, -floor_to_int(-side)); };
    const Point size{pixels(page.x), pixels(page.y)};
    int cell = std::gcd(16, std::gcd(size.x, size.y));
    while (std::max(size.x, size.y) / cell >= limits::side_cells) cell *= 2;
    return {.size = {(size.x + cell - 1) / cell, (size.y + cell - 1) / cell},
            .tile_size = {cell, cell}};
}

}  // namespace

bool is_drawing(const std::filesystem::path& file, std::string_view text) {
    const Prolog prolog = read_prolog(text);
    if (prolog.root_name == "svg") return true;
    if (prolog.root_name == "map" || text.substr(prolog.size).starts_with('{')) return false;
    const std::string extension = to_utf8(file.extension());
    return same_letters(extension, ".svg") || same_letters(extension, ".svgz");
}

Level read_drawing(const std::filesystem::path& file, std::string_view text,
                   const LoadSettings& settings, Findings& findings) {
    const auto document = std::make_shared<const Document>(file, text, findings);
    check_copies(*document);
    Styles styles(*document);
    Vec2 page;
    const Context root = enter_root(*document, styles, page);
    std::deque<Placed> placed = walk(*document, root, styles, settings.role_names, findings);

    Level level{.file = file, .format = LevelFormat::svg};
    Box reached;
    for (const Placed& each : placed) {
        if (each.object) reached = merged(reached, each.object->position + each.object->size);
    }
    page = {page.x > 0 ? page.x : reached.max.x, page.y > 0 ? page.y : reached.max.y};
    for (Placed& each : placed) {
        if (!each.object) continue;
        each.object->id = level.next_object_id++;
        if (settings.flip_y) flip(*each.object, page.y);
    }
    level.layers = into_layers(std::move(placed), *document);
    for (Layer& layer : level.layers) layer.id = level.next_layer_id++;
    level.grid = grid_over(page);
    level.page_size = page;
    add_word_properties(level.properties, name_of(document->root()).words, document->root().line);
    level.drawing = document;
    return level;
}

}  // namespace sw::svg
