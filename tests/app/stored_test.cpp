// What users stored with a release opens, whole, in every later one. When a format gets a new
// version, run the disabled test for a new folder, and keep the tests of the old ones as they are.
#include <gtest/gtest.h>

#include "scrollwork/image/baked.hpp"

#include "core/chunk_window.hpp"
#include "stored/stored_game.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

constexpr Point stored_picture_size{300, 270};

Color stored_pixel(int x, int y) {
    const int grain = y < 120 ? static_cast<int>(mix_bits(x + 1000 * y) % 8) : 0;
    return Color::rgb(x / 20 * 0x100000 + y / 20 * 0x1000 + 0x80 + grain * 0x10101,
                      x < 290 ? 255 : 128);
}

RunSettings playing_the_script(int frames) {
    return {.no_draw = true, .frames = frames, .input = stored_folder / "game/play.keys"};
}

}  // namespace

TEST(StoredFiles, SavesOfVersion1GoOn) {
    const Scratch saves;
    std::filesystem::copy(stored_folder / "1/saves", saves.folder());
    const Game game = stored_game();
    Session session(game, {.no_draw = true, .frames = 999, .saves = saves.folder()});
    Director& director = session.director();
    EXPECT_EQ(director.board<Hoard>().best, 3);
    EXPECT_EQ(director.board<Hoard>().title.view(), "Höhlenkönig");
    EXPECT_EQ(director.volumes().music, 0.25);

    director.resume(cut);
    session.frame();
    Stage& stage = *director.stage();
    EXPECT_EQ(stage.tick(), 90);
    EXPECT_EQ(director.board<Hoard>().coins, 3);
    EXPECT_GT(stage.world().get<Placement>(stage.player()).position.x, 176);
    EXPECT_EQ(collect(stage, {{0, 0}, {384, 96}}, {}), 0);
    EXPECT_FALSE(stage.terrain().solid_at({195, 52}));
    EXPECT_TRUE(stage.terrain().solid_at({178, 79}));
}

TEST(StoredFiles, AReplayOfVersion1PlaysToItsWin) {
    const Game game = stored_game();
    Session session(game, {.no_draw = true, .replay = stored_folder / "1/run.replay"});
    session.run();
    EXPECT_TRUE(session.director().board<Records>().levels[0].won);
}

TEST(StoredFiles, BakedPicturesOfVersion1KeepTheirPixels) {
    const Rect all{0, 0, stored_picture_size.x, stored_picture_size.y};
    const Image exact = BakedImage(stored_folder / "1/exact.swb").read(all);
    const Image lossy = BakedImage(stored_folder / "1/lossy.swb").read(all);
    for_each_point(all, [&](Point at) {
        const Color wanted = stored_pixel(at.x, at.y);
        ASSERT_TRUE(exact.at(at.x, at.y) == wanted);
        ASSERT_NEAR(lossy.at(at.x, at.y).g, wanted.g, 24);
        ASSERT_EQ(lossy.at(at.x, at.y).a, wanted.a);
    });
}

TEST(StoredFiles, DISABLED_WriteTodays) {
    const std::filesystem::path folder = stored_folder / "new";
    ASSERT_TRUE(create_directory(folder));
    const auto paint = [](int y, std::span<Color> row) {
        for (int x = 0; x < std::ssize(row); ++x) row[x] = stored_pixel(x, y);
    };
    bake_rows(stored_picture_size, paint, folder / "exact.swb");
    bake_rows(stored_picture_size, paint, folder / "lossy.swb", {.quality = 60});

    const Game game = stored_game();
    RunSettings settings = playing_the_script(240);
    settings.record = folder / "run.replay";
    Session(game, settings).run();

    settings = playing_the_script(90);
    settings.saves = folder / "saves";
    Session session(game, settings);
    while (session.frame()) session.director().set_volumes({.music = 0.25});
    session.director().suspend();
    session.finish();
}

}  // namespace sw::test
