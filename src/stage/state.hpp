#pragma once

#include <memory>
#include <vector>

#include "scrollwork/stage/stage.hpp"

#include "stage/annex.hpp"
#include "stage/cast.hpp"
#include "stage/history.hpp"
#include "stage/live_ground.hpp"
#include "stage/live_terrain.hpp"
#include "stage/tile_overlay.hpp"
#include "world/run.hpp"

namespace sw {

/// The parts of a stage, and the steps of its life.
struct StageState {
    /// What a stage adds to its world's state, besides the camera and the tiles.
    struct Status {
        Outcome outcome = Outcome::playing;
        bool leaving = false;
        Exit exit;
        bool follows_player = true;
        Entity followed;

        void fields(Fields& list);
    };

    StageState(Stage& owner, std::shared_ptr<const Level> source, Rules game_rules,
               StageSettings chosen);

    /// Once `stage` can be used, since it calls the game.
    void load();
    void start();
    /// One tick, with no thought of history.
    void advance(const InputRecord& record);
    void go_back(int ticks);
    /// Mends what is derived from the state, once that has been put back.
    void after_restore(TimeJump jump = {});

    Stage& stage;
    std::shared_ptr<const Level> level;
    Rules rules;
    StageSettings settings;
    std::vector<FlatLayer> layers;
    Cast cast;
    World world;
    std::vector<Problem> warnings;

    Status status;
    Camera camera;
    Tracked<InputRecord> input;
    TileOverlay tiles;
    std::optional<Terrain> terrain;  ///< From `load` on.
    Annexes annexes;
    std::optional<LiveGround> ground;  ///< From `load` on.
    PathFinder paths;
    NavMesh walkable;

    Cues cues;
    History history;
    std::optional<Keepsakes> keepsakes;
    int rewind_wanted = 0;
    bool replaying = false;

private:
    [[nodiscard]] WorldPlan plan();
    void connect_rules();
    void place_player();
    void aim_camera(bool jump);
    void choose_awake_area();
};

/// Moves each `Attached` child with its parent.
void carry_children(World& world);

/// Has the stage leave when a player walks into a `Door`.
void open_doors(Stage& stage);

}  // namespace sw
