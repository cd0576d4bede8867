#include "scrollwork/level/level.hpp"
#include "scrollwork/level/outline.hpp"

#include "level/maps.hpp"
#include "level/svg/as_map.hpp"

namespace sw {
namespace {

bool fills_even_odd(const std::vector<std::vector<Vec2>>& paths, Vec2 point) {
    bool odd = false;
    for (const std::vector<Vec2>& path : paths) {
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Vec2 a = path[i];
            const Vec2 b = path[(i + 1) % path.size()];
            if ((a.y > point.y) == (b.y > point.y)) continue;
            odd = odd != (point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y));
        }
    }
    return odd;
}

class SavedDrawing : public MapFolder {
protected:
    void convert(const std::string& body) {
        drawing = load_level(
            folder.write("level.svg", R"(<svg width="99" height="99">)" + body + "</svg>"));
        std::filesystem::create_directory(folder / "out");
        save_level(drawing, folder / "out/level.tmx");
        map = load_level(folder / "out/level.tmx");
    }

    Level drawing;
    Level map;
};

}  // namespace

TEST_F(SavedDrawing, ShapesKeepTheirAreaRolesAndProperties) {
    convert(
        R"(<g id="collision"><path data-name="rock grip=2" fill-rule="evenodd" d="M0 0h40v40h-40z
        M5 5h10v10h-10z M20 5h15v25h-15z M25 10h5v5h-5z M50 0h9v9z"/></g>)");
    EXPECT_TRUE(has_role(flatten(map).at(0), Role::collision));
    ASSERT_EQ(objects_of(map).size(), 3U) << "the block, the island in its hole, and the triangle";
    EXPECT_EQ(property_of(objects_of(map)[2].properties, "grip").number(), 2);
    EXPECT_EQ(objects_of(map)[2].id, 3);
    for (int y = 0; y < 45; ++y) {
        for (int x = 0; x < 60; ++x) {
            const Vec2 point{x + 0.4, y + 0.3};
            int covering = 0;
            for (const Object& piece : objects_of(map)) {
                covering += fills_even_odd(object_paths(map, piece, {}), point) ? 1 : 0;
            }
            ASSERT_EQ(covering == 1,
                      fills_even_odd(object_paths(drawing, objects_of(drawing)[0], {}), point));
            ASSERT_LE(covering, 1);
        }
    }
    EXPECT_THAT(messages(svg::as_map(drawing).warnings),
                ElementsAre(HasSubstr("no colours"), HasSubstr("one object for each piece")));
}

TEST_F(SavedDrawing, ImagesBecomeTilesInTheSamePlace) {
    convert(R"svg(<image href="prop.png" x="3" y="4" transform="rotate(30) scale(2 3)"/>
                  <image href="prop.png" x="3" y="4" transform="scale(1 -1)"/>)svg");
    ASSERT_EQ(map.tilesets.at(0).tiles.size(), 1U);
    EXPECT_EQ(map.tilesets[0].find(0)->image.source, "../prop.png");
    for (std::size_t i = 0; i < 2; ++i) {
        const std::vector<Vec2> drawn = object_paths(drawing, objects_of(drawing)[i], {}).at(0);
        const std::vector<Vec2> placed = object_paths(map, objects_of(map)[i], {}).at(0);
        EXPECT_EQ(objects_of(map)[i].cell.has(Cell::flip_vertical), i == 1);
        for (std::size_t corner = 0; corner < 4; ++corner) {
            EXPECT_LT(length(drawn[corner] - placed[i == 1 ? 3 - corner : corner]), 1e-9);
        }
    }
}

TEST_F(SavedDrawing, ALargeImageBecomesALayerSoThatItIsStillStreamed) {
    save_png(Image({2100, 2}), folder / "wide.png");
    convert(R"(<image href="wide.png" x="5" y="6"/>)");
    EXPECT_EQ(std::get<ImageLayer>(map.layers.at(0).content).image.size, (Point{2100, 2}));
    EXPECT_EQ(map.layers[0].look.offset, (Vec2{5, 6}));
}

TEST_F(SavedDrawing, TheDrawingItselfIsNeverReplaced) {
    convert(R"(<rect width="1" height="1"/>)");
    EXPECT_THAT(test::error_of([&] { save_level(drawing, drawing.file); }),
                HasSubstr("ends in .tmx"));
}

}  // namespace sw
