#include "ui/skin.hpp"

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "gfx/draw_list.hpp"
#include "ui/plain_art.hpp"
#include "ui/tree.hpp"

namespace sw {
namespace {

std::array<ImageCut, 9> nine_cuts(Point size, int corner) {
    const std::array xs{0, corner, size.x - corner, size.x};
    const std::array ys{0, corner, size.y - corner, size.y};
    std::array<ImageCut, 9> cuts;
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        const std::size_t x = i % 3;
        const std::size_t y = i / 3;
        cuts[i].area = {xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]};
    }
    return cuts;
}

}  // namespace

void ui::stretch(Canvas& canvas, Picture picture, Box box, Color tint) {
    const Vec2 texels = to_vec(canvas.list().atlas().placement(picture).size);
    if (!(box.size().x > 0 && box.size().y > 0) || texels.x * texels.y == 0) return;
    canvas.list().add(picture,
                      Transform::translation(box.min) * Transform::scaling(box.size() / texels),
                      tint, box.max);
}

void ui::Slices::draw(Canvas& canvas, Box box, Color tint) const {
    const Vec2 edge{std::min(corner, box.size().x / 2), std::min(corner, box.size().y / 2)};
    const std::array stops{box.min, box.min + edge, box.max - edge, box.max};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const std::size_t x = i % 3;
        const std::size_t y = i / 3;
        stretch(canvas, pieces[i], {{stops[x].x, stops[y].y}, {stops[x + 1].x, stops[y + 1].y}},
                tint);
    }
}

Skin::Art::Art(Renderer& renderer, Theme chosen, const Display& display)
    : pictures(renderer.pictures()), theme(std::move(chosen)), pixel_art(display.pixel_art) {
    if (!theme.font.empty()) font = renderer.load_font(theme.font);
    heading_font = theme.heading_font.empty() ? font : renderer.load_font(theme.heading_font);

    // A small screen is shown enlarged, so its curves get more texels than it has pixels.
    const int density = pixel_art ? 1 : std::max(1, 800 / std::max(display.size.y, 200));
    const double em = ui::filled_in(theme.sizes, display.size.y).normal;
    const auto plain = [&](ui::PlainShape shape, double radius_ems) {
        const int radius = std::max(2, floor_to_int(radius_ems * em + 0.5)) * density;
        return slice(ui::paint_plain(shape, radius, density, pixel_art), radius, 1.0 / density);
    };
    panel = load(theme.panel, plain(ui::PlainShape::flat, 0.6));
    if (!panel.is_painted) panel_rim = plain(ui::PlainShape::rim, 0.6);
    if (!panel.is_painted && !pixel_art) panel_shadow = plain(ui::PlainShape::blur, 1.4);
    const ui::Slices raised = plain(ui::PlainShape::raised, 0.35);
    button = load(theme.button, raised);
    focus = load(theme.focus, raised);
    pill = plain(ui::PlainShape::flat, pixel_art ? 0.15 : 0.3);
    bar = load(theme.bar, pill);
    bar_fill = load(theme.bar_fill, plain(ui::PlainShape::raised, pixel_art ? 0.1 : 0.22));
    dot = held_.emplace_back(pictures.add(ui::paint_plain(ui::PlainShape::flat, 12, 1, false)));
}

Skin::Art::~Art() {
    for (const Picture picture : held_) pictures.release(picture);
}

ui::Slices Skin::Art::slice(const Image& image, int corner, double texel) {
    ui::Slices slices{.corner = corner * texel};
    const std::array<ImageCut, 9> cuts = nine_cuts(image.size(), corner);
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        slices.pieces[i] = held_.emplace_back(pictures.atlas().add({}, image, cuts[i], {}));
    }
    return slices;
}

ui::Slices Skin::Art::load(const NineSlice& source, const ui::Slices& otherwise) {
    if (source.image.empty()) return otherwise;
    pictures.atlas().files.insert(source.image);
    const Image image = load_image(source.image);
    const int side = std::min(image.size().x, image.size().y);
    const int corner = source.corner > 0 ? source.corner : side / 3;
    if (2 * corner >= side) {
        throw Error({source.image},
                    fmt::format("corners of {} pixels leave no middle in a picture of {} x {}; "
                                "give the theme a corner of at most {}",
                                corner, image.size().x, image.size().y, (side - 1) / 2));
    }
    ui::Slices slices = slice(image, corner, theme.art_scale);
    slices.is_painted = true;
    return slices;
}

Picture Skin::Art::image(std::string_view file, Rect part) {
    for (auto [known, end] = images_.equal_range(file); known != end; ++known) {
        if (known->second.area == part) return known->second.picture;
    }
    const std::filesystem::path path = theme.folder / to_path(file);
    const ImageCut cut{part};
    const Picture picture = held_.emplace_back(
        part.empty() ? pictures.load(path) : pictures.load(path, {&cut, 1}).front());
    images_.emplace(file, Part{part, picture});
    return picture;
}

std::span<const Picture, 9> Skin::Art::map_pieces(const void* owner, std::size_t number) {
    std::vector<Picture>& own = pointers_[owner];
    while (own.size() < 9 * (number + 1)) own.push_back(pictures.atlas().add_pointer());
    return std::span(own).subspan(9 * number).first<9>();
}

Skin::Skin(Renderer& renderer, const Theme& theme, const Display& display)
    : art_(std::make_unique<Art>(renderer, theme, display)) {}

Skin::~Skin() = default;

}  // namespace sw
