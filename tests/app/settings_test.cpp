#include "app/settings.hpp"

#include <gmock/gmock.h>

#include "scrollwork/core/files.hpp"

#include "support/scratch.hpp"

namespace sw {
namespace {

class SettingsFile : public testing::Test {
protected:
    GameSettings load(std::string_view text) {
        return load_settings(scratch.write("moth/game.toml", text));
    }

    static std::string keys(const Bindings& bindings, int player, Action action) {
        std::string text;
        for (const Control& control : bindings.controls(player, action)) {
            if (control.kind == Control::Kind::key) text += to_string(control) + ";";
        }
        return text;
    }

    test::Scratch scratch;
};

}  // namespace

TEST_F(SettingsFile, AnEmptyOneGivesAPlayableGameNamedForItsFolder) {
    const GameSettings settings = load("");
    EXPECT_EQ(settings.name, "moth");
    EXPECT_EQ(settings.title, "moth");
    EXPECT_FALSE(settings.rewind.enabled);
    EXPECT_EQ(keys(settings.bindings, 0, Action::jump), "key:space;key:z;");
}

TEST_F(SettingsFile, EveryPartIsRead) {
    const GameSettings settings = load(
        "\xef\xbb\xbf"
        R"(version = 1
name = "lamp"
title = "Moth & Lämp"
levels = ['levels\one.tmx', "../two.svg"]
actions = ["dash"]
[display]
size = [320, 180]
pixel_art = true
[bindings]
dash = "key:c"
jump = []
[roles]
collision = ["walls", "floor"]
[prefabs.coin.Coin]
value = 5
glint = { color = "#ffcc00", at = [1, 2.5] }
[prefabs.coin.Spin]
[tuning]
gravity = 1_200.5
[rewind]
budget_mb = 0.5
)");
    EXPECT_EQ(settings.name, "lamp");
    EXPECT_EQ(settings.title, "Moth & Lämp");
    EXPECT_THAT(settings.levels,
                testing::ElementsAre(scratch / "moth/levels/one.tmx", scratch / "two.svg"));
    EXPECT_EQ(settings.display.size, (Point{320, 180}));
    EXPECT_TRUE(settings.display.pixel_art && !settings.display.smooth);
    EXPECT_EQ(keys(settings.bindings, 0, settings.actions.at("dash")), "key:c;");
    EXPECT_TRUE(settings.bindings.controls(0, Action::jump).empty());
    EXPECT_EQ(settings.roles.at(1).name, "floor");

    const PrefabSettings& coin = settings.prefabs.at(0);
    EXPECT_EQ(coin.class_name, "coin");
    EXPECT_EQ(coin.line, 14);
    EXPECT_EQ(coin.components.at(1).name, "Spin");
    const Property& glint = coin.components.at(0).members.at(0);
    EXPECT_EQ(glint.line, 16);
    EXPECT_EQ(glint.members.at(0).members.at(1).number(), 2.5);
    EXPECT_EQ(glint.members.at(1).color(), Color::rgb(0xffcc00));
    EXPECT_EQ(coin.components.at(0).members.at(1).type, PropertyType::integer);
    EXPECT_EQ(settings.tuning.at(0).number(), 1200.5);
    EXPECT_TRUE(settings.rewind.enabled);
    EXPECT_EQ(settings.rewind.seconds, 10);
    EXPECT_EQ(settings.rewind.budget_bytes, 524'288U);
}

TEST_F(SettingsFile, MistakesAreNamedWithTheirLine) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"\r\nlevles = []", R"(2: there is no setting "levles" (did you mean "levels"?))"},
             {"[display]\npixelart = true", R"(2: there is no setting "display.pixelart" (did)"},
             {"[roles]\ncolision = 'a'", R"(2: there is no setting "roles.colision" (did)"},
             {"[display]\nsize = '640x360'", "2: display.size must be [WIDTH, HEIGHT]"},
             {"[display]\nsize = [640,\n0]", "3: each of display.size must be a whole number"},
             {"[display]\nsmooth = 'yes'", R"(2: display.smooth must be true or false, not "yes")"},
             {"tuning = 3", "1: tuning must be a table, [tuning], not 3"},
             {"hats = 1\nversion = 2", "2: version is that of the file's format"},
             {"name = '../up'", "1: name must be fit to name a folder"},
             {"levels = [1]", "1: each of levels must be text in quotes, not 1"},
             {"actions = ['a b']", R"(1: cannot add the action "a b")"},
             {"[bindings]\njmup = 'key:j'", R"(2: there is no action "jmup" (did you mean "jump")"},
             {"[bindings]\njump = [\n'key:spcae']", R"(3: "key:spcae" is not a control)"},
             {"[bindings.5]", "1: [bindings.5] is not a player's table"},
             {"[prefabs.coin]\nvalue = 1", R"(2: "value" must be in a component's table)"},
             {"[rewind]\nseconds = -1", "2: rewind.seconds must be a number from 0.1 to 3600"},
             {"[tuning]\nspeed = nan", "2: a number must not be inf or nan"},
             {"[tuning]\nday = 2020-01-01", "2: no setting is a date"},
             {"name = 'a'\nname = 'b'", "2: this is not valid TOML"}}) {
        EXPECT_THAT(test::error_of([&, &wrong = text] { return load(wrong); }),
                    testing::HasSubstr("game.toml:" + message));
    }
}

