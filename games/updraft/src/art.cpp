#include "art.hpp"

#include "scrollwork/animation/sheet.hpp"

#include "tuning.hpp"

namespace updraft {

void Art::load(sw::Pictures& pictures) {
    const std::filesystem::path folder = GAME_FOLDER / "pictures";
    const auto strip = [&](const char* file) {
        const sw::Picture picture = pictures.load(folder / "morning" / file);
        return Strip{picture, pictures.size(picture).x};
    };
    const auto frames = [&](const char* file) {
        const sw::Sheet sheet = sw::load_sheet(folder / file);
        std::vector<sw::ImageCut> cuts;
        cuts.reserve(sheet.frames.size());
        for (const sw::SheetFrame& frame : sheet.frames) cuts.push_back({frame.area});
        return pictures.load(sheet.image, cuts);
    };
    for (std::size_t i = 0; i < weapons.size(); ++i) {
        weapons[i] = pictures.load(folder / "interface" / (weapon_names[i] + std::string(".png")));
    }
    needle = pictures.load(folder / "interface/needle.png");
    sky = strip("sky.jpg");
    far = strip("far.png");
    middle = strip("middle.png");
    mist = strip("mist.png");
    island = pictures.load(folder / "title/island.png");
    sails = pictures.load(folder / "title/sails.png");
    puff = pictures.load(folder / "particles/smoke.png");
    ship = frames("title/ship.json");
    swift = frames("sprites/swift.json");
}

}  // namespace updraft
