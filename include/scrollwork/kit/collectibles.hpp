// Coins and the like, by the thousand:
//
//     rules.prefab("coin", Collectible{.value = 10}, Look{.image = "coin.json"});
//     rules.on<Collected>([](Stage& stage, const Collected& coin) { ... });
#pragma once

#include <functional>

#include "scrollwork/stage/stage.hpp"

namespace sw {

/// Makes a level's object a group of items that players pick up by touching them. When the level
/// loads, the items take over the entity's `Look` and `Body`, and are filed by region, so those out
/// of view cost nothing. One that the game spawns is a single item, and stays an ordinary entity.
struct Collectible {
    int value = 1;  ///< Of each item.
    int columns = 1;
    int rows = 1;
    /// From item to item. By default they share a rectangle evenly, and follow a tile or a point to
    /// the right and down.
    Vec2 spacing;
    Vec2 reach;      ///< The size of the box in which one is touched; by default its share.
    double bob = 0;  ///< Pixels by which the pictures rise and fall, in a wave.

    int left = 1;        ///< How many of its items are still there.
    bool filed = false;  ///< Internal: whether it came from the level.

    void fields(Fields& list) {
        list("value", value);
        list("columns", columns);
        list("rows", rows);
        list("spacing", spacing);
        list("reach", reach);
        list("bob", bob);
        list("left", left);
        list("filed", filed);
    }
};

/// Sent to a group's entity for each item that is picked up.
struct Collected {
    Entity by;
    Vec2 position;  ///< Of the item's centre.
    int value = 0;

    void fields(Fields& list) {
        list("by", by);
        list("position", position);
        list("value", value);
    }
};

/// Adds the prefab `collectible`, and the system by which players collect.
void add_collectibles(Rules& rules);

/// Picks up all that `area` touches, as a magnet or a helper would. Returns how many.
int collect(Stage& stage, Box area, Entity by);

/// Calls `visit(group, centre)` for each item that `area` touches. It must not collect.
void each_collectible(const Stage& stage, Box area, const std::function<void(Entity, Vec2)>& visit);

}  // namespace sw
