#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/input/record.hpp"
#include "scrollwork/level/level.hpp"
#include "scrollwork/nav/path_finder.hpp"
#include "scrollwork/stage/camera.hpp"
#include "scrollwork/stage/cues.hpp"
#include "scrollwork/stage/ground.hpp"
#include "scrollwork/stage/rules.hpp"
#include "scrollwork/terrain/material.hpp"
#include "scrollwork/world/world.hpp"

namespace sw {

class Terrain;
struct StageState;

/// How a level stands.
enum class Outcome : std::uint8_t { playing, won, lost };

/// Where a game wants to go next.
struct Exit {
    Asset level;  ///< Empty for the same level.
    Text spot;    ///< Empty for where that level's player starts.
};

/// How much history a stage keeps, for `Stage::rewind`.
struct RewindSettings {
    bool enabled = false;
    double seconds = 10;
    std::size_t budget_bytes = 64 << 20;  ///< A busier world than fits has a shorter history.
    int keyframe_ticks = 30;              ///< A rewind steps again through fewer than this many.
};

/// What entities stay awake near.
enum class WakeNear { camera, player, everywhere };

/// How a level is made live. A `Game` takes these from game.toml.
struct StageSettings {
    std::uint64_t seed = 0;
    Vec2 view_size{1280, 720};
    bool pixel_art = false;
    std::vector<RoleName> role_names;
    std::string start_spot;        ///< The name of the object at which the player starts, if any.
    std::filesystem::path folder;  ///< What assets are relative to; by default the level's.
    std::shared_ptr<Blackboard> board;  ///< Give one to keep it from level to level.
    WakeNear wake_near = WakeNear::camera;
    double wake_margin = 256;  ///< Pixels beyond the view, or beyond one centred on the player.
    RewindSettings rewind;
    TerrainSettings terrain;
};

/// What is wrong with the properties of a level's objects.
struct ObjectProblems {
    std::vector<Problem> errors;    ///< A value that does not fit its field.
    std::vector<Problem> warnings;  ///< A name that is no field.
};

/// All that a stage would object to, where it throws only the first error.
[[nodiscard]] ObjectProblems check_objects(const Level& level, const Rules& rules);

/// A level made live.
class Stage {
public:
    /// Copies the rules. Throws if an object's property has the wrong type or the spot is unknown.
    Stage(std::shared_ptr<const Level> level, const Rules& rules, StageSettings settings = {});
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    [[nodiscard]] World& world();
    [[nodiscard]] const World& world() const;
    template <class T>
    [[nodiscard]] T& board() {
        return world().board<T>();
    }
    template <class T>
    [[nodiscard]] const T& board() const {
        return world().board<T>();
    }
    [[nodiscard]] const Level& level() const;
    /// `flatten(level())`, whose order numbers the layers everywhere.
    [[nodiscard]] std::span<const FlatLayer> layers() const;
    /// The number of the first layer of that name, in any letter case.
    [[nodiscard]] std::optional<int> find_layer(std::string_view name) const;
    [[nodiscard]] const StageSettings& settings() const;
    [[nodiscard]] std::filesystem::path file_of(Asset asset) const;
    /// Of the latest tick.
    [[nodiscard]] const InputRecord& input() const;
    /// How many ticks have begun. It goes back in a rewind.
    [[nodiscard]] std::int64_t tick() const;
    /// The same in seconds.
    [[nodiscard]] double seconds() const;

    [[nodiscard]] Camera& camera();
    [[nodiscard]] const Camera& camera() const;
    /// Has the camera follow this in place of the player. With `Entity{}`, the game moves it.
    void follow(Entity entity);

    // Entities.

    /// The first that has a `Player`, or `Entity{}`.
    [[nodiscard]] Entity player() const;
    /// Makes one of a prefab, or gives `Entity{}` if there is no room. Throws at an unknown name.
    Entity spawn(std::string_view prefab, Vec2 position);
    /// The entity that the first object of that name became, if it is still alive.
    [[nodiscard]] Entity find(std::string_view name) const;
    /// The middle of the feet of the first object of that name. It searches the whole level.
    [[nodiscard]] std::optional<Vec2> spot(std::string_view name) const;
    /// The middle of an entity's feet. Throws if it is gone, or has no `Placement`.
    [[nodiscard]] Vec2 position_of(Entity entity) const;
    /// What its `Body` fills in the world, or with none, that point. Throws likewise.
    [[nodiscard]] Box box_of(Entity entity) const;
    /// Whether an object became an entity, and so is not a prop.
    [[nodiscard]] bool is_spawned(const Object& object) const;
    /// The object that an entity came from; null for one that the game spawned.
    [[nodiscard]] const Object* object_of(Entity entity) const;

