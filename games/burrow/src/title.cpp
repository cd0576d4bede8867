#include "title.hpp"

#include <cmath>
#include <string>

namespace burrow {

Title::Loop::Loop(sw::Pictures& pictures, const std::filesystem::path& file,
                  std::string_view name) {
    const sw::Sheet sheet = sw::load_sheet(file);
    std::vector<sw::ImageCut> cuts;
    cuts.reserve(sheet.frames.size());
    for (const sw::SheetFrame& frame : sheet.frames) {
        cuts.push_back({frame.area, frame.trim, frame.full_size});
    }
    clip = sheet.clip(name);
    frames = pictures.load(sheet.image, cuts);
}

sw::Picture Title::Loop::at(double seconds) const {
    return frames[static_cast<std::size_t>(clip.frame_at(seconds))];
}

Title::Title(sw::Pictures& pictures, const std::filesystem::path& folder)
    : sky_(pictures.load(folder / "title/sky.png")),
      clouds_(pictures.load(folder / "title/clouds.png")),
      land_(pictures.load(folder / "title/land.png")),
      wheel_(pictures, folder / "sprites/wheel.json", "turn"),
      lantern_(pictures, folder / "sprites/lantern.json", "burn"),
      beam_(pictures, folder / "sprites/beam.json", "shine") {
    for (const std::string outfit : {"miner1", "miner2", "miner3", "miner4"}) {
        for (const char* clip : {"carry", "walk"}) {
            miners_.emplace_back(pictures, folder / "sprites" / (outfit + ".json"), clip);
        }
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
    stand(wheel_.at(seconds), {38, 95});
    for (const double x : {70, 444, 570}) stand(lantern_.at(seconds + x), {x, 332});
    constexpr std::size_t crew = 13;
    const double round = width + 120;
    for (std::size_t i = 0; i < crew; ++i) {
        const double place = static_cast<double>(i * 7 + i % 3 * 2) / (crew * 7) * round;
        const sw::Vec2 feet{std::floor(std::fmod(place + seconds * 34, round)) - 60, 341};
        stand(beam_.at(0), feet);
        stand(miners_[i * 3 % miners_.size()].at(seconds + place), feet);
    }
}

}  // namespace burrow
