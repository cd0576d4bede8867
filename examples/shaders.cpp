// Coins that shine, a player who flashes on taking one, a glow over the world, and a render target
// that keeps the player's trail. Save a file in sample/shaders while this runs.
#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/stage/flash.hpp"

struct Coin {
    int value = 1;
    void fields(sw::Fields& list) { list("value", value); }
};

int main(int argc, char** argv) {
    sw::Game game(SAMPLE_FOLDER "/meadow.tmx");
    game.prefab("coin", Coin{}, sw::Look{.shader_amount = 0.6F, .shader = "shaders/shine.glsl"});
    sw::on_touch<sw::Player, Coin>(game, [](sw::Stage& stage, sw::Entity player, sw::Entity coin) {
        sw::flash(stage.world(), player, sw::Color::rgb(0xfff0a0), 20);
        stage.world().destroy(coin);
    });

    sw::Shader glow;
    sw::RenderTarget trail;
    game.load_art([&](sw::Renderer& renderer) {
        glow = renderer.load_shader(SAMPLE_FOLDER "/shaders/glow.glsl");
        trail = renderer.target("trail", {200, 50});
    });
    game.draw([&](const sw::Stage&, sw::Canvas& canvas) {
        canvas.set_uniform(glow, "warmth", sw::Color::rgb(0xffc080));
        canvas.shade_screen({.shader = glow, .grain = 4, .blend = sw::BlendMode::add});
    });
    game.draw_hud([&](const sw::Stage& stage, sw::Canvas& canvas) {
        const sw::Vec2 feet = stage.world().get<sw::Placement>(stage.player()).position;
        canvas.draw_into(trail, {}, [&](sw::Canvas& inner) {
            inner.fill(sw::Box::around(feet / 16, {1, 1}), sw::Color::rgb(0xff00ff));
        });
        canvas.fill(sw::Box::at({8, 8}, {200, 50}), sw::Color::rgb(0x10121c, 160));
        canvas.draw({.picture = trail.picture, .position = {8, 8}, .anchor = {0, 0}});
    });
    return game.run(argc, argv);
}
