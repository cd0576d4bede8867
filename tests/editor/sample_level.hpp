// A small level with one of everything that an edit can meet.
#pragma once

#include <array>
#include <string>

#include <fmt/format.h>

#include "editor/document.hpp"
#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw::test {

/// As a map states them.
inline constexpr std::array<std::string_view, 8> sample_grids{
    R"(orientation="orthogonal")",
    R"(orientation="isometric")",
    R"(orientation="staggered" staggeraxis="y" staggerindex="odd")",
    R"(orientation="staggered" staggeraxis="x" staggerindex="even")",
    R"(orientation="hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="even")",
    R"(orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd")",
    R"(orientation="oblique" skewx="3" skewy="0")",
    R"(orientation="orthogonal" renderorder="left-up")"};

/// The ids of the sample's layers and objects, and the gids of some of its tiles.
enum SampleLayer { sky_layer = 1, solid_layer, ground_layer, group_layer_id, things_layer, walls };
enum SampleObject { door_id = 1, key_id, crate_id, lamp_id, hill_id, box_id };
enum SampleTile : std::uint32_t { slope_gid = 17, coin_gid, never_gid, often_gid, plain_gid };

struct SampleFiles {
    SampleFiles() {
        save_png(gradient({64, 24}, 60), scratch / "tiles.png");
        save_png(gradient({16, 16}, 200), scratch / "props.png");
        save_png(gradient({24, 8}, 120), scratch / "spare.png");
        Image ground({96, 80});
        for (int y = 60; y < 80; ++y) std::fill_n(&ground.at(0, y), 96, Color::rgb(0x806040));
        save_png(ground, scratch / "ground.png");

        // Tile n - 1 has the corners that are the bits of n, clockwise from the top right.
        std::string corners;
        for (int n = 1; n < 16; ++n) {
            corners += fmt::format(R"(<wangtile tileid="{}" wangid="0,{},0,{},0,{},0,{}"/>)", n - 1,
                                   n & 1, n >> 1 & 1, n >> 2 & 1, n >> 3);
        }
        scratch.write("tiles.tsx", R"(<tileset name="tiles" tilewidth="8" tileheight="8">
 <image source="tiles.png"/>
 <tile id="16"><objectgroup><object id="1"><polygon points="0,8 8,-6 8,8"/></object></objectgroup></tile>
 <tile id="17" type="coin"><properties><property name="value" type="int" value="5"/></properties></tile>
 <tile id="18" probability="0"/><tile id="19" probability="3"/>
 <wangsets><wangset name="earth" type="corner"><wangcolor name="soil" color="#804000" tile="-1"/>)" +
                                       corners + "</wangset></wangsets></tileset>");
        scratch.write("art/props.tsx", R"(<tileset name="props" tilewidth="16" tileheight="16">
 <image source="../props.png"/></tileset>)");
        scratch.write("art/lamp.tx", R"(<template><tileset firstgid="1" source="props.tsx"/>
 <object name="lamp" gid="1" width="16" height="16"><properties>
  <property name="glow" type="float" value="0.5"/></properties></object></template>)");
        scratch.write("game.tiled-project", R"({"propertyTypes": [{"name": "door", "type": "class",
 "members": [{"name": "open", "type": "bool", "value": false}]}]})");
        draw_ledge(40);
    }

    void draw_ledge(int y) {
        scratch.write("shapes.svg", fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg"
 width="96" height="80"><g id="collision"><rect x="70" y="{}" width="20" height="4"/></g></svg>)",
                                                y));
    }

    std::filesystem::path write_map(std::string_view grid = sample_grids[0],
                                    bool infinite = false) {
        std::string floor;
        for (int i = 0; i < 120; ++i) floor += i == 0 ? "0" : i < 108 ? ",0" : ",21";
        if (infinite) floor = R"(<chunk x="0" y="0" width="12" height="10">)" + floor + "</chunk>";
        const std::string data = R"(<data encoding="csv">)" + floor + "</data>";
        return scratch.write("map.tmx", fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map {0} width="12" height="10" tilewidth="8" tileheight="8" infinite="{1:d}" nextlayerid="7" nextobjectid="7">
 <properties><property name="geometry" type="file" value="shapes.svg"/></properties>
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer id="1" name="sky" width="12" height="10" parallaxx="0.5">{2}</layer>
 <layer id="2" name="collision" width="12" height="10">{2}</layer>
 <imagelayer id="3" name="terrain"><image source="ground.png"/></imagelayer>
 <group id="4" name="front" offsetx="4" offsety="-2">
  <objectgroup id="5" name="things" draworder="index">
   <object id="1" name="gate" type="door" x="8" y="8" width="16" height="24"/>
   <object id="2" gid="18" x="12" y="24" width="8" height="8"><properties>
    <property name="opens" type="object" value="1"/>
    <property name="sound" type="file" value="art/key.ogg"/></properties></object>
   <object id="3" gid="17" x="48" y="32" width="16" height="16" rotation="30"/>
   <object id="4" template="art/lamp.tx" x="64" y="24"/>
  </objectgroup>
 </group>
 <objectgroup id="6" name="walls" class="collision">
  <object id="5" x="10" y="60"><polygon points="0,0 20,-14 30,0"/></object>
  <object id="6" x="50" y="44" width="12" height="6"/>
  <object x="2" y="40" width="6" height="6"><ellipse/></object>
  <object id="6" x="30" y="36"><point/></object>
 </objectgroup>
</map>
)",
                                                    grid, infinite, data));
    }

    Scratch scratch;
};

/// The sample, open for editing.
struct Sample : SampleFiles {
    explicit Sample(std::string_view grid = sample_grids[0], bool infinite = false)
        : document(load_level(write_map(grid, infinite))) {}

    [[nodiscard]] Cell cell(editor::LayerId layer, Point at) const {
        return std::get<TileLayer>(document.layer(layer).content).cells.at(at);
    }
    /// Saves it, and reads that file.
    Level saved() {
        editor::LevelFile file(document.level().file, {.folder = scratch / "recovery"});
        file.save(document.work());
        document.mark_saved(file.path());
        return load_level(file.path());
    }

    editor::Document document;
};

}  // namespace sw::test
