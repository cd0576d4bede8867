#include "level/tiled/cells.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>

#include <fmt/format.h>

#include "core/base64.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/tiled/csv.hpp"
#include "level/unpack.hpp"

namespace sw::tiled {
namespace {

using Piece = PendingCells::Piece;

constexpr std::int64_t chunk_cells = std::tuple_size_v<TilePlane::Chunk>;

CellEncoding read_encoding(Element holder, const Layer& layer) {
    const std::string_view encoding = holder.text("encoding");
    const std::string_view compression = holder.text("compression");
    if (encoding.empty()) return holder.is_json() ? CellEncoding::csv : CellEncoding::elements;
    if (encoding == "csv") return CellEncoding::csv;
    if (encoding != "base64") {
        holder.fail(fmt::format("{} has the unknown encoding {}; use csv or base64",
                                describe(layer), in_quotes(encoding)));
    }
    if (compression.empty()) return CellEncoding::base64;
    if (compression == "zlib") return CellEncoding::zlib;
    if (compression == "gzip") return CellEncoding::gzip;
    if (compression == "zstd") return CellEncoding::zstd;
    holder.fail(fmt::format("{} has the unknown compression {}; use zlib, gzip or zstd",
                            describe(layer), in_quotes(compression)));
}

Rect read_area(Element element, Point usual_size) {
    constexpr int far = limits::cell_coordinate;
    return {element.integer("x", -far, far).value_or(0),
            element.integer("y", -far, far).value_or(0),
            element.integer("width", 0, limits::side_cells).value_or(usual_size.x),
            element.integer("height", 0, limits::side_cells).value_or(usual_size.y)};
}

bool is_whole_layer(const PendingCells& pending, const Piece& piece) {
    return &piece == pending.pieces.data() && piece.area.corner() == Point{};
}

void add_piece(PendingCells& pending, Element holder, Rect area, CellEncoding encoding) {
    const std::optional<Element> data = holder.is_json() ? holder.field("data") : holder;
    if (!data) return;
    const Node& node = data->node();
    if (node.kind != Node::Kind::numbers && encoding == CellEncoding::elements) {
        if (trimmed(node.text).empty()) return;
        data->fail(describe(*pending.layer) + " has cells as text, but states no encoding");
    }
    if (holder.is_json() && !node.children.empty()) {
        const auto odd = std::find_if(node.children.begin(), node.children.end(),
                                      [](const Node& n) { return !parse_number(n.text); });
        data->fail(fmt::format("{} has {} among its cells, which must be whole numbers",
                               describe(*pending.layer),
                               in_quotes(odd == node.children.end() ? "{" : odd->text)));
    }
    if (trimmed(node.text).empty()) return;
    if (node.kind == Node::Kind::numbers) {
        encoding = holder.is_json() ? CellEncoding::csv : CellEncoding::elements;
    }

    const Piece& piece = pending.pieces.emplace_back(Piece{area, node.text, node.line, encoding});
    const Point chunks =
        TilePlane::chunk_of(area.size() + Point{1, 1} * (TilePlane::chunk_side - 1));
    const std::int64_t cells =
        is_whole_layer(pending, piece) ? chunk_cells * chunks.x * chunks.y : area.area();
    if (area.area() > limits::layer_cells || cells > 2 * limits::layer_cells) {
        holder.fail(fmt::format("{} is {} x {} tiles, and the limit is {} in one layer",
                                describe(*pending.layer), area.width, area.height,
                                limits::layer_cells));
    }
    pending.cells += cells;
}

/// How many cells the piece holds; nothing if that is only known to be too many.
std::optional<std::size_t> decode_binary(const Piece& piece, std::span<Cell> cells) {
    static_assert(std::endian::native == std::endian::little, "cells are read as they are stored");
    const std::string_view packed = decode_base64(Document::reuse(piece.text));
    const std::span<std::byte> out = std::as_writable_bytes(cells);
    std::optional<std::size_t> size = packed.size();
    if (piece.encoding == CellEncoding::zstd) {
        size = unpack_zstd(packed, out);
    } else if (piece.encoding != CellEncoding::base64) {
        size = unpack_deflate(packed, out);
    } else if (!out.empty() && size == out.size()) {
        std::memcpy(out.data(), packed.data(), out.size());
    }
    if (size && *size % sizeof(Cell) != 0) throw Error("the data ends in the middle of a tile");
    return size ? std::optional(*size / sizeof(Cell)) : std::nullopt;
}

void decode_piece(const Piece& piece, const Layer& layer, const Document& document,
                  std::span<Cell> cells) {
    const bool as_elements = piece.encoding == CellEncoding::elements;
    std::optional<std::size_t> count;
    try {
        count = as_elements || piece.encoding == CellEncoding::csv ? decode_csv(piece.text, cells)
                                                                   : decode_binary(piece, cells);
    } catch (const Error& error) {
        throw Error({document.file(), piece.line + error.problem().place.line},
                    fmt::format("{} cannot be read: {}", describe(layer), error.problem().cause));
    }
    if (count == cells.size()) return;
    if (as_elements && count < cells.size()) {
        std::fill(cells.begin() + static_cast<std::ptrdiff_t>(*count), cells.end(), Cell{});
        return;  // Tiled lets the last <tile> elements be left out.
    }
    throw Error({document.file(), piece.line},
                fmt::format("{} has {} tiles, but {} x {} needs {}", describe(layer),
                            count ? std::to_string(*count) : "too many", piece.area.width,
                            piece.area.height, cells.size()));
}

/// `painted` counts the cells that all layers' chunks take.
TilePlane decode_layer(const PendingCells& pending, const Document& document,
                       std::atomic<std::int64_t>& painted) {
    TilePlane plane;
    std::vector<Cell> buffer;
    for (const Piece& piece : pending.pieces) {
        if (painted > limits::painted_cells) break;
        const std::size_t before = plane.chunks().size();
        const auto fill = [&](std::span<Cell> cells) {
            decode_piece(piece, *pending.layer, document, cells);
        };
        if (is_whole_layer(pending, piece)) {
            plane = TilePlane(piece.area.size(), fill);
        } else {
            buffer.resize(static_cast<std::size_t>(piece.area.area()));
            fill(buffer);
            plane.set(piece.area, buffer);
        }
        painted += static_cast<std::int64_t>(plane.chunks().size() - before) * chunk_cells;
    }
    return plane;
}

}  // namespace

PendingCells read_tile_layer(Element element, Point map_size, Layer& layer) {
    PendingCells pending{&layer};
    auto& tiles = layer.content.emplace<TileLayer>();
    tiles.area = read_area(element, map_size);
    const std::optional<Element> holder = element.is_json() ? element : element.child("data");
    if (!holder) return pending;
    tiles.encoding = read_encoding(*holder, layer);
    add_piece(pending, *holder, tiles.area, tiles.encoding);
    for (const Element chunk : holder->each("chunk", "chunks")) {
        Rect area = read_area(chunk, {});
        if (!area.empty()) tiles.stored_chunk_size = area.size();
        area.x += tiles.area.x;
        area.y += tiles.area.y;
        add_piece(pending, chunk, area, tiles.encoding);
    }
    return pending;
}

void decode_cells(const std::vector<PendingCells>& layers, const Document& document) {
    std::int64_t total = 0;
    std::int64_t largest = 0;
    for (const PendingCells& pending : layers) {
        total += pending.cells;
        largest = std::max(largest, pending.cells);
        if (total <= limits::stored_cells) continue;
        throw Error({document.file(), pending.layer->line},
                    fmt::format("{} takes the level over the limit of {} cells in all layers; an "
                                "infinite map stores only what is painted",
                                describe(*pending.layer), limits::stored_cells));
    }

    std::atomic<std::int64_t> painted = 0;
    std::vector<std::optional<Problem>> failures(layers.size());
    const auto decode = [&](std::size_t i) {
        try {
            std::get<TileLayer>(layers[i].layer->content).cells =
                decode_layer(layers[i], document, painted);
        } catch (const Error& error) {
            failures[i] = error.problem();
        }
    };
    // Threads do not pay for a small map. A huge layer needs all its room while it is decoded, even
    // if it is nearly empty, so those take turns.
    if (total < std::int64_t{1} << 17 || largest > limits::layer_cells / 4) {
        for (std::size_t i = 0; i < layers.size(); ++i) decode(i);
    } else {
        parallel_for(layers.size(), decode);
    }
    if (painted > limits::painted_cells) {
        throw Error({document.file(), document.root().line},
                    fmt::format("the painted parts of the layers are over the limit of {} cells",
                                limits::painted_cells));
    }
    for (std::optional<Problem>& failure : failures) {
        if (failure) document.findings().error(std::move(*failure));
    }
}

}  // namespace sw::tiled