    // Tiles. The level itself never changes. A layer that has no tiles reads as empty.

    [[nodiscard]] Cell tile(int layer, Point cell) const;
    /// False if that is no tile layer, or if `Limits::tile_chunks` are all in use.
    bool set_tile(int layer, Point cell, Cell value);
    /// Null where there has never been a tile. Good until a `TileWatcher` would report it.
    [[nodiscard]] const TilePlane::Chunk* chunk(int layer, Point chunk) const;

    /// What bodies collide with. It follows `set_tile` and every move in time.
    [[nodiscard]] Ground& ground();
    [[nodiscard]] const Ground& ground() const;
    /// The pixels of the `terrain` layers, which are part of `ground`. Empty if there are none.
    [[nodiscard]] Terrain& terrain();
    [[nodiscard]] const Terrain& terrain() const;

    // Navigation, over the level as it was drawn.

    /// Empty if nothing is walkable.
    [[nodiscard]] const NavMesh& mesh() const;
    /// All that is walkable, whatever stands on it: where top-down bodies keep their feet.
    [[nodiscard]] const NavMesh& walkable() const;
    /// Searches `mesh`. A path's points last until anything on this stage searches again.
    [[nodiscard]] PathFinder& paths();

    // What is seen and heard.

    /// Asks for a `Sound`, a `Burst` or the like. It does nothing while `replaying`.
    template <class T>
    void cue(const T& wanted) {
        if (!replaying()) cues().add(wanted);
    }
    /// Those since the latest tick began. A `Session` takes them after each tick.
    [[nodiscard]] Cues& cues();
    [[nodiscard]] const Cues& cues() const;

    // How it ends.

    [[nodiscard]] Outcome outcome() const;
    void set_outcome(Outcome outcome);
    /// The first of these two stands.
    void win();
    void lose();
    /// Asks the app for another level.
    void leave(Exit exit);
    /// What was asked for in the latest tick, or since.
    [[nodiscard]] std::optional<Exit> exit() const;

    // Time. Of these, a system may call only `hash`, `rewind` and `replaying`.

    void step(const InputRecord& input = {});
    /// Equal for equal states, on any machine.
    [[nodiscard]] std::uint64_t hash() const;
    /// Back to the start, but for persistent fields, at the cost of what has changed.
    void restart();

    /// Allocates only if the snapshot's buffer is too small.
    void snapshot(Snapshot& into) const;
    [[nodiscard]] Snapshot snapshot() const;
    /// Goes to any snapshot of this stage, earlier or later. Throws at one of another stage.
    void restore(const Snapshot& snapshot);

    /// Goes back by up to `ticks`: at once, or from a system when its tick ends, counting that one.
    /// Throws unless the settings enable it. Restarting, restoring and resuming clear the history.
    void rewind(int ticks);
    /// How far back a rewind can go now.
    [[nodiscard]] int rewindable_ticks() const;
    /// Whether this tick is being stepped again for a rewind, and so should make no sound.
    [[nodiscard]] bool replaying() const;
    /// Call it after changing the state between ticks, so that a rewind does not lose the change.
    void keep_changes();

    /// The whole running level, for any later version of the game on any machine.
    [[nodiscard]] std::string save() const;
    /// Throws, leaving the state as it was, if the bytes are damaged or are of another level.
    void resume(std::string_view bytes);

    // Reports.

    /// The warnings of `check_objects`.
    [[nodiscard]] std::span<const Problem> warnings() const;
    /// The world's pools, and the stage's own.
    void each_pool(const std::function<void(const PoolUse&)>& visit) const;
    /// One for each pool that has been too small, saying what to raise.
    [[nodiscard]] std::vector<Problem> refusals() const;

private:
    friend class Annexes;
    friend class TileWatcher;

    std::unique_ptr<StageState> state_;
};

}  // namespace sw
