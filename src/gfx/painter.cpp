#include "gfx/painter.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include "gfx/shaders.hpp"

namespace sw {
namespace {

constexpr int stream_width = 2048;  // The shader knows this number.
constexpr int quad_words = sizeof(Quad) / 4;
constexpr int patch_words = sizeof(Patch) / 4;

std::size_t stream_rows(std::size_t words) {
    return (words + stream_width - 1) / stream_width;
}

Float4 pair_of(Vec2 a, Vec2 b) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(b.x),
            static_cast<float>(b.y)};
}

Int4 pair_of(Point a, Point b) {
    return {a.x, a.y, b.x, b.y};
}

Float4 premultiplied_floats(Color tint) {
    const float alpha = static_cast<float>(tint.a) / 255;
    const auto channel = [&](int value) { return static_cast<float>(value) / 255 * alpha; };
    return {channel(tint.r), channel(tint.g), channel(tint.b), alpha};
}

}  // namespace

Program& Painter::program(Job job, bool tinted) {
    std::optional<Program>& program = programs_[2 * static_cast<int>(job) + (tinted ? 1 : 0)];
    if (!program) {
        std::string code(job == Job::columns ? "#define UPRIGHT\n" : "");
        code += job == Job::tiles     ? shaders::tiles
                : job == Job::patches ? shaders::patches
                                      : shaders::sprites;
        program.emplace(device_, code, tinted);
    }
    return *program;
}

void Painter::warm_up(Atlas& atlas, const WarmUp& what) {
    for (const Job job : {Job::quads, Job::columns, Job::tiles, Job::patches}) {
        if (!(job == Job::tiles ? what.tiles : what.sprites)) continue;
        (void)program(job, false);
        if (what.tints) (void)program(job, true);
    }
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

FrameCounts Painter::paint(DrawList& list, int viewport) {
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

    const bool smooth = list.frame().display.smooth;
    // Without smoothing, a nudge keeps pixel centres off the borders between texels. It also
    // breaks ties as Tiled does.
    const double nudge = smooth ? 0 : 1.0 / 128;
    const Point size = list.screen().size();
    const Vec2 center = Vec2{size.x % 2 * 0.5 + nudge, size.y % 2 * 0.5 + nudge};
    const float scale = 2.0F / static_cast<float>(viewport);
    for (const Run& run : list.runs()) {
        AtlasPage& page = list.atlas().page(run.page);
        if (run.kind != Run::Kind::patches) page.bind(smooth);
        device_.set_blend(run.blend);
        floats_[0] = {run.view[0] * scale, -run.view[1] * scale, run.view[2] * scale,
                      -run.view[3] * scale};
        floats_[1] = pair_of(center * Vec2{scale, -scale}, Vec2{1, 1} / to_vec(page.size()));
        switch (run.kind) {
            case Run::Kind::quads: paint_quads(list, run, first_word); break;
            case Run::Kind::columns:
                paint_columns(list, list.columns()[run.first], column_fields_[run.first]);
                break;
            case Run::Kind::tiles: paint_tiles(list.tiles()[run.first], run.page); break;
            case Run::Kind::patches:
                paint_patches(list.patch_draws()[run.first], first_patch, smooth);
                break;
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
        list, run.count,
        {field(offsetof(Quad, x)), field(offsetof(Quad, y)), field(offsetof(Quad, picture)),
         field(offsetof(Quad, tint)), field(offsetof(Quad, axes))},
        tinted, Job::quads);
}

void Painter::paint_columns(DrawList& list, const ColumnSet& set, const SpriteFields& fields) {
    const auto& [sprites, fraction] = set;
    floats_[2] = pair_of(sprites.anchor, fraction);
    floats_[3] = pair_of(sprites.origin, {});
    paint_sprites(list, sprites.x.size(), fields, !sprites.tints.empty(), Job::columns);
}

void Painter::paint_sprites(DrawList& list, std::size_t count, const SpriteFields& fields,
                            bool tinted, Job job) {
    const bool snaps = job == Job::columns && list.frame().display.pixel_art;
    const auto& [x, y, picture, tint, axes] = fields;
    const std::array<Int4, 4> ints{{
        {static_cast<int>(count), static_cast<int>(list.atlas().picture_count()), snaps ? 1 : 0},
        {x.start, x.stride, y.start, y.stride},
        {picture.start, picture.stride, tint.start, tint.stride},
        {axes.start, axes.stride},
    }};
    list.atlas().bind_table();
    stream_.bind();
    program(job, tinted).draw(static_cast<int>(count), std::span(floats_).first(4), ints);
}

void Painter::paint_tiles(const TileDraw& tiles, int page) {
    const auto& [cells, origins, columns, rows] = tiles.walk;
    const Rect held = tiles.held;
    floats_[2] = pair_of(origins.first, origins.across);
    floats_[3] = pair_of(origins.down, origins.down_two);
    floats_[4] = premultiplied_floats(tiles.tint);
    const std::array<Int4, 5> ints{{
        {columns * rows, columns, page, tiles.hexagonal ? 1 : 0},
        pair_of(cells.first, cells.across),
        pair_of(cells.down, cells.down_two),
        pair_of(held.corner(), held.corner() + held.size()),
        pair_of(tiles.ring->size() - Point{1, 1}, {}),
    }};
    tiles.table->bind();
    tiles.ring->bind();
    program(Job::tiles, tiles.tint != Color{}).draw(columns * rows, floats_, ints);
}

void Painter::paint_patches(const PatchDraw& draw, int first_word, bool smooth) {
    const int count = static_cast<int>(draw.count);
    if (count == 0) return;
    floats_[1] = pair_of({floats_[1][0], floats_[1][1]}, Vec2{1, 1} / to_vec(draw.texture->size()));
    floats_[2] = pair_of(draw.placed.x_axis, draw.placed.y_axis);
    floats_[3] = pair_of(draw.placed.origin, {});
    floats_[4] = premultiplied_floats(draw.tint);
    const Int4 ints{count, first_word + static_cast<int>(draw.first) * patch_words};
    draw.texture->set_smooth(smooth);
    draw.texture->bind();
    stream_.bind();
    program(Job::patches, draw.tint != Color{}).draw(count, floats_, {&ints, 1});
}

}  // namespace sw
