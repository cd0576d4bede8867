#include "art.hpp"

#include "scrollwork/animation/sheet.hpp"

namespace frontier {

Art load_art(sw::Renderer& renderer) {
    const std::filesystem::path folder = GAME_FOLDER / "interface";
    sw::Pictures& pictures = renderer.pictures();
    const sw::Sheet camp = sw::load_sheet(folder / "camp.json");
    std::vector<sw::ImageCut> cuts;
    cuts.reserve(camp.frames.size());
    for (const sw::SheetFrame& frame : camp.frames) cuts.push_back({frame.area});
    return {.font = renderer.load_font(folder / "text.fnt"),
            .pointer = pictures.load(folder / "pointer.png"),
            .star = pictures.load(folder / "star.png"),
            .vista = pictures.load(folder / "vista.jpg"),
            .cloud = pictures.load(folder / "cloud.png"),
            .camp = pictures.load(camp.image, cuts)};
}

}  // namespace frontier
