#include "stage/ground_tiles.hpp"

#include <array>

#include "scrollwork/level/outline.hpp"

#include "core/chunk_window.hpp"

namespace sw {
namespace {

Rect cells_of_chunks(Rect chunks) {
    constexpr int side = TilePlane::chunk_side;
    return {chunks.x * side, chunks.y * side, chunks.width * side, chunks.height * side};
}

Rect one_square(Point at) {
    return {at.x, at.y, 1, 1};
}

Rect chunks_under(Rect cells) {
    return merged(one_square(TilePlane::chunk_of(cells.corner())),
                  one_square(TilePlane::chunk_of({cells.right() - 1, cells.bottom() - 1})));
}

}  // namespace

GroundTiles::GroundTiles(const Level& level, const GroundSettings& settings)
    : grid_(level.grid),
      cell_at_(settings.cell_at),
      differs_in_(settings.differs_in),
      whole_cell_(Outline{{cell_corners(level.grid)}}),
      reach_(whole_cell_.bounds()),
      most_tile_edges_(whole_cell_.edges().size()) {
    const std::vector<FlatLayer> layers = flatten(level);
    const bool tiles_state_roles = any_tile_is_ground(level);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const auto* tiles = std::get_if<TileLayer>(&layers[i].layer->content);
        const GroundRoles roles = ground_roles(layers[i], settings.role_names);
        // A layer with no role counts for those tiles that state their own, unless it is scenery.
        const Property* solid = layers[i].property("collision");
        const bool switched_off = solid != nullptr && solid->boolean() == false;
        const bool may_count =
            tiles_state_roles && layers[i].look.parallax == Vec2{1, 1} && !switched_off;
        if (tiles == nullptr || !(roles.matter() || may_count)) continue;
        planes_.push_back({static_cast<int>(i), &tiles->cells, layers[i].look.offset, roles});
    }
    if (planes_.empty()) return;
    for (const Tileset& tileset : level.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            // An id past the tileset's end is another tileset's.
            if (find_tile(level, tileset.first_gid + id).tileset == &tileset) {
                add_kind(tileset, id, tile);
            }
        }
    }
    for (Plane& plane : planes_) {
        for (const Point chunk : plane.cells->chunks()) {
            plane.chunks = merged(plane.chunks, one_square(chunk));
        }
        if (plane.chunks.empty()) continue;
        drawn_ = merged(drawn_, reach_of(plane, cells_of_chunks(plane.chunks)));
    }
}

void GroundTiles::add_kind(const Tileset& tileset, std::uint32_t id, const Tile& tile) {
    Kind kind{ground_roles(tile.class_name, tile.properties), tile_frame(grid_, tileset, id)};
    std::size_t edges = 0;
    for (const Object& shape : tile.shapes) {
        GroundFigure figure(Outline{{shape_path(shape)}, is_closed(shape)});
        if (figure.edges().empty()) continue;
        edges += figure.edges().size();
        for (std::uint32_t flips = 0; flips < 16; ++flips) {
            const Transform placed = kind.frame.placed({flips * Cell::turn_120}, grid_.orientation);
            reach_ = merged(reach_, placed(figure.bounds()));
        }
        kind.parts.push_back({std::move(figure), ground_roles(shape.class_name, shape.properties)});
    }
    most_tile_edges_ = std::max(most_tile_edges_, edges);
    if (edges > 0 || kind.roles.collision || kind.roles.one_way || kind.roles.ladder) {
        kinds_.emplace(tileset.first_gid + id, std::move(kind));
    }
}

const GroundTiles::Kind* GroundTiles::kind_of(Cell cell) const {
    const auto found = kinds_.find(cell.gid());
    return found == kinds_.end() ? nullptr : &found->second;
}

/// Whether the cell is wholly solid, as most are.
bool GroundTiles::is_block(const Plane& plane, Point at) const {
    const Cell cell = cell_at(plane, at);
    return !cell.empty() && kind_of(cell) == nullptr && plane.roles.matter() == Matter::solid;
}

Rect GroundTiles::cells_near(const Plane& plane, Box area) const {
    const Box origins = Box{area.min - reach_.max, area.max - reach_.min} + -plane.offset;
    return intersection(grid_.cells_with_origin_in(origins), cells_of_chunks(plane.chunks));
}

Box GroundTiles::reach_of(const Plane& plane, Rect cells) const {
    // A cell's origin is on the rim of its box.
    const Box origins = grid_.bounds(cells) + plane.offset;
    return {origins.min + reach_.min, origins.max + reach_.max};
}

