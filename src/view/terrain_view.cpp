// The texture is a ring of squares: each lies at its position modulo the ring's size, so scrolling
// moves nothing. A square is one zone, unless the view is too wide for that.
#include "scrollwork/view/terrain_view.hpp"

#include <utility>

#include "core/chunk_window.hpp"
#include "gfx/draw_list.hpp"
#include "terrain/state.hpp"
#include "view/terrain_texels.hpp"

namespace sw {
namespace {

constexpr int most_ring_squares = 64;
constexpr int upload_tint_frames = 20;

struct RingSlot {
    Point square{-1, -1};
    Rect stale;     ///< From the square's corner, as is `uploaded`.
    Rect uploaded;  ///< Last time.
    std::int64_t upload_frame = 0;
    bool blank = false;
};

std::array<float, 4> patch_sides(Rect area) {
    return {static_cast<float>(area.x), static_cast<float>(area.y),
            static_cast<float>(area.right()), static_cast<float>(area.bottom())};
}

Rect texels_of(Rect squares) {
    return {squares.x * zone_side, squares.y * zone_side, squares.width * zone_side,
            squares.height * zone_side};
}

}  // namespace

struct TerrainView::Parts {
    Parts(const TerrainState& shown, Device& device)
        : terrain(shown),
          most_squares(std::min(most_ring_squares, device.max_texture_size() / zone_side)),
          texture(device, Unit::colors) {
        texels.blue_first = device.blue_first();
        if (shown.zones.count() == 0) return;
        slots.reserve(static_cast<std::size_t>(most_squares) * most_squares);
    }

    [[nodiscard]] Point place_of(Point square) const {
        return {square.x & (ring.x - 1), square.y & (ring.y - 1)};
    }
    [[nodiscard]] RingSlot& slot_of(Point square) {
        return slots[place_of(square).y * ring.x + place_of(square).x];
    }
    [[nodiscard]] Rect squares_under(Rect pixels, int sampled) const {
        if (pixels.empty()) return {};
        const int side = zone_side * sampled;
        const Point first{pixels.x / side, pixels.y / side};
        return {first.x, first.y, (pixels.right() - 1) / side + 1 - first.x,
                (pixels.bottom() - 1) / side + 1 - first.y};
    }

    /// Chooses the squares to show, and makes the ring hold them.
    void frame_view(Box visible) {
        const Box box{terrain.frame.to_ground(visible.min), terrain.frame.to_ground(visible.max)};
        // One pixel more, which a smooth filter reads.
        const Rect pixels =
            intersection(widened(chunks_touching(box, {1, 1}), 1), terrain.zones.area());
        // By the view's size alone, so that scrolling never changes the step or the ring.
        const Vec2 ground = to_vec(terrain.zones.area().size());
        const Vec2 span =
            Vec2{std::min(ground.x, box.size().x + 4), std::min(ground.y, box.size().y + 4)} /
            zone_side;
        int sampled = 1;
        while (std::max(span.x, span.y) / sampled >= most_squares - 1) sampled *= 2;
        window = squares_under(pixels, sampled);
        const auto side = [&](int now, double zones) {
            const auto squares = static_cast<unsigned>(floor_to_int(zones / sampled) + 2);
            return std::max(now, static_cast<int>(std::bit_ceil(squares)));
        };
        const Point wanted{side(ring.x, span.x), side(ring.y, span.y)};
        if (wanted == ring && sampled == step) return;
        if (wanted != ring) texture.resize(wanted * zone_side);
        ring = wanted;
        step = sampled;
        slots.assign(static_cast<std::size_t>(ring.x) * ring.y, {});
    }

    void note_change(Rect pixels) {
        const auto mark = [&](RingSlot& slot) {
            const Rect part = intersection(pixels, zone_area(slot.square));
            const Rect own{within_zone(part.x), within_zone(part.y), part.width, part.height};
            slot.stale = merged(slot.stale, step == 1 ? own : zone_area({}));
        };
        const Rect squares = squares_under(pixels, step);
        if (squares.area() > std::ssize(slots)) {
            for (RingSlot& slot : slots) {
                if (squares.contains(slot.square)) mark(slot);
            }
            return;
        }
        for_each_point(squares, [&](Point square) {
            if (slot_of(square).square == square) mark(slot_of(square));
        });
    }

