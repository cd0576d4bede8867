#include "title.hpp"

#include <cmath>
#include <string>

namespace burrow {

Title::Title(sw::Pictures& pictures, const std::filesystem::path& folder)
    : sky_(pictures.load(folder / "title/sky.png")),
      clouds_(pictures.load(folder / "title/clouds.png")),
      land_(pictures.load(folder / "title/land.png")),
      wheel_(pictures, sw::load_sheet(folder / "sprites/wheel.json")),
      lantern_(pictures, sw::load_sheet(folder / "sprites/lantern.json")),
      beam_(pictures, sw::load_sheet(folder / "sprites/beam.json")) {
    for (const std::string outfit : {"miner1", "miner2", "miner3", "miner4"}) {
        miners_.emplace_back(pictures, sw::load_sheet(folder / "sprites" / (outfit + ".json")));
    }
}

void Title::draw(sw::Canvas& canvas, double seconds) const {
    const double width = canvas.size().x;
    const auto hang = [&](sw::Picture picture, double x) {
        canvas.draw(sw::Sprite{.picture = picture, .position = {x, 0}, .anchor = {0, 0}});
    };
    const auto stand = [&](sw::Picture picture, sw::Vec2 foot) {
        canvas.draw(sw::Sprite{.picture = picture, .position = foot, .anchor = {0.5, 1}});
    };
    const double drift = std::floor(std::fmod(seconds * 4, width));
    hang(sky_, 0);
    hang(clouds_, drift);
    hang(clouds_, drift - width);
    hang(land_, 0);

    // These places are those of `title_scene` in art/levels.py.
    stand(wheel_.at("turn", seconds), {38, 95});
    for (const double x : {70, 444, 570}) stand(lantern_.at("burn", seconds + x), {x, 332});
    constexpr std::size_t crew = 13;
    const double round = width + 120;
    for (std::size_t i = 0; i < crew; ++i) {
        const double place = static_cast<double>(i * 7 + i % 3 * 2) / (crew * 7) * round;
        const sw::Vec2 feet{std::floor(std::fmod(place + seconds * 34, round)) - 60, 341};
        stand(beam_.at("shine", 0), feet);
        stand(
            miners_[i * 3 / 2 % miners_.size()].at(i % 2 == 0 ? "carry" : "walk", seconds + place),
            feet);
    }
}

}  // namespace burrow
