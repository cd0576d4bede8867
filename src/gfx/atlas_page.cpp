#include "gfx/atlas_page.hpp"

#include <algorithm>

#include "image/premultiply.hpp"

namespace sw {
namespace {

constexpr int first_page_side = 256;

void copy_pixels(Image& to, Rect area, const Image& from, Point corner) {
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&from.row(corner.y + y)[corner.x], area.width, &to.at(area.x, area.y + y));
    }
}

}  // namespace

AtlasPage::AtlasPage(Device& device)
    : device_(device),
      pixels_(Point{1, 1} * std::min(first_page_side, device.max_texture_size())),
      packer_(pixels_.size()),
      texture_(device, Unit::colors) {}

std::optional<Rect> AtlasPage::place(Point size) {
    do {
        if (const std::optional<Point> corner = packer_.place(size + Point{2, 2} * border)) {
            const Rect room{corner->x, corner->y, size.x + 2 * border, size.y + 2 * border};
            used_ = merged(used_, room);
            note_change(room);
            return Rect{corner->x + border, corner->y + border, size.x, size.y};
        }
    } while (grow());
    return std::nullopt;
}

bool AtlasPage::grow() {
    Point larger = size();
    int& side = larger.x <= larger.y ? larger.x : larger.y;
    side *= 2;
    if (side > device_.max_texture_size()) return false;
    packer_.grow(larger);
    return true;
}

void AtlasPage::grow_pixels() {
    if (pixels_.size() == size()) return;
    Image grown(size());
    const Rect kept = intersection(used_, pixels_.area());
    copy_pixels(grown, kept, pixels_, kept.corner());
    pixels_ = std::move(grown);
}

void AtlasPage::paint(Rect area, const Image& image, Point from) {
    paint_part(area, image, from);
    paint_border(area);
}

void AtlasPage::paint_part(Rect area, const Image& image, Point from) {
    grow_pixels();
    for (int y = 0; y < area.height; ++y) {
        premultiply(image.row(from.y + y).subspan(from.x, area.width),
                    &pixels_.at(area.x, area.y + y), device_.blue_first());
    }
    note_change(area);
}

void AtlasPage::copy(Rect area, AtlasPage& page, Point from) {
    grow_pixels();
    page.grow_pixels();
    copy_pixels(pixels_, area, page.pixels_, from);
    paint_border(area);
}

void AtlasPage::paint_white(Rect area, std::span<const std::uint8_t> alphas) {
    grow_pixels();
    const std::uint8_t* alpha = alphas.data();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x, ++alpha) {
            pixels_.at(x, y) = {*alpha, *alpha, *alpha, *alpha};
        }
    }
    note_change(area);
}

void AtlasPage::clear(Rect area) {
    grow_pixels();
    for (int y = area.y; y < area.bottom(); ++y) {
        std::fill_n(&pixels_.at(area.x, y), area.width, Color::transparent());
    }
    note_change(area);
}

void AtlasPage::paint_border(Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        pixels_.at(area.x - 1, y) = pixels_.at(area.x, y);
        pixels_.at(area.right(), y) = pixels_.at(area.right() - 1, y);
    }
    const Rect whole{area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    copy_pixels(pixels_, {whole.x, whole.y, whole.width, 1}, pixels_, {whole.x, area.y});
    copy_pixels(pixels_, {whole.x, area.bottom(), whole.width, 1}, pixels_,
                {whole.x, area.bottom() - 1});
    note_change(whole);
}

void AtlasPage::note_change(Rect area) {
    const auto growth = [&](Rect known) { return merged(known, area).area() - known.area(); };
    Rect& best = *std::min_element(changed_.begin(), changed_.end(),
                                   [&](Rect a, Rect b) { return growth(a) < growth(b); });
    best = merged(best, area);
}

void AtlasPage::bind(bool smooth) {
    grow_pixels();
    if (texture_.size() != size()) {
        texture_.resize(size());
        changed_ = {used_};
    }
    for (Rect& area : changed_) {
        if (!area.empty()) texture_.upload(area, &pixels_.at(area.x, area.y), size().x);
        area = {};
    }
    texture_.set_smooth(smooth);
    texture_.bind();
}

}  // namespace sw