    void refresh(Point square, RingSlot& slot) {
        const Rect part = std::exchange(slot.stale, {});
        const Zones& zones = terrain.zones;
        const bool shows = step == 1 ? texels.take_zone(zones.view(zones.number(square)), part)
                                     : texels.take_samples(zones, square, step);
        if (!shows && slot.blank) return;
        slot.blank = !shows && part == zone_area({});
        const Point corner = place_of(square) * zone_side + part.corner();
        texture.upload({corner.x, corner.y, part.width, part.height},
                       &texels.words[part.y * zone_side + part.x], zone_side);
        slot.uploaded = part;
        slot.upload_frame = frames;
        uploads = {uploads.zones + 1, uploads.pixels + part.area()};
    }

    /// Brings a row of the window up to date, and adds one patch for each stretch that shows.
    void add_row(DrawList& list, int y) {
        int first = window.x;
        const auto add_up_to = [&](int end) {
            if (end == first) return;
            const Point place = place_of({first, y});
            list.add_patch(
                {patch_sides(texels_of({first - window.x, y - window.y, end - first, 1})),
                 patch_sides(texels_of({place.x, place.y, end - first, 1}))});
            first = end;
        };
        for (int x = window.x; x < window.right(); ++x) {
            RingSlot& slot = slot_of({x, y});
            if (slot.square != Point{x, y}) {
                slot.square = {x, y};
                slot.stale = zone_area({});
            }
            if (!slot.stale.empty()) refresh({x, y}, slot);
            if (slot.blank || place_of({x, y}).x == 0) add_up_to(x);
            if (slot.blank) first = x + 1;
        }
        add_up_to(window.right());
    }

    /// From texels, counted from the corner of a square, to the world.
    [[nodiscard]] Transform from_square(Point square) const {
        const double scale = static_cast<double>(step) * terrain.frame.pixel_size;
        return Transform::translation(terrain.frame.origin + to_vec(square) * zone_side * scale) *
               Transform::scaling({scale, scale});
    }

    const TerrainState& terrain;
    int most_squares;
    Texture texture;
    TerrainTexels texels;
    std::vector<RingSlot> slots;
    Point ring;
    int step = 1;  ///< Ground pixels from one texel to the next.
    Rect window;
    std::uint64_t seen = 0;
    std::int64_t frames = upload_tint_frames;
    Uploads uploads;
};

TerrainView::TerrainView(const Terrain& terrain, Pictures& pictures)
    : parts_(std::make_unique<Parts>(terrain.state(), pictures.atlas().device())) {}

TerrainView::~TerrainView() = default;

void TerrainView::draw(Canvas& canvas) {
    Parts& self = *parts_;
    ++self.frames;
    self.uploads = {};
    if (self.terrain.zones.count() == 0 || canvas.visible().empty()) return;
    self.frame_view(canvas.visible());
    while (const auto change = self.terrain.zones.next_change(self.seen)) self.note_change(*change);

    const Transform placed = self.from_square(self.window.corner());
    DrawList& list = canvas.list();
    if (self.window.empty() || !list.begin_patches({&self.texture, placed}, placed.origin)) return;
    for (int y = self.window.y; y < self.window.bottom(); ++y) self.add_row(list, y);
}

void TerrainView::draw_uploads(Canvas& canvas) const {
    constexpr Color tint = Color::rgb(0xff40c0);
    for_each_point(parts_->window, [&](Point square) {
        const RingSlot& slot = parts_->slot_of(square);
        const auto age = static_cast<double>(parts_->frames - slot.upload_frame);
        const double strength = 1 - age / upload_tint_frames;
        if (strength <= 0) return;
        const Transform placed = parts_->from_square(square);
        canvas.fill(placed(to_box(zone_area({}))), tint.faded(0.25 * strength));
        canvas.outline(placed(to_box(slot.uploaded)), tint.faded(strength), canvas.pixel_size());
    });
}

TerrainView::Uploads TerrainView::uploads() const {
    return parts_->uploads;
}

}  // namespace sw
