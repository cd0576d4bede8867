#include "checks.hpp"

#include "scrollwork/core/error.hpp"

#include "mission.hpp"
#include "party.hpp"

namespace frontier {
namespace {

template <class T, class Wanted>
int count_of(const sw::World& world, const Wanted& wanted) {
    int count = 0;
    world.each<T>([&](const T& part) { count += wanted(part) ? 1 : 0; });
    return count;
}

void require(bool holds, const sw::Stage& stage, sw::Entity entity, const std::string& otherwise) {
    if (holds) return;
    const sw::Level& level = stage.level();
    const sw::Object* object = stage.object_of(entity);
    if (object == nullptr) throw sw::Error({level.file}, otherwise);
    throw sw::Error({level.geometry_file.empty() ? level.file : level.geometry_file, object->line},
                    '"' + object->name + "\": " + otherwise);
}

}  // namespace

void check_mission(const sw::Stage& stage) {
    const sw::World& world = stage.world();
    const int tasks = world.count<Task>();
    require(tasks > 0 && world.count<Hero>() > 0, stage, {},
            "a mission needs a task and a hero; does the property \"mission\" name its layer?");
    world.each<Hero>([&](sw::Entity self, const Hero& hero) {
        const int alike = count_of<Hero>(world, [&](auto& it) { return it.slot == hero.slot; });
        require(alike == 1 && hero.slot >= 0 && hero.slot < party_size, stage, self,
                "give each hero a slot of their own, from 0 to 2");
    });
    world.each<Task>([&](sw::Entity self, const Task& task) {
        const int alike = count_of<Task>(world, [&](auto& it) { return it.number == task.number; });
        require(alike == 1 && task.number >= 1 && task.number <= tasks, stage, self,
                "number the tasks from 1, with no gaps and none twice");
        require(count_of<Goal>(world, [&](auto& it) { return it.task == task.number; }) > 0, stage,
                self, "it has no goal; give a site or a foe task=" + std::to_string(task.number));
    });
    world.each<Goal>([&](sw::Entity self, const Goal& goal) {
        require(goal.task >= 0 && goal.task <= tasks, stage, self,
                "there is no such task; add it, or correct the number");
        const int earlier = count_of<Goal>(
            world, [&](auto& it) { return it.task == goal.task && it.after < goal.after; });
        require(goal.after <= earlier, stage, self,
                "it would never open; lower \"after\" to " + std::to_string(earlier));
    });
}

}  // namespace frontier
