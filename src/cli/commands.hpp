// The subcommands. Each returns the exit status, or throws an `Error` for status 1.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "scrollwork/app/session.hpp"
#include "scrollwork/level/pick.hpp"
#include "scrollwork/view/level_picture.hpp"

namespace sw::cli {

/// What `path` is asked.
struct PathQuestion {
    Vec2 from;
    Vec2 to;
    double radius = 0;
};

int play(const std::filesystem::path& level, const RunSettings& settings);
/// `given` is a level, which need not exist, or a game.
int edit(const std::filesystem::path& given, RunSettings settings);
int check(const std::vector<std::filesystem::path>& levels);
int inspect(const std::filesystem::path& level, bool json, const ObjectFilter& filter);
int path(const std::filesystem::path& file, const PathQuestion& asked, bool json);
int convert(const std::filesystem::path& input, const std::filesystem::path& output);
int bake(const std::filesystem::path& source, const std::filesystem::path& output,
         std::optional<int> quality);
/// For the packer: lists a level's files, each as "USE PATH" and a zero byte. The use is
/// "streamed", "whole", or "named" for what a property names. `settings` is the game.toml, or
/// empty.
int links(const std::filesystem::path& file, const std::filesystem::path& settings);
/// For the packer: writes an image as a PNG of half the size.
int halve(const std::filesystem::path& source, const std::filesystem::path& output);
int render(const std::filesystem::path& level, const std::filesystem::path& output,
           const LevelPictureSettings& settings);

}  // namespace sw::cli
