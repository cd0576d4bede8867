#include "art.hpp"

namespace frontier {

Art load_art(sw::Renderer& renderer) {
    const std::filesystem::path folder = GAME_FOLDER / "interface";
    sw::Pictures& pictures = renderer.pictures();
    return {.font = renderer.load_font(folder / "text.fnt"),
            .pointer = pictures.load(folder / "pointer.png"),
            .star = pictures.load(folder / "star.png"),
            .vista = pictures.load(folder / "vista.jpg"),
            .cloud = pictures.load(folder / "cloud.png"),
            .camp = sw::SpriteSheet(pictures, sw::load_sheet(folder / "camp.json"))};
}

}  // namespace frontier
