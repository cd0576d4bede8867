#include "sfml_scene.hpp"

static std::unique_ptr<Scene> make_scene(const Options& options) {
    if (options.scene == "sprites") return make_sprites(options.assets);
    if (options.scene == "tiles") return make_tiles(options.assets);
    if (options.scene == "terrain") return make_terrain(options.assets);
    require(options.scene == "empty", "unknown scene");
    return std::make_unique<Scene>();
}

int main(int argc, char** argv) {
    const Options options(argc, argv);
    sf::RenderWindow window({view_width, view_height}, options.scene, sf::Style::None);
    window.setVerticalSyncEnabled(false);

    Bench bench("sfml", options);
    const auto scene = make_scene(options);
    const auto draw = [&] {
        window.clear({51, 102, 153});
        scene->draw(window);
    };
    bench.run([&](int frame) {
        for (sf::Event event; window.pollEvent(event);) {
        }
        scene->update(frame);
        draw();
        window.display();
    });
    bench.report(scene->checksum());

    if (options.screenshot != "-") {
        draw();
        sf::Texture copy;
        copy.create(view_width, view_height);
        copy.update(window);
        require(copy.copyToImage().saveToFile(options.screenshot), "cannot save the screenshot");
    }
}
