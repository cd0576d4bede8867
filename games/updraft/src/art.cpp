#include "art.hpp"

#include "tuning.hpp"

namespace updraft {

void Art::load(sw::Pictures& pictures) {
    const std::filesystem::path folder = GAME_FOLDER / "pictures";
    const auto strip = [&](const char* file) {
        const sw::Picture picture = pictures.load(folder / "morning" / file);
        return Strip{picture, pictures.size(picture).x};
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
    ship = sw::SpriteSheet(pictures, sw::load_sheet(folder / "title/ship.json"));
    swift = sw::SpriteSheet(pictures, sw::load_sheet(folder / "sprites/swift.json"));
}

}  // namespace updraft