TEST_F(SettingsFile, CommonSlipsOfSyntaxComeWithAdvice) {
    for (const auto& [text, advice] : std::vector<std::pair<std::string, std::string>>{
             {R"(levels = ["levels\one.tmx"])", "use / and not \\"},
             {"title\u00a0= 'Moth'", "no-break space"},
             {"title = Moth", "straight quotes"},
             {"title = “Moth”", "straight quotes"},
             {"title = 'L\xe4mp'", "as UTF-8"}}) {
        EXPECT_THAT(test::error_of([&, &wrong = text] { return load(wrong); }),
                    testing::HasSubstr(advice));
    }
}

TEST_F(SettingsFile, AKeyGivenToAnotherPlayerLeavesTheFirstUnlessBothAreWritten) {
    const Bindings bindings = load(R"([bindings]
pause = "key:p"
[bindings.2]
left = "key:a"
pause = "key:p"
)")
                                  .bindings;
    EXPECT_EQ(keys(bindings, 0, Action::left), "key:left;");
    EXPECT_EQ(keys(bindings, 1, Action::left), "key:a;");
    EXPECT_EQ(keys(bindings, 0, Action::pause) + keys(bindings, 1, Action::pause), "key:p;key:p;");
}

TEST_F(SettingsFile, ReboundKeysLieOverALaterVersionOfTheGame) {
    const GameSettings first = load("actions = ['dash']");
    Bindings rebound = first.bindings;
    rebound.rebind(0, Action::jump, parse_control("key:j"));
    rebound.rebind(0, first.actions.at("dash"), parse_control("key:k"));
    rebound.rebind(2, Action::up, parse_control("key:#300"));
    const auto file = scratch / "user/moth/bindings.toml";
    save_user_bindings(file, first, rebound);

    std::vector<Problem> problems;
    const Bindings same = load_user_bindings(file, first, problems);
    EXPECT_THAT(same.all(), testing::UnorderedElementsAreArray(rebound.all()));
    EXPECT_TRUE(problems.empty());

    const Bindings later = load_user_bindings(file, load("bindings.fire = 'key:f'"), problems);
    EXPECT_EQ(keys(later, 0, Action::jump) + keys(later, 0, Action::fire), "key:j;key:f;");
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(to_string(problems[0]), testing::HasSubstr("toml:5: there is no action \"dash\""));
}

TEST_F(SettingsFile, AMissingOrBrokenFileOfReboundKeysLeavesTheGamesOwn) {
    const GameSettings settings;
    std::vector<Problem> problems;
    for (const auto& file : {scratch / "none.toml", scratch.write("broken.toml", "[bind")}) {
        const Bindings bindings = load_user_bindings(file, settings, problems);
        EXPECT_EQ(keys(bindings, 0, Action::jump), "key:space;key:z;");
    }
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].place.file.filename(), "broken.toml");
}

}  // namespace sw
