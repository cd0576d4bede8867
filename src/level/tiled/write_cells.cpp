#include <algorithm>
#include <array>
#include <charconv>

#include "core/base64.hpp"
#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/pack.hpp"
#include "level/tiled/writer.hpp"

namespace sw::tiled {
namespace {

constexpr int plane_side = TilePlane::chunk_side;

/// Calls `visit` with each cell that has a tile.
template <class Visit>
void for_each_painted(const TilePlane& plane, Point chunk, const Visit& visit) {
    const TilePlane::Chunk& cells = *plane.find_chunk(chunk);
    for (int i = 0; i < plane_side * plane_side; ++i) {
        if (!cells[i].empty()) visit(chunk * plane_side + Point{i % plane_side, i / plane_side});
    }
}

/// Fills `row` with the cells from `first` to the right.
void copy_row(const TilePlane& plane, Point first, std::span<Cell> row) {
    while (!row.empty()) {
        const int column = floor_mod(first.x, plane_side);
        const int run = std::min(static_cast<int>(row.size()), plane_side - column);
        if (const TilePlane::Chunk* chunk = plane.find_chunk(TilePlane::chunk_of(first))) {
            std::copy_n(&(*chunk)[floor_mod(first.y, plane_side) * plane_side + column], run,
                        row.begin());
        } else {
            std::fill_n(row.begin(), run, Cell{});
        }
        first.x += run;
        row = row.subspan(run);
    }
}

/// How cells are written as decimal numbers.
struct Punctuation {
    std::string comma;
    std::string row_end;  ///< In place of the comma.
};

void append_numbers(std::string& text, const TilePlane& plane, Rect area,
                    const Punctuation& marks) {
    constexpr std::size_t most_digits = 10;
    std::vector<Cell> row(area.width);
    std::string line(row.size() * (most_digits + marks.comma.size()), '\0');
    text.reserve(static_cast<std::size_t>(area.area()) * (marks.comma.size() + 2));
    for (int y = area.y; y < area.bottom(); ++y) {
        copy_row(plane, {area.x, y}, row);
        char* end = line.data();
        for (const Cell cell : row) {
            end = std::to_chars(end, end + most_digits, cell.bits).ptr;
            for (const char mark : marks.comma) *end++ = mark;
        }
        if (y > area.y) text += marks.row_end;
        text.append(line.data(), end - marks.comma.size());
    }
}

std::vector<Cell> cells_in(const TilePlane& plane, Rect area) {
    std::vector<Cell> cells(static_cast<std::size_t>(area.area()));
    const auto width = static_cast<std::size_t>(area.width);
    for (int y = 0; y < area.height; ++y) {
        copy_row(plane, {area.x, area.y + y}, std::span(cells).subspan(y * width, width));
    }
    return cells;
}

std::string base64_cells(const Writer& writer, const TileLayer& layer, Rect area) {
    const std::vector<Cell> cells = cells_in(layer.cells, area);
    const std::string_view bytes(reinterpret_cast<const char*>(cells.data()),
                                 cells.size() * sizeof(Cell));
    std::optional<int> effort;
    if (const Extra* stated = find_extra(writer.level->extras, "compressionlevel")) {
        const std::int64_t number = parse_integer(stated->text).value_or(-1);
        if (number != -1) effort = static_cast<int>(std::clamp<std::int64_t>(number, 1, 22));
    }
    switch (layer.encoding) {
        case CellEncoding::zlib: return encode_base64(pack_zlib(bytes, effort));
        case CellEncoding::gzip: {
            std::string packed = pack_gzip(bytes, effort);
            packed[9] = writer.style.crlf ? 10 : 3;  // The header names a system: Windows or Unix.
            return encode_base64(packed);
        }
        case CellEncoding::zstd: return encode_base64(pack_zstd(bytes, effort));
        default: return encode_base64(bytes);
    }
}

bool is_base64(const TileLayer& layer) {
    return layer.encoding != CellEncoding::elements && layer.encoding != CellEncoding::csv;
}

/// What stands in a <data> or <chunk> element that is `depth` steps in.
std::string xml_cells(const Writer& writer, const TileLayer& layer, Rect area, int depth) {
    const std::string edge = line_break(writer, 0);
    if (area.empty()) return {};
    if (is_base64(layer)) {
        return line_break(writer, 3) + base64_cells(writer, layer, area) + line_break(writer, 2);
    }
    std::string text;
    if (layer.encoding == CellEncoding::csv) {
        append_numbers(text += edge, layer.cells, area, {",", ',' + edge});
        text += edge;
        return text;
    }
    const std::string before = line_break(writer, depth + 1);
    for (const Cell cell : cells_in(layer.cells, area)) {
        text += before;
        text += cell.bits == 0 ? "<tile/>" : "<tile gid=\"" + std::to_string(cell.bits) + "\"/>";
    }
    text += line_break(writer, depth);
    return text;
}

/// The member "data", which is `depth` steps in.
Extra json_cells(const Writer& writer, const TileLayer& layer, Rect area, int depth) {
    if (is_base64(layer)) return {Extra::Kind::string, "data", base64_cells(writer, layer, area)};
    Extra data{Extra::Kind::numbers, "data"};
    const std::string comma = writer.style.one_line ? "," : ", ";
    const bool wraps = writer.style.rows_on_lines;
    if (!area.empty()) {
        append_numbers(data.text, layer.cells, area,
                       {comma, wraps ? ',' + line_break(writer, depth) : comma});
    }
    return data;
}

/// The blocks of `size` cells that have a tile, in reading order, counted from the layer's corner.
std::vector<Rect> painted_blocks(const TileLayer& layer, Point size) {
    std::vector<std::pair<int, int>> blocks;  // Row and column.
    for (const Point chunk : layer.cells.chunks()) {
        const auto first = static_cast<std::ptrdiff_t>(blocks.size());
        Rect last;
        for_each_painted(layer.cells, chunk, [&](Point cell) {
            cell = cell - layer.area.corner();
            if (last.contains(cell)) return;
            const std::pair block{floor_div(cell.y, size.y), floor_div(cell.x, size.x)};
            last = {block.second * size.x, block.first * size.y, size.x, size.y};
            if (std::find(blocks.begin() + first, blocks.end(), block) == blocks.end()) {
                blocks.push_back(block);
            }
        });
    }
    std::sort(blocks.begin(), blocks.end());
    blocks.erase(std::unique(blocks.begin(), blocks.end()), blocks.end());
    std::vector<Rect> areas;
    areas.reserve(blocks.size());
    for (const auto& [row, column] : blocks) {
        areas.push_back({column * size.x, row * size.y, size.x, size.y});
    }
    return areas;
}

void write_chunks(const Writer& writer, Markup& holder, const TileLayer& layer, int groups) {
    Extras chunks;
    for (const Rect block :
         painted_blocks(layer, chunk_size_of(*writer.level, layer.stored_chunk_size))) {
        Markup out(writer, "chunk");
        out.whole("x", block.x);
        out.whole("y", block.y);
        out.whole("width", block.width);
        out.whole("height", block.height);
        const Rect area{block.x + layer.area.x, block.y + layer.area.y, block.width, block.height};
        if (writer.json) {
            out.add(json_cells(writer, layer, area, 2 * groups + 5));
        } else {
            out.cells(xml_cells(writer, layer, area, groups + 3));
        }
        chunks.push_back(out.finish());
    }
    holder.list("chunks", std::move(chunks));
    if (!writer.json) return;
    Rect bounds;  // Tiled measures it in the blocks that it holds in memory.
    for (const Rect block : painted_blocks(layer, {16, 16})) bounds = merged(bounds, block);
    holder.whole("startx", bounds.x);
    holder.whole("starty", bounds.y);
    holder.whole("width", std::min(bounds.width, limits::side_cells));
    holder.whole("height", std::min(bounds.height, limits::side_cells));
}

}  // namespace

Point chunk_size_of(const Level& level, Point otherwise) {
    const Extra* settings = find_extra(level.extras, "editorsettings");
    const Extra* size = settings != nullptr ? find_extra(settings->children, "chunksize") : nullptr;
    const auto side = [&](std::string_view name, int usual) {
        const Extra* field = size != nullptr ? find_extra(size->children, name) : nullptr;
        const std::int64_t cells = field != nullptr ? parse_integer(field->text).value_or(0) : 0;
        constexpr int longest = 4096;
        if (cells > 0 && cells <= longest) return static_cast<int>(cells);
        return usual > 0 ? usual : 16;
    };
    return {side("width", otherwise.x), side("height", otherwise.y)};
}

Rect written_area(const Level& level, const TileLayer& layer) {
    const Rect map{0, 0, level.grid.size.x, level.grid.size.y};
    if (level.infinite) return layer.area == Rect{} ? map : layer.area;
    if (layer.area.empty()) return map;
    if (intersection(layer.area, map) == map) return layer.area;
    // A layer may be smaller than its map, but must hold all that was painted there.
    bool is_outgrown = false;
    for (const Point chunk : layer.cells.chunks()) {
        for_each_painted(layer.cells, chunk, [&](Point cell) {
            is_outgrown = is_outgrown || (map.contains(cell) && !layer.area.contains(cell));
        });
    }
    return is_outgrown ? merged(layer.area, map) : layer.area;
}

Extras write_cells(const Writer& writer, const TileLayer& layer, int groups) {
    constexpr std::array compressions{"", "", "", "zlib", "gzip", "zstd"};
    const std::string_view compression = compressions[static_cast<std::size_t>(layer.encoding)];
    Markup out(writer, "data");
    if (is_base64(layer)) {
        out.text("encoding", "base64");
        if (writer.json || !compression.empty()) out.text("compression", compression);
    } else if (layer.encoding == CellEncoding::csv && !writer.json) {
        out.text("encoding", "csv");
    }
    if (writer.level->infinite) {
        write_chunks(writer, out, layer, groups);
    } else if (writer.json) {
        out.add(json_cells(writer, layer, written_area(*writer.level, layer), 2 * groups + 3));
    } else {
        out.cells(xml_cells(writer, layer, written_area(*writer.level, layer), groups + 2));
    }
    if (writer.json) return out.finish().children;
    Extras fields;
    fields.push_back(out.finish());
    return fields;
}

}  // namespace sw::tiled
