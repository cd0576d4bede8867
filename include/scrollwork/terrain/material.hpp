// What the pixels of a terrain are made of.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "scrollwork/core/color.hpp"

namespace sw {

inline constexpr int max_materials = 32;

/// A material's place in its terrain's list. A game's own follow these built-in ones.
enum class MaterialId : std::uint8_t {
    air,
    soft,
    hard,
    indestructible,
    valuable,
    deadly,
    sand,
    water,
    lava
};

/// How a material behaves.
enum class MaterialForm : std::uint8_t {
    fixed,   ///< Solid, and stays where it is.
    grains,  ///< Solid, but falls, piles up and sinks in liquids.
    liquid   ///< Not solid. It falls and levels out.
};

/// What a pixel is made of.
struct Material {
    static constexpr int max_speed = 8;

    std::string name;
    MaterialForm form = MaterialForm::fixed;
    int hardness = 1;             ///< The least `Dig::power` that removes it.
    bool indestructible = false;  ///< No power does.
    int value = 0;                ///< Of one pixel.
    bool deadly = false;
    int speed = 3;  ///< Ground pixels that it falls or flows in a tick, if it is loose.
    Color color;    ///< What it is filled in with, and what stands for it in a material map.
    std::vector<Color> art_colors;  ///< A level's pixels of exactly these colours are made of it.
    MaterialId meets = MaterialId::air;     ///< If loose, it changes where it touches this...
    MaterialId becomes = MaterialId::hard;  ///< ...into this, pixel for pixel. Air is never met.
};

/// In the order of `MaterialId`.
[[nodiscard]] std::vector<Material> built_in_materials();

/// How much of each material an edit moved, or a shape holds, in ground pixels.
struct Amounts {
    std::array<std::int64_t, max_materials> pixels{};  ///< By material. Air is not counted.
    std::int64_t total = 0;
    std::int64_t value = 0;     ///< The sum of the pixels' values.
    std::int64_t resisted = 0;  ///< Solid pixels that a dig covered and left.
    bool deadly = false;        ///< Whether any of them is.
    bool refused = false;       ///< The budget had no room for the edit, so nothing has changed.

    friend constexpr bool operator==(const Amounts&, const Amounts&) = default;
    [[nodiscard]] constexpr std::int64_t operator[](MaterialId id) const {
        return pixels[static_cast<std::size_t>(id) % max_materials];
    }
};

/// How a level's terrain is made. The level's own properties go over these.
struct TerrainSettings {
    int pixel_size = 1;                   ///< World pixels along the side of a ground pixel.
    std::size_t budget_bytes = 64 << 20;  ///< For the zones that change.
    bool walled = false;                  ///< All that lies outside the terrain is solid.
    std::vector<Material> materials = built_in_materials();
};

}  // namespace sw
