// Small maps written inline, next to a few images.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "scrollwork/level/level.hpp"

#include "support/scratch.hpp"

namespace sw {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Gids 1 to 8, on one line.
inline const std::string sheet_xml =
    R"(<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16">)"
    R"(<image source="sheet.png"/></tileset>)";
inline const std::string sheet_json =
    R"("tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": 16, "tileheight": 16, )"
    R"("image": "sheet.png"}])";

/// A map of 3 x 2 tiles whose `body` starts on line 2.
inline std::string xml_map(std::string_view body, std::string_view attributes = "") {
    return fmt::format(R"(<map {} orientation="orthogonal" width="3" height="2" tilewidth="16" )"
                       "tileheight=\"16\">\n{}</map>",
                       attributes, body);
}

inline std::string json_map(std::string_view members) {
    return fmt::format(R"({{"orientation": "orthogonal", "width": 3, "height": 2, )"
                       "\"tilewidth\": 16, \"tileheight\": 16,\n{}}}",
                       members);
}

inline std::string csv_layer(std::string_view cells, std::string_view attributes = "") {
    return fmt::format(R"(<layer name="ground" {}><data encoding="csv">{}</data></layer>)",
                       attributes, cells);
}

inline std::string object_layer(std::string_view objects) {
    return fmt::format(R"(<objectgroup name="things">{}</objectgroup>)", objects);
}

inline std::string base64_of(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t i) { return i < bytes.size() ? bytes[i] & 0xff : 0; };
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

inline const TilePlane& plane_of(const Level& level, std::size_t layer = 0) {
    return std::get<TileLayer>(level.layers.at(layer).content).cells;
}

/// The cells of the first layer, in reading order.
inline std::vector<std::uint32_t> cells_of(const Level& level) {
    std::vector<std::uint32_t> cells;
    for (int y = 0; y < level.grid.size.y; ++y) {
        for (int x = 0; x < level.grid.size.x; ++x)
            cells.push_back(plane_of(level).at({x, y}).bits);
    }
    return cells;
}

inline const std::vector<Object>& objects_of(const Level& level, std::size_t layer = 0) {
    return std::get<ObjectLayer>(level.layers.at(layer).content).objects;
}

/// Throws if there is no such property.
inline const Property& property_of(const Properties& properties, std::string_view name) {
    const Property* found = find_property(properties, name);
    if (found == nullptr) throw Error(fmt::format("no property {}", name));
    return *found;
}

inline std::vector<std::string> messages(const std::vector<Problem>& problems) {
    std::vector<std::string> texts;
    texts.reserve(problems.size());
    for (const Problem& problem : problems) texts.push_back(to_string(problem));
    return texts;
}

/// A folder with sheet.png, of 4 x 2 tiles, and prop.png, of 10 x 24 pixels.
class MapFolder : public testing::Test {
protected:
    MapFolder() {
        save_png(Image({64, 32}, Color::rgb(0xff00ff)), folder / "sheet.png");
        save_png(Image({10, 24}, Color::rgb(0x336699)), folder / "prop.png");
    }

    Level load(std::string_view text) { return load_level(folder.write("map", text)); }
    std::string refusal(std::string_view text) {
        return test::error_of([&] { return load(text); });
    }
    std::vector<std::string> warnings(std::string_view text) {
        return messages(load(text).warnings);
    }

    test::Scratch folder;
};

}  // namespace sw
