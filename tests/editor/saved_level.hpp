// A small level with a terrain image, on disk and being edited.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "scrollwork/core/files.hpp"

#include "editor/level_file.hpp"
#include "support/scratch.hpp"

namespace sw::editor {

class SavedLevel : public testing::Test {
protected:
    SavedLevel() {
        save_png(Image({4, 4}), ground_file);
        level = file.load();
    }

    [[nodiscard]] LevelFile opened() const { return LevelFile(map_file, settings); }

    void rename_layer(const std::string& name) {
        level.layers[0].name = name;
        ++revision;
    }

    [[nodiscard]] Work work() const {
        return {.level = &level, .images = {{ground_file, &ground}}, .revision = revision};
    }

    [[nodiscard]] static std::vector<std::string> names_in(const std::filesystem::path& place) {
        std::vector<std::string> names;
        if (!std::filesystem::exists(place)) return names;
        for (const auto& entry : std::filesystem::directory_iterator(place)) {
            names.push_back(to_utf8(entry.path().filename()));
        }
        return names;
    }

    test::Scratch folder;
    const std::string map_text =
        R"(<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">)"
        R"(<imagelayer name="terrain"><image source="ground.png"/></imagelayer></map>)";
    const std::filesystem::path map_file = folder.write("levels/map.tmx", map_text);
    const std::filesystem::path ground_file = folder / "levels/ground.png";
    const AutosaveSettings settings{.folder = folder / "recovery"};
    LevelFile file = opened();
    Level level;
    Image ground{{4, 4}, Color::rgb(0x805020)};
    std::uint64_t revision = 1;
};

}  // namespace sw::editor
