#include "scrollwork/level/tile_plane.hpp"

#include <algorithm>
#include <cstring>

#include "core/bulk_memory.hpp"

namespace sw {
namespace {

constexpr int side = TilePlane::chunk_side;

std::size_t index_in_chunk(Point cell) {
    return floor_mod(cell.y, side) * side + floor_mod(cell.x, side);
}

template <class Cells>
[[gnu::always_inline]] inline std::uint32_t highest_in(const Cells& cells) {
    std::uint32_t highest = 0;
    for (const Cell cell : cells) highest = std::max(highest, cell.gid());
    return highest;
}

#ifdef __x86_64__
[[gnu::target("avx2")]] std::uint32_t highest_in_avx2(const TilePlane::Chunk& chunk) {
    return highest_in(chunk);
}
#endif

bool all_zero(std::span<const Cell> cells) {
    const std::span<const Cell> rest = cells.subspan(1);
    return cells[0].bits == 0 && std::memcmp(cells.data(), rest.data(), rest.size_bytes()) == 0;
}

/// Copies the columns from `left` on of `rows`, which are `width` long, and pads with empty cells.
void cut_chunk(std::span<const Cell> rows, std::size_t width, std::size_t left,
               TilePlane::Chunk& chunk) {
    const std::size_t height = rows.size() / width;
    if (height == side && left + side <= width) {
        for (std::size_t y = 0; y < side; ++y) {
            std::memcpy(&chunk[y * side], &rows[y * width + left], side * sizeof(Cell));
        }
        return;
    }
    chunk = {};
    const std::size_t columns = std::min<std::size_t>(side, width - left);
    for (std::size_t y = 0; y < height; ++y) {
        std::copy_n(&rows[y * width + left], columns, &chunk[y * side]);
    }
}

}  // namespace

TilePlane::TilePlane(Point size, const std::function<void(std::span<Cell>)>& fill) {
    if (size.x <= 0 || size.y <= 0) {
        fill({});
        return;
    }
    const Point across = chunk_of(size + Point{side - 1, side - 1});
    const auto width = static_cast<std::size_t>(size.x);
    const std::size_t count = static_cast<std::size_t>(across.x) * across.y;
    index_.reserve(count);

    // The rows lie at the end of the block and the chunks grow from its start, so the chunks of one
    // band of rows never reach the next band.
    Cell* const end = reinterpret_cast<Cell*>(add_block(count) + count);
    std::span<Cell> rows(end - width * size.y, end);
    fill(rows);
    std::vector<Cell> band;
    for (int y = 0; y < across.y; ++y) {
        const std::span<Cell> taken = rows.first(std::min(rows.size(), width * side));
        rows = rows.subspan(taken.size());
        if (all_zero(taken)) continue;
        band.assign(taken.begin(), taken.end());
        for (int x = 0; x < across.x; ++x) {
            Chunk& chunk = *slots_[chunks().size()];
            cut_chunk(band, width, static_cast<std::size_t>(x) * side, chunk);
            const std::uint32_t highest = highest_gid(chunk);
            if (highest > 0) index_.add({x, y});
            highest_gid_ = std::max(highest_gid_, highest);
        }
    }
    if (chunks().size() < count - count / 4) *this = TilePlane(*this);  // Gives back the rest.
}

TilePlane::TilePlane(const TilePlane& other) : highest_gid_(other.highest_gid_) {
    reserve(other.chunks().size());
    for (std::size_t number = 0; number < other.chunks().size(); ++number) {
        index_.add(other.chunks()[number]);
        *slots_[number] = *other.slots_[number];
    }
}

std::uint32_t TilePlane::highest_gid(const Chunk& chunk) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return highest_in_avx2(chunk);
#endif
    return highest_in(chunk);
}

Cell TilePlane::at(Point cell) const {
    const Chunk* chunk = find_chunk(chunk_of(cell));
    return chunk == nullptr ? Cell{} : (*chunk)[index_in_chunk(cell)];
}

void TilePlane::set(Point cell, Cell value) {
    set_run(cell, {&value, 1});
}

void TilePlane::set(Rect area, std::span<const Cell> values) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right();) {
            const int run = std::min(area.right() - x, side - floor_mod(x, side));
            set_run({x, y}, values.first(run));
            values = values.subspan(run);
            x += run;
        }
    }
}

void TilePlane::reserve(std::size_t chunks) {
    index_.reserve(chunks);
    if (chunks > slots_.size()) add_block(chunks - slots_.size());
}

void TilePlane::Release::operator()(Chunk* block) const {
    free_bulk(block, bytes);
}

TilePlane::Chunk* TilePlane::add_block(std::size_t chunks) {
    const std::size_t bytes = chunks * sizeof(Chunk);
    std::unique_ptr<Chunk, Release> block(static_cast<Chunk*>(allocate_bulk(bytes)), {bytes});
    Chunk* const first = blocks_.emplace_back(std::move(block)).get();
    for (std::size_t i = 0; i < chunks; ++i) slots_.push_back(first + i);
    return first;
}

TilePlane::Chunk& TilePlane::add_chunk(Point chunk) {
    const std::size_t number = chunks().size();
    if (number == slots_.size()) {
        add_block(std::clamp<std::size_t>(number, 1, huge_page_bytes / sizeof(Chunk)));
    }
    index_.add(chunk);
    return *slots_[number] = {};
}

void TilePlane::set_run(Point first, std::span<const Cell> values) {
    const std::uint32_t number = index_.find(chunk_of(first));
    const std::uint32_t highest = highest_in(values);
    if (number == detail::ChunkIndex::absent && highest == 0) return;
    highest_gid_ = std::max(highest_gid_, highest);
    Chunk& chunk =
        number == detail::ChunkIndex::absent ? add_chunk(chunk_of(first)) : *slots_[number];
    std::copy(values.begin(), values.end(), &chunk[index_in_chunk(first)]);
}

}  // namespace sw
