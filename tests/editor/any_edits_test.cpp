// What must hold after any sequence of edits.
#include <gtest/gtest.h>

#include "editor/live_collision.hpp"
#include "editor/picture.hpp"
#include "level/save.hpp"
#include "random_edits.hpp"
#include "support/difference.hpp"
#include "support/optimised.hpp"

namespace sw::editor {
namespace {

/// All that a save would write.
struct Written {
    std::string text;
    std::vector<Image> images;
};

Written written(const Level& level) {
    Written all{level_text(level, level.file)};
    for (const FlatLayer& flat : flatten(level)) {
        const auto* content = std::get_if<ImageLayer>(&flat.layer->content);
        if (content == nullptr || content->image.empty()) continue;
        all.images.push_back(load_image(content->image));
    }
    return all;
}

void expect_written(const Document& document, const Written& wanted) {
    const Written found = written(*document.snapshot());
    EXPECT_EQ(found.text, wanted.text);
    EXPECT_TRUE(found.images == wanted.images);
}

Level sample_in_format(test::SampleFiles& files, int round) {
    Level level = load_level(files.write_map(test::sample_grids[round % 8], round % 3 == 1));
    if (round / 8 % 2 == 0) return level;
    save_level(level, files.scratch / "map.tmj");
    return load_level(files.scratch / "map.tmj");
}

TEST(AnyEdits, AreUndoneAndRedoneExactlyAndSavedAsTheyAre) {
    std::map<std::string, int> successes;
    for (int round = 0; round < (test::optimised ? 96 : 16); ++round) {
        SCOPED_TRACE(fmt::format("round {}", round));
        test::SampleFiles files;
        const Level original = sample_in_format(files, round);
        Document document(original);
        RandomEditor editor(document, round, files.scratch.folder());
        std::vector<Written> states{written(original)};
        for (int i = 0; i < 50; ++i) {
            if (i % 13 == 12 && document.undo()) states.pop_back();
            editor.edit();
            if (document.steps_done() == states.size()) {
                states.push_back(written(*document.snapshot()));
            }
        }
        for (const auto& [name, count] : editor.successes) successes[name] += count;

        const std::size_t last = document.steps_done();
        ASSERT_EQ(last + 1, states.size());
        expect_written(document, states.back());
        while (document.undo()) expect_written(document, states[document.steps_done()]);
        EXPECT_EQ(first_difference(*document.snapshot(), original), "");
        EXPECT_FALSE(document.modified());
        while (document.steps_done() < last) ASSERT_TRUE(document.redo());
        expect_written(document, states.back());

        LevelFile file(original.file, {.folder = files.scratch / "recovery"});
        file.save(document.work());
        document.mark_saved(file.path());
        const Level loaded = load_level(file.path());
        EXPECT_EQ(loaded.format, original.format);
        EXPECT_EQ(first_difference(loaded, *document.snapshot()), "");
        EXPECT_TRUE(written(loaded).images == states.back().images);

        // A save has overwritten the painted images, which undoing must put back too.
        while (document.undo()) {
        }
        file.save(document.work());
        EXPECT_EQ(first_difference(load_level(file.path()), original), "");
        EXPECT_TRUE(written(load_level(file.path())).images == states.front().images);
        ASSERT_FALSE(HasFailure());
    }
    for (const auto& [name, count] : successes) EXPECT_GT(count, 0) << name;
}

/// The picture of a view made for that level alone.
Image fresh_picture(test::Screen& screen, const Document& document, const Viewpoint& viewpoint) {
    Level level = *document.snapshot();
    LevelView view(level, screen.renderer.pictures());
    view.show_shapes(true);
    return screen.frame({160, 120}, [&](Canvas& canvas) { view.draw(canvas, viewpoint, 0); });
}

bool has_ground_with_parallax(const Document& document) {
    return std::any_of(document.layers().begin(), document.layers().end(), [&](const auto& flat) {
        return flat.look.parallax != Vec2{1, 1} && is_ground(document, flat.layer->id);
    });
}

int largest_difference(const Image& a, const Image& b) {
    int most = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const Color p = a.pixels()[i];
        const Color q = b.pixels()[i];
        if (p == q) continue;
        most = std::max({most, std::abs(p.r * p.a - q.r * q.a) / 255,
                         std::abs(p.g * p.a - q.g * q.a) / 255,
                         std::abs(p.b * p.a - q.b * q.a) / 255, std::abs(p.a - q.a)});
    }
    return most;
}

TEST(AnyEdits, LeaveThePictureAsOneMadeAfresh) {
    test::Screen screen;
    for (int round = 0; round < (test::optimised ? 16 : 3); ++round) {
        test::Sample sample(test::sample_grids[round % 8], round % 3 == 1);
        Document& document = sample.document;
        RandomEditor editor(document, 100 + round, sample.scratch.folder());
        LivePicture picture(document, screen.renderer.pictures());
        for (int i = 0; i < 40; ++i) {
            i % 5 == 4 ? (void)document.undo() : editor.edit();
            // Ground loses its parallax in play, which a plain view does not know.
            const Viewpoint viewpoint{has_ground_with_parallax(document)
                                          ? document.level().parallax_origin
                                          : Vec2{48, 40}};
            const Image kept = screen.frame(
                {160, 120}, [&](Canvas& canvas) { picture.draw(canvas, viewpoint, 0); });
            // Where a picture lies in the atlas moves the last bit of what is filtered.
            ASSERT_LE(largest_difference(kept, fresh_picture(screen, document, viewpoint)), 2)
                << "round " << round << ", edit " << i << ", " << document.undo_name();
        }
        EXPECT_TRUE(picture.take_problems().empty());
    }
}

TEST(AnyEdits, LeaveTheCollisionLinesAsThoseOfAFreshGround) {
    const auto is_live = [](const Object& object) { return object.class_name == "door"; };
    const Box area{{-250, -250}, {250, 250}};
    std::size_t line_count = 0;
    for (int round = 0; round < (test::optimised ? 32 : 4); ++round) {
        test::Sample sample(test::sample_grids[round % 8], round % 3 == 1);
        RandomEditor editor(sample.document, 200 + round, sample.scratch.folder());
        LiveCollision collision(sample.document, is_live);
        for (int i = 0; i < 40; ++i) {
            SCOPED_TRACE(fmt::format("round {}, edit {}", round, i));
            i % 5 == 4 ? (void)sample.document.undo() : editor.edit();
            const std::shared_ptr<const Level> level = sample.document.snapshot();
            std::vector<Line> fresh;
            Ground(*level, {.is_live = is_live}).fixed().lines_in(area, fresh);
            std::vector<Line> kept;
            collision.lines().lines_in(area, kept);
            ASSERT_EQ(kept, fresh);
            line_count += fresh.size();

            std::vector<Line> drawn;
            ASSERT_TRUE(collision.for_each_line(area, [&](const Line& l) { drawn.push_back(l); }));
            const auto total = [](const std::vector<Line>& lines) {
                Vec2 sum;
                for (const Line& line : lines) {
                    sum += line.bounds().center() * length(line.to - line.from);
                }
                return sum;
            };
            ASSERT_LT(length(total(drawn) - total(fresh)), 1e-3);
        }
    }
    EXPECT_GT(line_count, 1000U);
}

}  // namespace
}  // namespace sw::editor
