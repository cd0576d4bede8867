#include "editor_ui/icons.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <string_view>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/geometry.hpp"

#include "core/text.hpp"

namespace sw::editor_ui {
namespace {

constexpr double icon_grid = 18;
constexpr double icon_stroke = 1.3;

// In the order of `Icon`, on a grid of 18. M starts a path and pairs of numbers go on with it;
// "A x y radius from to" adds an arc, in degrees; "O x y radius" is a circle; Z closes the path,
// and F closes and fills it.
constexpr std::array<std::string_view, static_cast<std::size_t>(Icon::count)> icon_paths{
    "",
    "M 8 16.5 6 15.5 2.3 10.5 3 9.3 4.2 9.5 5.5 11 5.5 4.5 A 6.8 4.2 1.3 180 360 8.1 8.5 "
    "M 8.1 4 A 9.4 2.8 1.3 180 360 10.7 8.5 M 10.7 4 A 12 3.8 1.3 180 360 13.3 8.8 "
    "M 13.3 6 A 14.5 5.8 1.2 180 360 15.7 12 14.5 15.2 12.5 16.5 8 16.5",
    "M 4.5 2 4.5 14.5 7.8 11.6 10 16.3 12 15.4 9.9 10.8 14 10.5 Z",
    "M 3.5 13.5 8.5 4.5 14.5 11.5 M 2 12 5 12 5 15 2 15 F M 7 3 10 3 10 6 7 6 F "
    "M 13 10 16 10 16 13 13 13 F",
    "M 9 1.8 15.5 5.2 15.5 12.8 9 16.2 2.5 12.8 2.5 5.2 Z M 2.5 5.2 9 8.6 15.5 5.2 M 9 8.6 9 16.2",
    "M 2.5 4.5 15.5 4.5 15.5 13.5 2.5 13.5 Z",
    "O 9 9 6.3",
    "M A 9 7 5 145 395 9 16.3 Z O 9 7 1 F",
    "M 8 2.5 15.5 6 13.5 15 4.5 15.5 2.5 7.5 Z",
    "M 2 14 6.5 5 11.5 12 16 3.5",
    "M 14.5 1.8 16.2 3.5 9.6 11.2 6.8 8.4 Z M 5.5 10.8 7.3 12.6 6.6 15 4.5 16 2 16 3.3 14.3 3.8 12 "
    "F",
    "M 2.5 3.5 15.5 3.5 15.5 14.5 2.5 14.5 Z M 5.5 6.5 12.5 6.5 12.5 11.5 5.5 11.5 F",
    "M 7.5 3.5 13.5 9.5 7.5 15.5 1.5 9.5 Z M 7.5 3.5 5.5 1.5 M 2 9.8 13 9.8 7.5 15.3 F "
    "M 15.6 12 A 15.6 14.8 1 -20 200 F",
    "M 10.5 2.5 16 8 8.5 15.5 5 15.5 1.5 11.8 Z M 6 7.2 11.5 12.6 M 8.5 15.5 16 15.5",
    "M 9.5 5.5 3 12 2 16 6 15 12.5 8.5 M 8.3 4.3 13.7 9.7 M 10.5 5.5 A 14 4 1.8 -135 45 12.5 7.5 F",
    "M 1.5 15.5 1.5 10.5 6.5 10.5 6.5 5.5 11.5 5.5 16.5 10.5 16.5 15.5 Z M 9 5 9 2.5 M 4 10 4 7.5 "
    "M 5 13 5.5 13 M 10 10 10.5 10 M 12.5 13 13 13",
    "M 1.5 8.5 4 8.5 A 9 8 5 175 5 16.5 8.5 16.5 16 1.5 16 F O 7 3.5 0.6 F O 11 2.5 0.5 F O 10 7 "
    "0.7 F",
    "M 9 2 9 16 M 6.5 5 6.5 13.5 1.5 13.5 F M 11.5 5 11.5 13.5 16.5 13.5 Z",
    "M 2 9 16 9 M 4.5 6.5 13.5 6.5 4.5 1.5 F M 4.5 11.5 13.5 11.5 4.5 16.5 Z",
    "M A 9 9.3 6 25 325 15.3 7 M 15.5 2.5 15.5 7 11 7",
    "M 2.5 2.5 15.5 2.5 15.5 15.5 2.5 15.5 Z O 6 6 0.6 F O 9 9 0.6 F O 12 12 0.6 F O 12 6 0.6 F "
    "O 6 12 0.6 F",
    "M 2.5 2.5 A 9 9.5 6.5 180 0 15.5 2.5 11.5 2.5 A 9 9.5 2.5 0 180 6.5 2.5 Z M 2.5 5.5 6.5 5.5 "
    "M 11.5 5.5 15.5 5.5",
    "M 6.5 2 6.5 16 M 11.5 2 11.5 16 M 2 6.5 16 6.5 M 2 11.5 16 11.5",
    "M 1.5 14.5 6.5 14.5 11.5 9.5 16.5 9.5 O 5.8 8 2.8",
    "M 10.5 1.5 3.5 10.5 8.5 10.5 7.5 16.5 14.5 7.5 9.5 7.5 Z",
    "M 2 14.5 4.5 3.5 15.5 2.5 16 15.5 Z M 4.5 3.5 10 10 15.5 2.5 M 2 14.5 10 10 16 15.5",
    "M 6.5 3 2.5 6.5 6.5 10 M 2.5 6.5 A 11 11 4.5 -90 90 6 15.5",
    "M 11.5 3 15.5 6.5 11.5 10 M 15.5 6.5 A 7 11 4.5 270 90 12 15.5",
    "M 2.5 2.5 12.5 2.5 15.5 5.5 15.5 15.5 2.5 15.5 Z M 5.5 2.5 5.5 6.5 11 6.5 M 5.5 15.5 5.5 10.5 "
    "12.5 10.5 12.5 15.5",
    "M 5 3.5 14.5 9 5 14.5 F",
    "M 3 2.5 10 6.8 3 11 F O 13 13 2.8 M 13 8.5 13 11 M 13 15 13 17 M 8.5 13 11 13 M 15 13 17 13",
    "M 5 4 7 4 7 14 5 14 F M 11 4 13 4 13 14 11 14 F",
    "M 4 4 11 9 4 14 F M 13.5 4 13.5 14",
    "M 12.5 2 16 5.5 6.5 15 2.3 15.7 3 11.5 Z M 10.5 4 14 7.5",
    "M A 9 13 8.5 208 332 A 9 5 8.5 28 152 Z O 9 9 1.6 F",
    "M A 9 3.5 8.5 32 148 M 9 12 9 14.5 M 4.7 11 3.3 13 M 13.3 11 14.7 13",
    "M 4.5 8.5 13.5 8.5 13.5 15 4.5 15 F M 6 8.5 A 9 5.5 3 180 360 12 8.5",
    "M 4.5 8.5 13.5 8.5 13.5 15.5 4.5 15.5 Z M 6 8.5 A 9 5 3 180 335",
    "M 3 3 7 3 7 7 3 7 F M 10.5 2.5 15.5 2.5 15.5 7.5 10.5 7.5 Z M 2.5 10.5 7.5 10.5 7.5 15.5 "
    "2.5 15.5 Z M 11 11 15 11 15 15 11 15 F",
    "M 9 2 12.5 7.5 5.5 7.5 Z O 13 13 2.8 M 2.5 10.5 7.5 10.5 7.5 15.5 2.5 15.5 Z",
    "M 2.5 3.5 15.5 3.5 15.5 14.5 2.5 14.5 Z M 2.5 13 7 8.5 10.5 12 12.5 10.5 15.5 13 O 12 6.8 0.5 "
    "F",
    "M 1.5 3.5 6.5 3.5 8.5 5.5 16.5 5.5 16.5 14.5 1.5 14.5 Z",
    "M 3.5 1.5 10.5 1.5 14.5 5.5 14.5 16.5 3.5 16.5 Z M 10.5 1.5 10.5 5.5 14.5 5.5",
    "M 9 3.5 9 14.5 M 3.5 9 14.5 9",
    "M 2.5 4.5 15.5 4.5 M 4.3 4.5 5 15.5 13 15.5 13.7 4.5 M 6.5 4.5 7 2.5 11 2.5 11.5 4.5 "
    "M 7.5 7.5 7.5 12.5 M 10.5 7.5 10.5 12.5",
    "M 6.5 6.5 15.5 6.5 15.5 15.5 6.5 15.5 Z M 4 11.5 2.5 11.5 2.5 2.5 11.5 2.5 11.5 4",
    "M 9 15 9 3.5 M 4.5 8 9 3.5 13.5 8",
    "M 9 3 9 14.5 M 4.5 10 9 14.5 13.5 10",
    "M 5.5 5.5 12.5 12.5 M 12.5 5.5 5.5 12.5",
    "M 9 2.3 16.5 15.5 1.5 15.5 Z M 9 7 9 10.5 O 9 13 0.2 F",
    "O 7.8 7.8 5 M 11.6 11.6 15.7 15.7",
    "M 2.5 6.5 2.5 2.5 6.5 2.5 M 11.5 2.5 15.5 2.5 15.5 6.5 M 15.5 11.5 15.5 15.5 11.5 15.5 "
    "M 6.5 15.5 2.5 15.5 2.5 11.5",
};

struct IconPath {
    std::vector<Vec2> points;
    bool filled = false;
};

std::vector<IconPath> read_icon(std::string_view text) {
    std::vector<IconPath> paths;
    std::istringstream words{std::string(text)};
    std::string word;
    const auto number = [&] {
        words >> word;
        return parse_number(word).value_or(0);
    };
    const auto add_arc = [&](bool whole) {
        const Vec2 center{number(), number()};
        const double radius = number();
        const double from = whole ? 0 : number();
        const double to = whole ? 360 : number();
        for (int step = 0; step <= 24; ++step) {
            const double angle = from + (to - from) * step / 24;
            paths.back().points.push_back(center + rotated({radius, 0}, angle));
        }
    };
    while (words >> word) {
        if (word == "M" || word == "O") paths.emplace_back();
        if (word == "A" || word == "O") {
            add_arc(word == "O");
        } else if (word == "Z" || word == "F") {
            paths.back().points.push_back(paths.back().points.front());
            paths.back().filled = word == "F";
        } else if (const std::optional<double> x = parse_number(word)) {
            paths.back().points.push_back({*x, number()});
        }
    }
    return paths;
}

/// 0 inside a filled path.
double distance_to(const IconPath& path, Vec2 at) {
    double nearest = icon_grid;
    bool inside = false;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const Vec2 from = path.points[i - 1] - at;
        const Vec2 step = path.points[i] - path.points[i - 1];
        const double along = -dot(from, step) / std::max(dot(step, step), 1e-9);
        nearest = std::min(nearest, length(from + step * std::clamp(along, 0.0, 1.0)));
        const bool straddles = (from.y > 0) != (from.y + step.y > 0);
        if (straddles && from.x - from.y / step.y * step.x > 0) inside = !inside;
    }
    return path.filled && inside ? 0 : nearest;
}

}  // namespace

std::string glyph(Icon icon) {
    const char16_t code = code_of(icon);
    return utf16_to_utf8({&code, 1});
}

std::vector<std::uint8_t> draw_icon(Icon icon, int side) {
    const std::vector<IconPath> paths = read_icon(icon_paths[static_cast<std::size_t>(icon)]);
    const double pixel = icon_grid / side;
    std::vector<std::uint8_t> alphas;
    for (int at = 0; at < side * side; ++at) {
        const Vec2 middle = (to_vec({at % side, at / side}) + Vec2{0.5, 0.5}) * pixel;
        double nearest = icon_grid;
        for (const IconPath& path : paths) nearest = std::min(nearest, distance_to(path, middle));
        const double cover = std::clamp((icon_stroke / 2 - nearest) / pixel + 0.5, 0.0, 1.0);
        alphas.push_back(static_cast<std::uint8_t>(cover * 255));
    }
    return alphas;
}

}  // namespace sw::editor_ui
