#include "gfx/painter.hpp"

#include <algorithm>
#include <cstddef>

namespace sw {
namespace {

constexpr int stream_width = 2048;  // The shader knows this number.
constexpr int quad_words = sizeof(Quad) / 4;
constexpr int patch_words = sizeof(Patch) / 4;

std::size_t stream_rows(std::size_t words) {
    return (words + stream_width - 1) / stream_width;
}

Int4 points_of(Point a, Point b) {
    return {a.x, a.y, b.x, b.y};
}

Float4 premultiplied_floats(Color tint) {
    const float alpha = static_cast<float>(tint.a) / 255;
    const auto channel = [&](int value) { return static_cast<float>(value) / 255 * alpha; };
    return {channel(tint.r), channel(tint.g), channel(tint.b), alpha};
}

}  // namespace

Float4 Painter::pair_of(Vec2 a, Vec2 b) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(b.x),
            static_cast<float>(b.y)};
}

Program& Painter::program(Job job, Program::Finish finish) {
    std::optional<Program>& program = programs_[static_cast<int>(job)][static_cast<int>(finish)];
    if (!program) program.emplace(device_, job, finish);
    return *program;
}

void Painter::warm_up(Atlas& atlas, const WarmUp& what) {
    using Finish = Program::Finish;
    for (const Job job : {Job::quads, Job::columns, Job::tiles, Job::patches}) {
        if (!(job == Job::tiles ? what.tiles : what.sprites)) continue;
        (void)program(job, Finish::plain);
        if (what.tints) (void)program(job, Finish::tinted);
    }
    if (what.sprites && what.tints) (void)program(Job::quads, Finish::flashing);
    if (!shaders_.empty()) (void)program(Job::screen, Finish::plain);
    for (int page = 0; page < atlas.page_count(); ++page) atlas.page(page).bind(false);
    atlas.bind_table();
}

void Painter::start_stream(const DrawList& list) {
    std::size_t rows = 1 + stream_rows(list.quads().size() * quad_words) +
                       stream_rows(list.patches().size() * patch_words);
    for (const auto& [set, fraction] : list.columns()) {
        rows += 2 * stream_rows(set.x.size()) + stream_rows(set.pictures.size()) +
                stream_rows(set.tints.size());
    }
    if (static_cast<int>(rows) > stream_.size().y) {
        stream_.resize({stream_width, static_cast<int>(rows + rows / 4)});
    }
    next_row_ = 0;
}

int Painter::stream(const void* words, std::size_t count) {
    const int row = next_row_;
    if (count > 0) stream_.upload_run(row, words, count);
    next_row_ += static_cast<int>(stream_rows(count));
    return row * stream_width;
}

void Painter::aim(const DrawList& list, const Run& run, const Destination& destination,
                  int viewport, double nudge) {
    const Point size = destination.screen.size();
    const Vec2 to_clip = Vec2{2, destination.top_first ? 2.0 : -2.0} / viewport;
    const Vec2 scale = to_clip * (to_vec(size) / to_vec(list.screen().size()));
    const auto& [a, b, c, d] = run.view;
    floats_[0] = pair_of(Vec2{a, b} * scale, Vec2{c, d} * scale);
    floats_[1] = pair_of(Vec2{size.x % 2 * 0.5 + nudge, size.y % 2 * 0.5 + nudge} * to_clip, {});
    const Vec2 logical = to_vec(list.frame().display.size);
    clip_to_screen_ = pair_of(logical / to_vec(size) / to_clip, logical / 2);
}

void Painter::set_texture_size(Point size) {
    floats_[1] = pair_of({floats_[1][0], floats_[1][1]}, Vec2{1, 1} / to_vec(size));
}

bool Painter::bind_page(DrawList& list, int page, const Destination& destination) {
    const bool smooth = list.frame().display.smooth;
    if (page >= 0) {
        list.atlas().page(page).bind(smooth);
        set_texture_size(list.atlas().page(page).size());
        return true;
    }
    Framebuffer& target = targets_.on_page(page);
    target.bind(smooth);
    set_texture_size(target.size());
    return target.destination(true).framebuffer != destination.framebuffer;
}

