#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#include "editor/saved_level.hpp"

namespace sw::editor {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// While it lasts, a write beyond this many bytes fails, as on a full disk.
class LittleRoom {
public:
    explicit LittleRoom(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    LittleRoom(const LittleRoom&) = delete;
    LittleRoom& operator=(const LittleRoom&) = delete;
    ~LittleRoom() {
        setrlimit(RLIMIT_FSIZE, &before_);
        (void)std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

/// Writes it a second later than it was, whatever the clock's grain.
void rewrite_later(const std::filesystem::path& file, std::string_view bytes) {
    const auto before = std::filesystem::last_write_time(file);
    write_file(file, bytes);
    std::filesystem::last_write_time(file, before + std::chrono::seconds(1));
}

}  // namespace

using LevelFiles = SavedLevel;

TEST_F(LevelFiles, ASaveWritesTheFinishedMapAndItsPaintedImages) {
    rename_layer("dug");
    Work unfinished = work();
    unfinished.finish = [](Level& copy) { copy.class_name = "finished"; };
    file.save(unfinished);
    EXPECT_EQ(load_level(map_file).layers.at(0).name, "dug");
    EXPECT_EQ(load_level(map_file).class_name, "finished");
    EXPECT_EQ(load_image(ground_file), ground);
    EXPECT_THAT(names_in(folder / "levels"), UnorderedElementsAre("map.tmx", "ground.png"));
    EXPECT_THAT(file.conflicts(work()), IsEmpty());
}

TEST_F(LevelFiles, ASaveKeepsPermissionsAndSymbolicLinks) {
    using std::filesystem::perms;
    const std::filesystem::path real = folder / "real.tmx";
    std::filesystem::rename(map_file, real);
    std::filesystem::create_symlink("../real.tmx", map_file);
    const perms unusual = perms::owner_all | perms::group_write;
    std::filesystem::permissions(real, unusual);
    rename_layer("dug");
    file.save(work());
    EXPECT_TRUE(std::filesystem::is_symlink(map_file));
    EXPECT_EQ(std::filesystem::status(real).permissions(), unusual);
    EXPECT_THAT(read_file(real), AllOf(HasSubstr("dug"), HasSubstr(R"("ground.png")")));

    std::filesystem::remove(real);
    file.save(work());
    EXPECT_TRUE(std::filesystem::exists(real)) << "also a link that leads nowhere yet";
}

TEST_F(LevelFiles, OnAFullDiskNoFileIsReplacedAndTheWorkStaysRecoverable) {
    rename_layer(std::string(5000, 'x'));
    file.autosave_now(work());
    std::string message;
    {
        const LittleRoom room(2000);  // Enough for the image, which is written first.
        message = test::error_of([&] { file.save(work()); });
    }
    EXPECT_THAT(message, AllOf(HasSubstr("map.tmx: cannot save: "), HasSubstr("free some space")));
    EXPECT_EQ(read_file(map_file), map_text);
    EXPECT_EQ(load_image(ground_file), Image({4, 4}));
    EXPECT_THAT(names_in(folder / "levels"), UnorderedElementsAre("map.tmx", "ground.png"));
    EXPECT_THAT(names_in(settings.folder), testing::Contains(testing::EndsWith(".recovery")));
    file.save(work());
    EXPECT_EQ(load_level(map_file).layers.at(0).name, level.layers[0].name);
}

TEST_F(LevelFiles, AFolderThatCannotBeWrittenIsNamedAsTheCause) {
    using std::filesystem::perms;
    const perms writing = perms::owner_write | perms::group_write | perms::others_write;
    std::filesystem::permissions(folder.folder(), perms::all & ~perms::others_write);
    std::filesystem::permissions(folder / "levels", perms::all & ~writing);
    // Permissions do not bind the superuser.
    const bool is_root = geteuid() == 0;
    if (is_root && seteuid(65534) != 0) GTEST_SKIP() << "there is no ordinary user to be";
    const std::string message = test::error_of([&] { file.save(work()); });
    ASSERT_TRUE(!is_root || seteuid(0) == 0);
    std::filesystem::permissions(folder / "levels", perms::owner_all);
    EXPECT_THAT(message, HasSubstr("Permission denied; make its folder writable"));
    EXPECT_EQ(read_file(map_file), map_text);
}

TEST_F(LevelFiles, AReadOnlyFileIsNotReplaced) {
    std::filesystem::permissions(map_file, std::filesystem::perms::owner_read);
    EXPECT_THAT(test::error_of([&] { file.save(work()); }), HasSubstr("it is read-only"));
    EXPECT_EQ(load_image(ground_file), Image({4, 4}));
}

TEST_F(LevelFiles, SavingUnderAnotherNameMovesOnOnlyIfItWorks) {
    EXPECT_THAT(test::error_of([&] { file.save_as(work(), folder / "lost/copy.tmx"); }),
                HasSubstr("make its folder"));
    EXPECT_EQ(file.path(), map_file);
    file.save_as(work(), folder / "copy.tmj");
    rename_layer("dug");
    file.save(work());
    const Level copy = load_level(folder / "copy.tmj");
    EXPECT_EQ(copy.format, LevelFormat::tiled_json);
    EXPECT_EQ(copy.layers.at(0).name, "dug");
    EXPECT_EQ(std::get<ImageLayer>(copy.layers[0].content).image.file, ground_file);
    EXPECT_EQ(read_file(map_file), map_text);
}

TEST_F(LevelFiles, OnlyOtherBytesOnDiskCountAsAChange) {
    rewrite_later(map_file, map_text);
    EXPECT_FALSE(file.changed_on_disk());
    std::string other = map_text;
    other[other.find("terrain")] = 'T';
    rewrite_later(map_file, other);
    EXPECT_TRUE(file.changed_on_disk());
    EXPECT_THAT(file.conflicts(work()), ElementsAre(map_file));
    level = file.load();
    EXPECT_FALSE(file.changed_on_disk());
    std::filesystem::remove(map_file);
    EXPECT_THAT(file.conflicts(work()), IsEmpty());
}

TEST_F(LevelFiles, AnImagePaintedElsewhereTooIsAConflict) {
    rewrite_later(ground_file, "painted elsewhere");
    EXPECT_THAT(file.conflicts(work()), ElementsAre(ground_file));
    EXPECT_THAT(file.conflicts({.level = &level}), IsEmpty());
}

TEST_F(LevelFiles, ANewLevelConflictsWithAFileThatAppeared) {
    LevelFile fresh(folder / "new.tmx", settings);
    EXPECT_FALSE(fresh.changed_on_disk());
    folder.write("new.tmx", map_text);
    EXPECT_TRUE(fresh.changed_on_disk());
}

}  // namespace sw::editor
