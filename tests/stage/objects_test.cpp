#include "busy_game.hpp"

namespace sw::test {
namespace {

struct Guard {
    int strength = 1;
    Vec2 post;
    Entity ward;
    Polyline round;
    Asset voice;
    double scale = 0;

    void fields(Fields& list) {
        list("strength", strength);
        list("post", post);
        list("ward", ward);
        list("round", round);
        list("voice", voice);
        list("scale", scale);
    }
};

Rules guard_rules() {
    Rules rules;
    rules.component<Guard>();
    return rules;
}

Object called(std::string name, int id, Object object) {
    object.name = std::move(name);
    object.id = id;
    object.line = 10 * id;
    return object;
}

std::vector<std::string> lines_of(std::span<const Problem> problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) lines.push_back(to_string(problem));
    return lines;
}

TEST(Objects, AnEntityHasAPositionAndABoxUntilItIsGone) {
    Stage stage(level_with({}), guard_rules());
    const Entity point = stage.world().spawn(Placement{{10, 20}});
    const Entity body = stage.world().spawn(Placement{{10, 20}}, Body{{4, 6}});
    EXPECT_EQ(stage.position_of(body), (Vec2{10, 20}));
    EXPECT_EQ(stage.box_of(body), (Box{{8, 14}, {12, 20}}));
    EXPECT_EQ(stage.box_of(point), (Box{{10, 20}, {10, 20}}));
    stage.world().destroy(body);
    EXPECT_THROW((void)stage.box_of(body), Error);
}

TEST(Layers, TheFirstOfANameIsFoundInAnyLetterCase) {
    const auto level = std::make_shared<Level>();
    for (const char* name : {"sky", "Crew", "crew"}) {
        level->layers.push_back({.name = name, .content = ObjectLayer{}});
    }
    const Stage stage(level, Rules());
    EXPECT_EQ(stage.find_layer("CREW"), 1);
    EXPECT_EQ(stage.find_layer("sea"), std::nullopt);
}

TEST(Objects, ThoseWithAPrefabBecomeEntitiesStandingOnTheirFeet) {
    Object coin = called("gold", 1, placed("Guard", {32, 64}));
    coin.shape = Shape::tile;
    coin.cell = {7};
    coin.visible = false;
    Object turned = called("turned", 2, placed("guard", {100, 100}));
    turned.rotation = 90;
    const auto level = level_with({coin, turned, placed("bush", {})});
    level->layers[1].look.offset = {1000, 0};
    Stage stage(level, guard_rules());

    const World& world = stage.world();
    const auto& objects = std::get<ObjectLayer>(level->layers[1].content).objects;
    const Entity gold = stage.find("gold");
    EXPECT_EQ(world.get<Placement>(gold).position, (Vec2{1040, 64}));
    EXPECT_EQ(world.get<Placement>(gold).previous, (Vec2{1040, 64}));
    EXPECT_EQ(world.get<Look>(gold).cell, Cell{7});
    EXPECT_EQ(world.get<Look>(gold).layer, 1);
    EXPECT_FALSE(world.get<Look>(gold).visible);
    EXPECT_EQ(world.get<Name>(gold).text.view(), "gold");
    EXPECT_EQ(stage.object_of(gold), objects.data());
    EXPECT_EQ(world.get<Placement>(stage.find("turned")).position, (Vec2{1084, 108}));
    EXPECT_EQ(world.get<Body>(stage.find("turned")).size, (Vec2{16, 16}));
    EXPECT_TRUE(stage.is_spawned(objects[0]));
    EXPECT_FALSE(stage.is_spawned(objects[2]));
    EXPECT_EQ(world.count<Placement>(), 2);
    EXPECT_TRUE(stage.warnings().empty());
}

TEST(Objects, PropertiesFillFieldsAndLinksAreFollowed) {
    const Properties properties{{"strength", PropertyType::integer, "4"},
                                {"post", PropertyType::members, "", {{"y", {}, "2.5"}}},
                                {"ward", PropertyType::object, "3"},
                                {"round", PropertyType::object, "2"},
                                {"voice", PropertyType::file, "../sounds/halt.ogg"},
                                {"scale", PropertyType::number, "9"},
                                {"placement.scale.x", PropertyType::number, "2"},
                                {"tint", PropertyType::color, "#ff0000"}};
    const Object path{
        .id = 2, .shape = Shape::polyline, .position = {5, 5}, .points = {{}, {9, 0}}};
    Stage stage(level_with({called("a", 1, placed("guard", {}, properties)), path,
                            called("b", 3, placed("player", {}))}),
                guard_rules(), {.folder = "game"});

    const World& world = stage.world();
    const Guard& guard = world.get<Guard>(stage.find("a"));
    EXPECT_EQ(guard.strength, 4);
    EXPECT_EQ(guard.post, (Vec2{0, 2.5}));
    EXPECT_EQ(guard.ward, stage.player());
    ASSERT_EQ(world.points(guard.round).size(), 2);
    EXPECT_EQ(world.points(guard.round)[1], (Vec2{14, 5}));
    EXPECT_EQ(guard.voice.view(), "sounds/halt.ogg");
    EXPECT_EQ(stage.file_of(guard.voice), "game/sounds/halt.ogg");
    EXPECT_EQ(guard.scale, 9);
    EXPECT_EQ(world.get<Placement>(stage.find("a")).scale, (Vec2{2, 1}));
    EXPECT_EQ(world.get<Look>(stage.find("a")).tint, Color::rgb(0xff0000));
}

TEST(Objects, WrongTypesAreErrorsAndWrongNamesAreWarnings) {
    const Properties properties{{.name = "strenght", .text = "4", .line = 11},
                                {.name = "post", .text = "here", .line = 12},
                                {.name = "ward", .type = PropertyType::object, .text = "77"},
                                {.name = "one_way", .text = "true"},
                                {.name = "footsteps", .text = "mud", .inherited = true}};
    const auto level = level_with({called("Otto", 1, placed("guard", {}, properties))});
    const ObjectProblems problems = check_objects(*level, guard_rules());
    EXPECT_THAT(lines_of(problems.warnings),
                testing::ElementsAre(R"(game/levels/cave.tmx:11: object "Otto" (guard) has no )"
                                     R"(field "strenght" (did you mean "strength"?))"));
    EXPECT_THAT(lines_of(problems.errors),
                testing::ElementsAre(
                    R"(game/levels/cave.tmx:12: object "Otto" (guard): "post" is "here", but )"
                    R"(must be two numbers, as in "3, 4")",
                    R"(game/levels/cave.tmx:10: object "Otto" (guard): "ward" is a link to )"
                    "object 77, but must be an object that becomes an entity"));
    EXPECT_EQ(error_of([&] { return Stage(level, guard_rules()).tick(); }),
              to_string(problems.errors[0]));
}

TEST(Prefabs, ComeFromCodeAndFromData) {
    Rules rules;
    rules.prefab("captain", Guard{.strength = 5, .scale = 2}, Look{.image = "captain.json"});
    rules.prefab_from("captain", "guard", {{"strength", PropertyType::integer, "6"}});
    rules.prefab_from("statue", "look", {{"image", {}, "statue.png"}});
    Stage stage(level_with({called("s", 1, placed("statue", {}))}), rules);
    const Entity captain = stage.spawn("captain", {3, 4});
    EXPECT_EQ(stage.world().get<Guard>(captain).strength, 6);
    EXPECT_EQ(stage.world().get<Guard>(captain).scale, 2);
    EXPECT_EQ(stage.world().get<Placement>(captain).between(0), (Vec2{3, 4}));
    EXPECT_EQ(stage.world().get<Look>(stage.find("s")).image.view(), "statue.png");

    EXPECT_EQ(error_of([&] { return stage.spawn("captian", {}); }),
              R"(there is no prefab "captian" (did you mean "captain"?))");
    const Properties slip{{.name = "strenth", .text = "1", .line = 3}};
    EXPECT_EQ(error_of([&] { rules.prefab_from("captain", "guard", slip, "game.toml"); }),
              R"(game.toml:3: "guard" has no field "strenth" (did you mean "strength"?))");
    EXPECT_THAT(error_of([&] { rules.prefab_from("captain", "gaurd", slip, "game.toml"); }),
                testing::HasSubstr(R"(no component "gaurd" (did you mean "guard"?))"));
}

TEST(Prefabs, PoolsHoldTheLevelsObjectsAndTheStatedRoom) {
    Rules rules;
    rules.component<Guard>({.room = 1});
    Stage stage(level_with(std::vector(3, placed("guard", {}))), rules);
    EXPECT_TRUE(stage.spawn("guard", {}));
    EXPECT_TRUE(stage.refusals().empty());
    EXPECT_FALSE(stage.spawn("guard", {}));
    EXPECT_THAT(
        lines_of(stage.refusals()),
        testing::ElementsAre(testing::HasSubstr(R"("guard" was full at 4, and refused 1)")));
}

TEST(Stage, APlayerArrivesOnADoorAndLeavesOnlyByWalkingBackIn) {
    const Properties way{{"level", PropertyType::file, "hill.tmx"}, {"spot", {}, "gate"}};
    const auto level = level_with({called("mouth", 1, placed("door", {5000, 300}, way))});
    Stage stage(level, Rules(), {.start_spot = "mouth"});
    EXPECT_EQ(stage.camera().center.x, 5008);
    const auto walk_to = [&](double x) {
        stage.world().get<Placement>(stage.player()).position.x = x;
        stage.step();
        return stage.exit().has_value();
    };
    EXPECT_FALSE(walk_to(5008));
    EXPECT_FALSE(walk_to(5100));
    ASSERT_TRUE(walk_to(5010));
    EXPECT_EQ(stage.file_of(stage.exit()->level), "game/levels/hill.tmx");
    EXPECT_EQ(stage.exit()->spot.view(), "gate");
    EXPECT_FALSE(walk_to(5010));
    EXPECT_EQ(error_of([&] { return Stage(level, Rules(), {.start_spot = "muoth"}).tick(); }),
              R"(game/levels/cave.tmx: there is no object named "muoth" to start at )"
              R"((did you mean "mouth"?))");
}

TEST(Stage, EntitiesWakeNearTheCameraOrThePlayer) {
    const auto level = level_with({placed("player", {100, 0}), called("a", 1, placed("guard", {})),
                                   called("b", 2, placed("guard", {9000, 0}))});
    for (const WakeNear near : {WakeNear::camera, WakeNear::player, WakeNear::everywhere}) {
        Stage stage(level, guard_rules(), {.wake_near = near});
        stage.follow(stage.find("b"));
        stage.step();
        EXPECT_EQ(stage.camera().center.x, 9008);
        EXPECT_EQ(stage.world().awake(stage.find("a")), near != WakeNear::camera);
        EXPECT_EQ(stage.world().awake(stage.find("b")), near != WakeNear::player);
        EXPECT_TRUE(stage.world().awake(stage.player()));
    }
}

TEST(Stage, AttachedChildrenFollowInTheSameTick) {
    Stage stage(level_with(), Rules());
    World& world = stage.world();
    const Entity hand = world.spawn(Placement{}, Attached{{0, 1}});
    const Entity arm = world.spawn(Placement{}, Attached{{10, 0}});
    const Entity trunk = world.spawn(Placement{.position = {50, 50}, .rotation = 90});
    world.set_parent(hand, arm);
    world.set_parent(arm, trunk);
    stage.step();
    EXPECT_EQ(world.get<Placement>(hand).position, (Vec2{49, 60}));
}

struct Campaign {
    int coins = 0;
    int tries = 0;

    void update(Stage&) { ++coins; }
    void fields(Fields& list) {
        list("coins", coins);
        list("tries", tries, persistent);
    }
};

TEST(Stage, TheBlackboardOutlivesItAndARestartKeepsWhatIsPersistent) {
    Rules rules;
    rules.system(&Campaign::update);
    rules.on_start([](Stage& stage) { ++stage.board<Campaign>().tries; });
    const auto board = std::make_shared<Blackboard>();
    Stage(level_with(), rules, {.board = board}).step();

    Stage stage(level_with(), rules, {.board = board});
    stage.step();
    stage.win();
    stage.lose();
    EXPECT_EQ(stage.outcome(), Outcome::won);
    EXPECT_EQ(board->get<Campaign>().coins, 2);
    stage.restart();
    EXPECT_EQ(stage.outcome(), Outcome::playing);
    EXPECT_EQ(board->get<Campaign>().coins, 1);
    EXPECT_EQ(board->get<Campaign>().tries, 3);
}

}  // namespace
}  // namespace sw::test
