#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "editor/saved_level.hpp"
#include "editor/work_copy.hpp"
#include "support/difference.hpp"

namespace sw::editor {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Autosaves : public SavedLevel {
protected:
    /// Ends the editor without a save, and starts another.
    void restart() {
        file = LevelFile(folder / "another.tmx", settings);
        file = opened();
    }

    /// Runs frames until the condition holds. False if it does not for a long time.
    template <class Condition>
    bool frames_until(const Condition& condition) {
        for (int frame = 0; frame < 30'000 && !condition(); ++frame) {
            file.autosave(work(), now += std::chrono::milliseconds(16));
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return condition();
    }

    [[nodiscard]] bool has_recovery_file() const {
        return testing::Value(names_in(settings.folder),
                              testing::Contains(testing::EndsWith(".recovery")));
    }

    /// Adds more than one frame copies.
    void enlarge() {
        level.grid.size = {640, 640};
        TileLayer tiles{.encoding = CellEncoding::base64};
        for (int i = 0; i < 400; ++i) tiles.cells.set({i % 20 * 32, i / 20 * 32}, {1});
        ObjectLayer things;
        for (int i = 1; i <= 500; ++i) things.objects.push_back({.id = level.next_object_id++});
        GroupLayer group;
        group.layers.push_back({.look = {.visible = false}, .content = std::move(tiles)});
        group.layers.push_back({.content = std::move(things)});
        level.layers.push_back({.content = std::move(group)});
    }

    LevelFile::Time now;
};

}  // namespace

TEST_F(Autosaves, HurriedWorkIsKeptThoughNoFrameFollows) {
    rename_layer("dug");
    file.autosave_soon(work(), now);
    restart();
    ASSERT_TRUE(file.offer());
    EXPECT_EQ(first_difference(file.recover().level, level), "");
}

TEST_F(Autosaves, WorkIsKeptAfterTheDelayAndRecoveredWhole) {
    rename_layer("dug");
    ASSERT_TRUE(frames_until([&] { return has_recovery_file(); }));
    EXPECT_GE(now - LevelFile::Time{}, settings.delay);
    EXPECT_EQ(read_file(map_file), map_text);
    restart();
    ASSERT_TRUE(file.offer());
    const RecoveredWork recovered = file.recover();
    EXPECT_EQ(first_difference(recovered.level, level), "");
    ASSERT_EQ(recovered.images.size(), 1U);
    EXPECT_EQ(recovered.images[0].file, ground_file);
    EXPECT_EQ(recovered.images[0].pixels, ground);
    EXPECT_FALSE(file.offer());
    EXPECT_THAT(file.conflicts(work()), IsEmpty());
    restart();
    EXPECT_TRUE(file.offer()) << "it is still unsaved";
}

TEST_F(Autosaves, AKilledEditorsWorkIsOfferedAndARunningOnesIsNot) {
    rename_layer("dug");
    // The other process only holds the lock that it inherits, as a running editor would.
    file.autosave_now(work());
    const pid_t editor = fork();
    ASSERT_GE(editor, 0);
    if (editor == 0) {
        for (;;) pause();
    }
    const std::filesystem::path kept = folder / "kept";
    std::filesystem::create_directory(kept);
    for (const std::string& name : names_in(settings.folder)) {
        std::filesystem::create_hard_link(settings.folder / name, kept / name);
    }
    file.discard();
    const AutosaveSettings there{.folder = kept};
    EXPECT_FALSE(LevelFile(map_file, there).offer());
    kill(editor, SIGKILL);
    waitpid(editor, nullptr, 0);
    EXPECT_EQ(LevelFile(map_file, there).recover().level.layers.at(0).name, "dug");
}

TEST_F(Autosaves, SavingDiscardingAndUndoingAllLeaveNothingBehind) {
    const std::vector<std::function<void()>> endings{
        [&] { file.save(work()); }, [&] { file.discard(); },
        [&] { file.autosave({.level = &level, .modified = false}, now); }};
    for (const std::function<void()>& end : endings) {
        rename_layer("dug");
        file.autosave_now(work());
        ASSERT_TRUE(has_recovery_file());
        end();
        EXPECT_THAT(names_in(settings.folder), IsEmpty());
    }
}

TEST_F(Autosaves, AWriteUnderWayDoesNotOutliveASave) {
    file.autosave(work(), now);
    file.autosave(work(), now + settings.delay);
    file.save(work());
    restart();
    EXPECT_THAT(names_in(settings.folder), IsEmpty());
}

TEST_F(Autosaves, AnOfferLastsUntilItIsDeclined) {
    rename_layer("older");
    file.autosave_now(work());
    restart();
    const std::filesystem::path older = file.offer().value().file;
    std::filesystem::last_write_time(
        older, std::filesystem::last_write_time(older) - std::chrono::minutes(5));
    rename_layer("newer");
    file.autosave_now(work());
    restart();
    EXPECT_FALSE(LevelFile(folder / "map.tmx", settings).offer()) << "that is another level";
    EXPECT_THAT(read_file(file.offer().value().file), HasSubstr("newer"));
    file.decline();
    EXPECT_GE(file.offer().value().age, std::chrono::minutes(5));
    file.save(work());
    EXPECT_TRUE(std::filesystem::exists(older));
    file.decline();
    EXPECT_FALSE(file.offer());
    EXPECT_THAT(names_in(settings.folder), IsEmpty());
}

TEST_F(Autosaves, AChangeOnDiskSinceTheCrashIsNoticed) {
    file.autosave_now(work());
    write_file(map_file, map_text + "\n");
    restart();
    (void)file.recover();
    EXPECT_TRUE(file.changed_on_disk());
}

TEST_F(Autosaves, ALevelAndAnImageThatWereNeverSavedAreRecovered) {
    std::filesystem::remove_all(folder / "levels");
    file.autosave_now(work());
    restart();
    const RecoveredWork recovered = file.recover();
    EXPECT_EQ(first_difference(recovered.level, level), "");
    EXPECT_THAT(recovered.level.warnings, IsEmpty());
}

TEST_F(Autosaves, ADamagedOrLaterRecoveryFileIsRefusedAndKept) {
    file.autosave_now(work());
    restart();
    const std::filesystem::path kept = file.offer().value().file;
    const std::string whole = read_file(kept);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        folder.write(to_utf8(kept), whole.substr(0, size));
        ASSERT_THAT(test::error_of([&] { return file.recover(); }), HasSubstr("is damaged"))
            << size;
    }
    write_file(kept, "scrollwork recovery 2\n");
    EXPECT_THAT(test::error_of([&] { return file.recover(); }), HasSubstr("has version 2"));
    EXPECT_TRUE(std::filesystem::exists(kept));
}

