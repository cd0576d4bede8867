// Dust at the player's feet, petals in the air, and sparks and a score for each coin.
// sample/particles.toml says how they look: save it while this runs.
#include "scrollwork/stage/particles.hpp"

#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"

struct Coin {
    int value = 1;
    void fields(sw::Fields& list) { list("value", value); }
};

int main(int argc, char** argv) {
    sw::Game game(SAMPLE_FOLDER "/meadow.tmx");
    game.prefab("player", sw::Emitter{.particles = "dust"});
    game.on_start([](sw::Stage& stage) {
        stage.world().spawn(sw::Emitter{.particles = "petals", .carry = {-20, 0}});
    });
    game.system([](sw::Stage& stage) {
        stage.world().get<sw::Emitter>(stage.player()).flow = std::abs(stage.input().axes().x);
    });
    sw::on_touch<sw::Player, Coin>(game, [](sw::Stage& stage, sw::Entity, sw::Entity coin) {
        sw::World& world = stage.world();
        const sw::Vec2 at = world.get<sw::Placement>(coin).position - sw::Vec2{0, 8};
        stage.cue(sw::Burst{"sparkle", at});
        stage.cue(sw::Particle{.position = at, .text = "+", .number = world.get<Coin>(coin).value});
        world.destroy(coin);
    });
    return game.run(argc, argv);
}
