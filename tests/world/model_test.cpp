// Random operations on a world and on a map that is copied whole where the world takes a snapshot.
#include <map>
#include <optional>

#include "sample.hpp"
#include "support/optimised.hpp"

namespace sw::test {
namespace {

struct Thing {
    Entity handle;
    std::uint32_t parent = 0;
    double x = 0;
    std::optional<int> points;
    bool restless = false;
};

struct Model {
    std::map<std::uint32_t, Thing> things;
    double looking_at = 0;

    void destroy(std::uint32_t index) {
        things.erase(index);
        std::vector<std::uint32_t> children;
        for (const auto& [other, thing] : things) {
            if (thing.parent == index) children.push_back(other);
        }
        for (const std::uint32_t child : children) destroy(child);
    }
    [[nodiscard]] bool within(std::uint32_t index, std::uint32_t ancestor) const {
        return index != 0 && (index == ancestor || within(things.at(index).parent, ancestor));
    }
    [[nodiscard]] const Thing& root_of(const Thing& thing) const {
        return thing.parent == 0 ? thing : root_of(things.at(thing.parent));
    }
};

void change_something(World& world, Model& model, Random& random) {
    const double x = 100 * random.below(8) + 50;
    if (model.things.empty() || random.chance(0.25)) {
        const Entity entity = world.spawn(Where{{x, 50}}, Slow{});
        if (entity) model.things[entity.index] = {entity, 0, x};
        return;
    }
    const auto pick = [&]() -> Thing& {
        return std::next(model.things.begin(), random.below(static_cast<int>(model.things.size())))
            ->second;
    };
    Thing& thing = pick();
    switch (random.below(7)) {
        case 0:
            world.destroy(thing.handle);
            model.destroy(thing.handle.index);
            break;
        case 1: world.get<Where>(thing.handle).position.x = thing.x = x; break;
        case 2:
            if (world.add(thing.handle, Score{static_cast<int>(x)}))
                thing.points = static_cast<int>(x);
            break;
        case 3:
            world.remove<Score>(thing.handle);
            world.remove<Restless>(thing.handle);
            thing = {thing.handle, thing.parent, thing.x};
            break;
        case 4:
            if (random.chance(0.2) && world.add<Restless>(thing.handle)) thing.restless = true;
            break;
        default:
            const Entity parent = random.chance(0.5) ? pick().handle : Entity{};
            if (model.within(parent.index, thing.handle.index)) break;
            world.set_parent(thing.handle, parent);
            thing.parent = parent.index;
    }
}

void expect_same_things(const World& world, const Model& model) {
    ASSERT_EQ(world.count<Where>(), model.things.size());
    for (const auto& [index, thing] : model.things) {
        ASSERT_EQ(world.get<Where>(thing.handle).position.x, thing.x);
        ASSERT_EQ(world.parent(thing.handle).index, thing.parent);
        const auto* score = world.find<Score>(thing.handle);
        ASSERT_EQ(score != nullptr ? std::optional(score->points) : std::nullopt, thing.points);
    }
}

void expect_right_sleepers(const World& world, const Model& model) {
    std::map<std::uint32_t, bool> restless_family;
    for (const auto& [index, thing] : model.things) {
        restless_family[model.root_of(thing).handle.index] |= thing.restless;
    }
    int awake = 0;
    for (const auto& [index, thing] : model.things) {
        const Thing& root = model.root_of(thing);
        const double away = std::abs(root.x - model.looking_at - 50);
        const bool must_wake = away == 0 || restless_family[root.handle.index];
        ASSERT_EQ(world.awake(thing.handle), world.awake(root.handle));
        if (must_wake || away > 100) {
            ASSERT_EQ(world.awake(thing.handle), must_wake);
        }
        awake += world.awake(thing.handle) ? 1 : 0;
    }
    world.each<Slow, Where>([&](const Slow&, const Where&) { --awake; });
    ASSERT_EQ(awake, 0);
}

/// Loading works the running sums out afresh, so this checks them against a full count.
std::uint64_t hash_from_scratch(const World& world) {
    ByteWriter writer;
    save(world, writer);
    World copy(sample_plan(40));
    ByteReader reader(writer.bytes);
    load(copy, reader);
    return hash(copy);
}

void play_against_the_model(std::uint64_t seed) {
    struct Kept {
        Snapshot snapshot;
        Model model;
        std::uint64_t hash = 0;
    };
    Random random{seed};
    World world(sample_plan(40));
    Model model;
    const auto change_things = [&] {
        for (int left = random.below(8); left > 0; --left) change_something(world, model, random);
    };
    add_system(world, change_things);
    seal(world);

    std::vector<Kept> kept;
    for (int round = 0; round < 150 && !testing::Test::HasFailure(); ++round) {
        if (random.chance(0.3)) model.looking_at = 100 * random.below(8);
        look_at(world, model.looking_at);
        expect_right_sleepers(world, model);
        change_things();
        if (random.chance(0.1)) {
            kept.push_back({{}, model, hash(world)});
            take_snapshot(world, kept.back().snapshot);
            ASSERT_EQ(hash_from_scratch(world), hash(world));
        } else if (!kept.empty() && random.chance(0.05)) {
            const Kept& past = kept[random.below(static_cast<int>(kept.size()))];
            restore(world, past.snapshot);
            model = past.model;
            ASSERT_EQ(hash(world), past.hash);
        }
        expect_same_things(world, model);
    }
}

TEST(Model, AWorldAgreesWithAPlainMapThroughSleepAndRestores) {
    for (int seed = 0; seed < (optimised ? 60 : 6) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        play_against_the_model(seed);
    }
}

}  // namespace
}  // namespace sw::test
