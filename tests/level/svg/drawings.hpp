// Small drawings written inline.
#pragma once

#include <cmath>
#include <ostream>

#include "scrollwork/level/outline.hpp"
#include "scrollwork/level/pick.hpp"

#include "level/maps.hpp"

namespace sw {

/// A page whose `body` starts on line 2.
inline std::string drawing(std::string_view body,
                           std::string_view attributes = R"(width="800" height="600")") {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" )"
                       R"(xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}{}</svg>)",
                       attributes, "\n", body);
}

inline std::string many(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

/// Matches the box with these corners, to within the flattening's tolerance.
inline auto spans(double left, double top, double right, double bottom) {
    const auto near = [](double value) { return testing::DoubleNear(value, 0.1); };
    return ElementsAre(near(left), near(top), near(right), near(bottom));
}

class Drawing : public MapFolder {
protected:
    /// Loads a drawing, for the functions below to look at.
    void open(std::string_view body, std::string_view attributes = R"(width="800" height="600")") {
        level = load(drawing(body, attributes));
    }
    /// Throws if there is none.
    [[nodiscard]] const Object& named(std::string_view name) const {
        for (const PickedObject& each : pick_objects(level, {})) {
            if (each.object->name == name) return *each.object;
        }
        throw Error(fmt::format("no object {}", name));
    }
    [[nodiscard]] std::vector<std::string> names(const ObjectFilter& filter = {}) const {
        std::vector<std::string> found;
        for (const PickedObject& each : pick_objects(level, filter)) {
            found.push_back(each.object->name);
        }
        return found;
    }
    [[nodiscard]] std::vector<std::vector<Vec2>> paths(std::string_view name) const {
        return object_paths(level, named(name), {});
    }
    [[nodiscard]] std::vector<double> extent(std::string_view name) const {
        Box box = Box::none();
        for (const std::vector<Vec2>& path : paths(name)) {
            for (const Vec2 point : path) box = merged(box, point);
        }
        return {box.min.x, box.min.y, box.max.x, box.max.y};
    }

    Level level;
};

}  // namespace sw
