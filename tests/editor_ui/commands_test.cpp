#include <algorithm>
#include <set>

#include "editor_ui/workbench.hpp"

namespace sw::editor_ui {
namespace {

TEST(Commands, EachHasANameAndAShortcutOfItsOwn) {
    std::set<std::string> taken;
    for (const Menu& menu : menus()) {
        for (const Command& command : menu.commands) {
            if (command.label == nullptr) continue;
            EXPECT_NE(command.keys.key, Key::none) << command.label;
            EXPECT_TRUE(taken.insert(command.label).second) << command.label;
            for (const Chord chord : {command.keys, command.other_keys}) {
                EXPECT_TRUE(chord.key == Key::none || taken.insert(chord_text(chord)).second)
                    << command.label;
            }
        }
    }
}

TEST(Commands, FollowTheLettersOfTheKeyboardsLayout) {
    EXPECT_EQ(key_meant({.key = Key::w, .symbol = U'z'}), Key::z);
    EXPECT_EQ(key_meant({.key = Key::z, .symbol = U'я'}), Key::z);
    EXPECT_EQ(chord_text({Key::z, with_ctrl | with_shift}), "Ctrl+Shift+Z");
}

TEST(Icons, EachIsDrawnAndDiffersFromTheRest) {
    std::set<std::vector<std::uint8_t>> drawn;
    for (int icon = 0; icon < static_cast<int>(Icon::count); ++icon) {
        EXPECT_TRUE(drawn.insert(draw_icon(static_cast<Icon>(icon), 12)).second) << icon;
    }
}

TEST_F(Workbench, AnyCommandCanBeRunAndUndoneInAnyMode) {
    std::vector<const Command*> all;
    for (const Menu& menu : menus()) {
        for (const Command& command : menu.commands) {
            const bool leaves = menu.name == std::string("File") || command.keys.key == Key::f2 ||
                                command.keys.key == Key::f5 || command.keys.key == Key::f6;
            if (command.label != nullptr && !leaves &&
                !std::string(command.label).ends_with("interface")) {
                all.push_back(&command);
            }
        }
    }
    Random random{7};
    for (std::size_t turn = 0; turn < 3 * all.size(); ++turn) {
        request(desk(), *all[turn * 37 % all.size()]);
        settle();
        if (!desk().dialogs.empty()) press(Key::escape);
        ASSERT_TRUE(desk().dialogs.empty());
        const auto point = [&] {
            return Vec2{random.between(0.0, 320.0), random.between(0.0, 160.0)};
        };
        const Vec2 from = point();
        if (desk().draft->view.visible().contains(from)) drag(from, point());
        ASSERT_FALSE(document().in_step());
    }
    EXPECT_GT(document().steps_done(), 10U);
    while (document().undo()) continue;
    EXPECT_FALSE(document().modified());
    EXPECT_TRUE(session->frame());
}

}  // namespace
}  // namespace sw::editor_ui