FrameCounts Painter::paint(DrawList& list, const Destination& destination, int viewport) {
    FrameCounts counts{.quads = list.quads().size(), .refused = list.refused()};
    if (list.runs().empty()) return counts;

    // Everything is uploaded before the first draw, so that no upload waits for one.
    start_stream(list);
    const int first_word = stream(list.quads().data(), list.quads().size() * quad_words);
    const int first_patch = stream(list.patches().data(), list.patches().size() * patch_words);
    for (std::size_t i = 0; i < list.columns().size(); ++i) {
        const SpriteColumns& set = list.columns()[i].sprites;
        column_fields_[i] = {stream_column(set.x), stream_column(set.y),
                             stream_column(set.pictures), stream_column(set.tints)};
        counts.quads += set.x.size();
    }

    // Without smoothing, a nudge keeps pixel centres off the borders between texels. It also
    // breaks ties as Tiled does.
    const double nudge = list.frame().display.smooth ? 0 : 1.0 / 128;
    for (const Run& run : list.runs()) {
        if (run.kind == Job::screen) {
            const int calls = destination.top_first ? 0 : paint_screen(list, run, destination);
            counts.draw_calls += calls;
            counts.refused += calls == 0 ? 1 : 0;
            continue;
        }
        aim(list, run, destination, viewport, nudge);
        if (run.kind != Job::patches && !bind_page(list, run.page, destination)) {
            counts.refused += run.count;
            continue;
        }
        device_.set_blend(run.blend);
        switch (run.kind) {
            case Job::quads: paint_quads(list, run, first_word); break;
            case Job::columns: paint_columns(list, run); break;
            case Job::tiles: paint_tiles(list, run); break;
            default: paint_patches(list, run, first_patch); break;
        }
        ++counts.draw_calls;
    }
    return counts;
}

void Painter::paint_quads(DrawList& list, const Run& run, int first_word) {
    const auto field = [&](std::size_t offset) {
        return Field{first_word + static_cast<int>(run.first * sizeof(Quad) + offset) / 4,
                     quad_words};
    };
    const std::span<const Quad> quads = list.quads().subspan(run.first, run.count);
    const bool tinted =
        std::any_of(quads.begin(), quads.end(), [](const Quad& q) { return q.tint != Color{}; });
    floats_[2] = floats_[3] = {};
    paint_sprites(
        list, run, run.count,
        {field(offsetof(Quad, x)), field(offsetof(Quad, y)), field(offsetof(Quad, picture)),
         field(offsetof(Quad, tint)), field(offsetof(Quad, axes))},
        tinted);
}

void Painter::paint_columns(DrawList& list, const Run& run) {
    const auto& [sprites, fraction] = list.columns()[run.first];
    floats_[2] = pair_of(sprites.anchor, fraction);
    floats_[3] = pair_of(sprites.origin, {});
    paint_sprites(list, run, sprites.x.size(), column_fields_[run.first], !sprites.tints.empty());
}

void Painter::paint_sprites(DrawList& list, const Run& run, std::size_t count,
                            const SpriteFields& fields, bool tinted) {
    const bool snaps = run.kind == Job::columns && list.frame().display.pixel_art;
    const auto& [x, y, picture, tint, axes] = fields;
    const std::array<Int4, 4> ints{{
        {static_cast<int>(count), static_cast<int>(list.atlas().picture_count()), snaps ? 1 : 0},
        {x.start, x.stride, y.start, y.stride},
        {picture.start, picture.stride, tint.start, tint.stride},
        {axes.start, axes.stride},
    }};
    list.atlas().bind_table();
    stream_.bind();
    program_for(list, run, tinted).draw(static_cast<int>(count), std::span(floats_).first(4), ints);
}

void Painter::paint_tiles(const DrawList& list, const Run& run) {
    const TileDraw& tiles = list.tiles()[run.first];
    const auto& [cells, origins, columns, rows] = tiles.walk;
    const Rect held = tiles.held;
    floats_[2] = pair_of(origins.first, origins.across);
    floats_[3] = pair_of(origins.down, origins.down_two);
    floats_[4] = premultiplied_floats(tiles.tint);
    const std::array<Int4, 5> ints{{
        {columns * rows, columns, run.page, tiles.hexagonal ? 1 : 0},
        points_of(cells.first, cells.across),
        points_of(cells.down, cells.down_two),
        points_of(held.corner(), held.corner() + held.size()),
        points_of(tiles.ring->size() - Point{1, 1}, {}),
    }};
    tiles.table->bind();
    tiles.ring->bind();
    program_for(list, run, tiles.tint != Color{}).draw(columns * rows, floats_, ints);
}

void Painter::paint_patches(const DrawList& list, const Run& run, int first_word) {
    const PatchDraw& draw = list.patch_draws()[run.first];
    const int count = static_cast<int>(draw.count);
    if (count == 0) return;
    set_texture_size(draw.texture->size());
    floats_[2] = pair_of(draw.placed.x_axis, draw.placed.y_axis);
    floats_[3] = pair_of(draw.placed.origin, {});
    floats_[4] = premultiplied_floats(draw.tint);
    const Int4 ints{count, first_word + static_cast<int>(draw.first) * patch_words};
    draw.texture->set_smooth(list.frame().display.smooth);
    draw.texture->bind();
    stream_.bind();
    program_for(list, run, draw.tint != Color{}).draw(count, floats_, {&ints, 1});
}

}  // namespace sw
