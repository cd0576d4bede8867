// A canvas reads columns when its frame ends, and by then Python may have changed or freed them.
// So it gets copies, in memory that is used again from frame to frame.
#include <deque>
#include <map>

#include <fmt/format.h>

#include "gfx/draw_list.hpp"
#include "python/parts/art.hpp"
#include "python/parts/number_array.hpp"

namespace sw::python {
namespace {

struct ColumnCopies {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<Color> tints;
    std::shared_ptr<const void> pictures;
};

/// For the next set of columns that `list` takes, and free until that list begins again.
ColumnCopies& copies_for(DrawList& list) {
    using Store = std::map<const DrawList*, std::deque<ColumnCopies>>;
    std::deque<ColumnCopies>& sets = list.atlas().guest<Store>()[&list];
    const std::size_t number = list.columns().size();
    if (number >= sets.size()) sets.resize(number + 1);
    return sets[number];
}

void require_sprite_count(std::size_t given, std::size_t sprites, const char* what) {
    if (given == sprites) return;
    throw py::value_error(fmt::format("there are {} of x, but {} {}", sprites, given, what));
}

void draw_columns(Canvas& canvas, const Typed<"Picture | PictureColumn">& pictures,
                  const Typed<"Any">& given_x, const Typed<"Any">& given_y, Color tint,
                  const Typed<"Any">& given_tints, Vec2 origin, Vec2 anchor) {
    // These can run Python code, which may draw, so they come before any copy is chosen.
    const NumberArray x(given_x.object, 1, "x");
    const NumberArray y(given_y.object, 1, "y");
    std::optional<NumberArray> tints;
    if (!given_tints.object.is_none()) tints.emplace(given_tints.object, 4, "the tints");
    const std::size_t count = x.rows();
    require_sprite_count(y.rows(), count, "of y");
    if (tints) require_sprite_count(tints->rows(), count, "tints");

    ColumnCopies& copies = copies_for(canvas.list());
    std::span<const Picture> shown;
    if (const auto* one = object_if<const LoadedPicture>(pictures.object)) {
        copies.pictures = one->get();
        shown = {one->value.get(), 1};
    } else if (const auto* column = object_if<const LoadedColumn>(pictures.object)) {
        copies.pictures = column->get();
        shown = column->value->each;
        require_sprite_count(shown.size(), count, "pictures");
    } else {
        wrong_type(pictures.object, "a Picture or a PictureColumn");
    }
    copies.x.resize(count);
    copies.y.resize(count);
    x.copy_to(copies.x.data());
    y.copy_to(copies.y.data());
    if (tints) {
        copies.tints.resize(count);
        tints->copy_to(reinterpret_cast<std::uint8_t*>(copies.tints.data()));
    } else {
        copies.tints.assign(tint == Color{} ? 0 : 1, tint);
    }
    canvas.draw(SpriteColumns{copies.x, copies.y, shown, copies.tints, origin, anchor});
}

void bind_sprite_columns(py::module_& module) {
    def(module, "draw_columns", draw_columns);
}

const Part sprite_columns_part("gfx", bind_sprite_columns);

}  // namespace
}  // namespace sw::python