template <class Visit>
void GroundTiles::each_piece(const Plane& plane, Rect cells, Visit visit) const {
    for (Point at{0, cells.y}; at.y < cells.bottom(); ++at.y) {
        for (at.x = cells.x; at.x < cells.right(); ++at.x) {
            const Cell cell = cell_at(plane, at);
            if (cell.empty()) continue;
            const Kind* kind = kind_of(cell);
            const GroundRoles roles =
                kind != nullptr ? kind->roles.within(plane.roles) : plane.roles;
            const Vec2 origin = grid_.tile_origin(at) + plane.offset;
            if (kind == nullptr || kind->parts.empty()) {
                if (!roles.matter()) continue;
                visit(at, Piece{&whole_cell_, Transform::translation(origin),
                                whole_cell_.bounds() + origin, *roles.matter()});
                continue;
            }
            Transform placed = kind->frame.placed(cell, grid_.orientation);
            placed.origin += origin;
            for (const Part& part : kind->parts) {
                if (const std::optional<Matter> matter = part.roles.within(roles).matter()) {
                    visit(at, Piece{&part.figure, placed, placed(part.figure.bounds()), *matter});
                }
            }
        }
    }
}

void GroundTiles::gather(Box area, std::vector<Piece>& pieces) const {
    constexpr std::array<Point, 4> beyond_edge{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const bool squares = grid_.orientation == Orientation::orthogonal;
    for (const Plane& plane : planes_) {
        each_piece(plane, cells_near(plane, area), [&](Point at, Piece piece) {
            if (!touches(piece.bounds, area)) return;
            if (squares && piece.figure == &whole_cell_ && piece.matter == Matter::solid) {
                for (std::size_t edge = 0; edge < beyond_edge.size(); ++edge) {
                    if (is_block(plane, at + beyond_edge[edge])) piece.inner_edges |= 1U << edge;
                }
            }
            pieces.push_back(piece);
        });
    }
}

bool GroundTiles::covers(Vec2 point, Matter matter) const {
    bool covered = false;
    for (const Plane& plane : planes_) {
        each_piece(plane, cells_near(plane, {point, point}), [&](Point, const Piece& piece) {
            covered = covered || (piece.matter == matter && piece.contains(point));
        });
    }
    return covered;
}

/// False only if none has any.
bool GroundTiles::has_tiles_in(const Plane& plane, Rect chunks) const {
    const std::span<const Point> used = plane.cells->chunks();
    if (chunks.area() > std::ssize(used)) {
        const auto within = [&](Point chunk) { return chunks.contains(chunk); };
        if (std::any_of(used.begin(), used.end(), within)) return true;
    } else {
        for (int y = chunks.y; y < chunks.bottom(); ++y) {
            for (int x = chunks.x; x < chunks.right(); ++x) {
                if (plane.cells->find_chunk({x, y}) != nullptr) return true;
            }
        }
    }
    return !intersection(chunks, plane.changed_chunks).empty() &&
           (!differs_in_ || differs_in_(plane.layer, chunks));
}

bool GroundTiles::may_reach(Box area) const {
    return std::any_of(planes_.begin(), planes_.end(), [&](const Plane& plane) {
        const Rect cells = cells_near(plane, area);
        return !cells.empty() && has_tiles_in(plane, chunks_under(cells));
    });
}

std::size_t GroundTiles::most_edges(double side) const {
    // The limit is far more than a patch can trace in a tick.
    constexpr std::size_t limit = 1 << 15;
    const Rect cells = grid_.cells_with_origin_in({-reach_.max, Vec2{side, side} - reach_.min});
    const double count = (cells.width + 1.0) * (cells.height + 1.0);
    const double edges = count * static_cast<double>(planes_.size() * most_tile_edges_);
    return static_cast<std::size_t>(std::min<double>(edges, limit));
}

std::size_t GroundTiles::edges_in(const Plane& plane, Rect chunks) const {
    if (chunks.empty() || !has_tiles_in(plane, chunks)) return 0;
    if (chunks.area() > 1) {
        const auto [first, second] = halves_of(chunks);
        return edges_in(plane, first) + edges_in(plane, second);
    }
    std::size_t count = 0;
    each_piece(plane, cells_of_chunks(chunks),
               [&](Point, const Piece& piece) { count += piece.figure->edges().size(); });
    return count;
}

std::size_t GroundTiles::edge_count() const {
    std::size_t count = 0;
    for (const Plane& plane : planes_) count += edges_in(plane, plane.chunks);
    return count;
}

Box GroundTiles::note_change(int layer, Rect cells) {
    for (Plane& plane : planes_) {
        if (plane.layer != layer) continue;
        plane.chunks = merged(plane.chunks, chunks_under(cells));
        plane.changed_chunks = merged(plane.changed_chunks, chunks_under(cells));
        const Box area = reach_of(plane, cells);
        changed_ = merged(changed_, area);
        return area;
    }
    return Box::none();
}

}  // namespace sw
