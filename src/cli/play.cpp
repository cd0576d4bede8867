#include <utility>

#include "cli/commands.hpp"

namespace sw::cli {

int play(const std::filesystem::path& level, const RunSettings& settings) {
    Game game(level);
    game.allow_free_camera();
    game.on_start([](Stage& stage) {
        Camera& camera = stage.camera();
        camera.dead_zone = camera.view_size * Vec2{0.08, 0.25};  // A jump does not move the view.
        camera.lag_seconds = 0.12;
    });
    // With no code of the game's own, nothing else would end a fall out of the level.
    game.system([](Stage& stage) {
        const auto* player = std::as_const(stage).world().find<Placement>(stage.player());
        const Camera& camera = stage.camera();
        if (player != nullptr && player->position.y > camera.bounds.max.y + camera.view_size.y) {
            stage.lose();
        }
    });
    Session(game, settings).run();
    return 0;
}

}  // namespace sw::cli