TEST_F(Autosaves, AFailureIsToldAndTriedAgain) {
    folder.write("recovery", "a file in the folder's place");
    ASSERT_TRUE(frames_until([&] { return !file.autosave_failure().empty(); }));
    EXPECT_THAT(file.autosave_failure(), HasSubstr("cannot keep unsaved work"));
    std::filesystem::remove(settings.folder);
    EXPECT_TRUE(frames_until([&] { return file.autosave_failure().empty(); }));
    EXPECT_TRUE(has_recovery_file());
}

TEST_F(Autosaves, ACopyMadeInSlicesIsTheWholeWork) {
    enlarge();
    ground = Image({200, 200}, Color::rgb(0x123456));
    ground.at(199, 199) = Color{};
    WorkCopy copy(work());
    int slices = 1;
    while (!copy.advance(work(), 50'000)) ++slices;
    EXPECT_GT(slices, 30);
    EXPECT_EQ(first_difference(copy.take_level(), level), "");
    EXPECT_EQ(copy.take_images().at(0).pixels, ground);
}

TEST_F(Autosaves, EditsInEveryFrameOnlyPutItOffAndNeverTearIt) {
    enlarge();
    const auto edit_both_ends = [](Level& edited, const std::string& name) {
        edited.class_name = name;
        auto& inner = std::get<GroupLayer>(edited.layers[1].content).layers;
        std::get<ObjectLayer>(inner[1].content).objects.back().name = name;
    };
    ASSERT_TRUE(frames_until([&] {
        edit_both_ends(level, std::to_string(++revision));
        now += std::chrono::milliseconds(500);
        return has_recovery_file();
    }));
    restart();
    const Level recovered = file.recover().level;
    edit_both_ends(level, recovered.class_name);
    EXPECT_EQ(first_difference(recovered, level), "");
}

}  // namespace sw::editor
