// Tiled's terrain sets, which say what lies at the corners and edges of tiles.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "scrollwork/level/level.hpp"

namespace sw::editor {

/// The terrain at a tile's top, top right, right and so on, clockwise. They count from 1; 0 is
/// none.
using TerrainMarks = std::array<std::uint8_t, 8>;

/// The way to each mark from the middle of a cell, in the lattice.
inline constexpr std::array<Point, 8> mark_steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct TerrainSet {
    static constexpr int unreachable = 256;

    enum class Kind { corner, edge, mixed };

    struct Terrain {
        std::string name;
        Color color;
        Cell sample;  ///< A tile that stands for it; empty if no tile has it.
        double probability = 1;
    };
    struct Variant {
        Cell cell;
        TerrainMarks marks{};
        double probability = 1;  ///< The tile's, times its terrains'.
        bool spare = false;      ///< Flipped, and to be used only if no plain tile fits as well.
    };

    std::string name;
    Kind kind = Kind::mixed;
    std::vector<Terrain> terrains;  ///< Terrain 1 is the first.
    std::vector<Variant> variants;  ///< With the flips that the tileset allows.
    /// By two terrains, 0 too: how many tiles it takes to get from one to the other.
    std::vector<std::vector<int>> distances;

    /// Whether the marks of that index mean anything.
    [[nodiscard]] bool uses(std::size_t index) const {
        return kind != (index % 2 == 0 ? Kind::corner : Kind::edge);
    }
};

/// Those of all the level's tilesets, and the terrains of files from before Tiled 1.5.
[[nodiscard]] std::vector<TerrainSet> terrain_sets(const Level& level);

/// The marks of a tile once it has that cell's flips.
[[nodiscard]] TerrainMarks flipped(Orientation orientation, const TerrainMarks& marks, Cell cell);

}  // namespace sw::editor
