#include "scrollwork/terrain/material.hpp"

namespace sw {

std::vector<Material> built_in_materials() {
    using enum MaterialForm;
    return {
        {.name = "air", .hardness = 0, .color = Color::transparent()},
        {.name = "soft", .color = Color::rgb(0x8b5a2b)},
        {.name = "hard", .hardness = 2, .color = Color::rgb(0x808080)},
        {.name = "indestructible", .indestructible = true, .color = Color::rgb(0x202030)},
        {.name = "valuable", .value = 1, .color = Color::rgb(0xffd700)},
        {.name = "deadly", .deadly = true, .color = Color::rgb(0xb020d0)},
        {.name = "sand", .form = grains, .speed = 2, .color = Color::rgb(0xe0c080)},
        {.name = "water", .form = liquid, .color = Color::rgb(0x3070e0, 180)},
        {.name = "lava", .form = liquid, .deadly = true, .speed = 1, .color = Color::rgb(0xff5010)},
    };
}

}  // namespace sw
