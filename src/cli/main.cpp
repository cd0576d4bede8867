// The `scrollwork` command: its arguments and its help.
#include <algorithm>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "scrollwork/core/files.hpp"
#include "scrollwork/nav/mesh.hpp"

#include "app/command_line.hpp"
#include "cli/commands.hpp"
#include "cli/project.hpp"
#include "cli/python.hpp"
#include "core/text.hpp"

namespace sw::cli {
namespace {

/// Where the subcommands' arguments go.
struct Arguments {
    std::vector<std::string> words;  ///< As they were typed, from the subcommand on.
    std::string level;
    std::vector<std::string> levels;
    std::string output;
    std::vector<int> view;
    std::string settings;
    std::string target;
    std::string runtime;
    std::string starter = "platformer";
    std::string from;
    std::string to;
    double radius = 0;
    std::optional<int> quality;
    ObjectFilter filter;
    bool console = false;
    bool cpp = false;
    bool json = false;
    bool shapes = false;
    RunSettings run;
    int status = 0;
};

CLI::App& add_command(CLI::App& app, Arguments& given, const char* name, const char* summary) {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.add_option("LEVEL", given.level, "A level's file")->required()->type_name("");
    return command;
}

void add_play(CLI::App& app, Arguments& given) {
    CLI::App& command = add_command(app, given, "play",
                                    "Play a level, a folder with a game.toml, or a Python game");
    command.footer(
        "With a player: arrows or WASD move, space jumps, escape pauses.\n"
        "With none: those keys or dragging scroll, space hurries, the wheel zooms, escape quits.\n"
        "F1 shows shapes and collision lines, F2 opens the editor, and F11 goes full screen.\n"
        "Saving the level or one of its images reloads it.");
    add_run_flags(command, given.run);
    command.callback([&] {
        const bool is_scripted = is_python_game(to_path(given.level));
        if (is_scripted || is_cpp_project(to_path(given.level))) {
            std::vector<std::string> words{is_scripted ? "play" : "build-and-play", given.level};
            words.insert(words.end(), given.words.begin() + 1, given.words.end());
            words.erase(std::find(words.begin() + 2, words.end(), given.level));
            run_python(words);
        }
        given.status = play(to_path(given.level), given.run);
    });
}

void add_edit(CLI::App& app, Arguments& given) {
    CLI::App& command =
        add_command(app, given, "edit", "Edit a level, a new one, or a game's folder");
    command.footer("F1 lists every command and its key. F5 plays, and F2 comes back.");
    const auto shoot = [&](const std::string& file) { given.run.screenshot = to_path(file); };
    command.add_flag("--headless", given.run.headless, "Offscreen");
    command.add_option("--frames", given.run.frames, "Stop after N frames")
        ->check(CLI::PositiveNumber)
        ->option_text("N");
    command.add_option_function<std::string>("--screenshot", shoot, "Save the last frame")
        ->type_name("PNG");
    command.callback([&] { given.status = edit(to_path(given.level), given.run); });
}

void add_check(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand(
        "check", "Load all that levels refer to, without graphics, and report each problem");
    command
        .add_option("LEVEL", given.levels,
                    "Levels, games' folders, sounds, meshes or particles.toml")
        ->required()
        ->type_name("");
    command.callback([&] {
        std::vector<std::filesystem::path> levels;
        levels.reserve(given.levels.size());
        for (const std::string& level : given.levels) levels.push_back(to_path(level));
        given.status = check(levels);
    });
}

void add_inspect(CLI::App& app, Arguments& given) {
    CLI::App& command =
        add_command(app, given, "inspect", "List a level's layers, objects and properties");
    command.add_flag("--json", given.json, "Write JSON, with each object's outline");
    command.add_option("--layer", given.filter.layer, "Only the objects of this layer")
        ->type_name("NAME");
    command.add_option("--class", given.filter.class_name, "Only the objects of this class")
        ->type_name("NAME");
    command.add_option("--xpath", given.filter.xpath, "Only the SVG shapes that this selects")
        ->type_name("EXPR");
    command.callback(
        [&] { given.status = inspect(to_path(given.level), given.json, given.filter); });
}

std::optional<Rect> view_from(const std::vector<int>& numbers) {
    if (numbers.empty()) return std::nullopt;
    if (numbers.size() != 4 || numbers[2] < 1 || numbers[3] < 1) {
        throw CLI::ValidationError("--view", "give X,Y,W,H, with a width and height of 1 or more");
    }
    return Rect{numbers[0], numbers[1], numbers[2], numbers[3]};
}

void add_render(CLI::App& app, Arguments& given) {
    CLI::App& command = add_command(app, given, "render", "Draw a level to a PNG, as Tiled would");
    command.footer("The picture shows time 0, with a transparent background and no parallax.");
    command.add_option("-o,--output", given.output, "The picture to write")
        ->required()
        ->type_name("PNG");
    command.add_option("--view", given.view, "Only this part of the world, in pixels")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->option_text("X,Y,W,H");
    command.add_flag("--shapes", given.shapes, "Also draw shapes and text objects");
    command.callback([&] {
        given.status = render(to_path(given.level), to_path(given.output),
                              {view_from(given.view), given.shapes});
    });
}

Vec2 point_from(const char* option, std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::optional<double> x = parse_number(text.substr(0, comma));
    const std::optional<double> y = parse_number(text.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y) {
        throw CLI::ValidationError(option, "give X,Y in pixels, such as 120,48.5");
    }
    return {*x, *y};
}

void add_path(CLI::App& app, Arguments& given) {
    CLI::App& command =
        add_command(app, given, "path", "Find the shortest path across a level's walkable ground");
    command.footer("That there is no path is an answer too: the exit status is 0.");
    command.add_option("--from", given.from, "The start, in pixels")->required()->type_name("X,Y");
    command.add_option("--to", given.to, "The goal, in pixels")->required()->type_name("X,Y");
    command.add_option("--radius", given.radius, "Keep this far from walls; 0 by default")
        ->type_name("R");
    command.add_flag("--json", given.json, "Write JSON: length and points");
    command.callback([&] {
        if (!(given.radius >= 0 && given.radius <= NavPlan::max_radius)) {
            throw CLI::ValidationError("--radius", "give a number of pixels from 0 to 100000");
        }
        const PathQuestion asked{point_from("--from", given.from), point_from("--to", given.to),
                                 given.radius};
        given.status = path(to_path(given.level), asked, given.json);
    });
}

void add_convert(CLI::App& app, Arguments& given) {
    CLI::App& command = add_command(app, given, "convert", "Write any level as a map for Tiled");
    command.footer(
        "Its links are rewritten to lead from the new place. Linked files stay where they are.");
    command.add_option("OUT", given.output, "The map to write: .tmx, or .tmj for JSON")
        ->required()
        ->type_name("");
    command.callback([&] { given.status = convert(to_path(given.level), to_path(given.output)); });
}

void add_bake(CLI::App& app, Arguments& given) {
    CLI::App& command =
        *app.add_subcommand("bake", "Cut a large picture into tiles, for streaming");
    command.footer(
        "A level can name the baked file in place of the image. One that names the image is\n"
        "baked on first use, into the user's cache folder.");
    command.add_option("IMAGE", given.level, "An image, or a folder of tiles named COLUMN_ROW.png")
        ->required()
        ->type_name("");
    command.add_option("-o,--output", given.output, "The file to write, such as picture.swb")
        ->required()
        ->type_name("FILE");
    command.add_option("--quality", given.quality, "Lossy, as JPEG of this quality, from 1 to 100")
        ->check(CLI::Range(1, 100))
        ->option_text("Q");
    command.callback(
        [&] { given.status = bake(to_path(given.level), to_path(given.output), given.quality); });
}

void add_new(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand("new", "Write a small game to start from");
    command.add_option("FOLDER", given.output, "A new or empty folder, which names the game")
        ->required()
        ->type_name("");
    command.add_flag("--python")
        ->description("In Python, which is the default")
        ->excludes(command.add_flag("--cpp", given.cpp, "In C++"));
    command.add_option("--template", given.starter, "The kind of game; platformer by default")
        ->check(CLI::IsMember({"platformer", "shooter", "digger", "topdown"}))
        ->option_text("platformer|shooter|digger|topdown");
    command.callback([&] {
        run_python({"new", given.output, given.starter, given.cpp ? "cpp" : "python"});
    });
}

void add_pack(CLI::App& app, Arguments& given) {
    CLI::App& command = *app.add_subcommand("pack", "Make a package of a game, for players");
    command.footer("A pack.toml in the game's folder can set its icon and leave files out.");
    command.add_option("GAME_FOLDER", given.level, "A folder with a main.py or a CMakeLists.txt")
        ->required()
        ->type_name("");
    command.add_option("--target", given.target, "The system that it is for")
        ->required()
        ->check(CLI::IsMember({"linux", "windows", "web"}))
        ->option_text("linux|windows|web");
    command.add_option("-o,--output", given.output, "Where the package goes")
        ->required()
        ->type_name("FOLDER");
    command.add_option("--runtime", given.runtime, "A Windows Python, for a Python game")
        ->type_name("FOLDER");
    command.add_flag("--console", given.console, "Let players open the Python console");
    command.callback([&] {
        std::vector<std::string> words{"pack", "--target=" + given.target,
                                       "--output=" + given.output};
        if (!given.runtime.empty()) words.push_back("--runtime=" + given.runtime);
        if (given.console) words.emplace_back("--console");
        words.insert(words.end(), {"--", given.level});
        run_python(words);
    });

    CLI::App& helper = add_command(app, given, "links", "List a level's files, for pack");
    helper.group("");
    helper.add_option("--settings", given.settings, "The game.toml");
    helper.callback([&] { given.status = links(to_path(given.level), to_path(given.settings)); });

    CLI::App& halver = *app.add_subcommand("halve", "Shrink an icon, for pack")->group("");
    halver.add_option("IMAGE", given.level)->required();
    halver.add_option("PNG", given.output)->required();
    halver.callback([&] { given.status = halve(to_path(given.level), to_path(given.output)); });
}

int run_command(int argc, char** argv) {
    CLI::App app("Plays, checks and draws levels for 2D scrolling games.", "scrollwork");
    app.set_version_flag("--version", "scrollwork " SW_VERSION);
    app.footer(
        "Run \"scrollwork SUBCOMMAND --help\" for more.\n"
        "Exit status: 0 for success, 1 for bad input or a failed run, 2 for wrong usage.");
    app.require_subcommand(0, 1);
    Arguments given{.words = {argv + 1, argv + argc}};
    add_play(app, given);
    add_edit(app, given);
    add_check(app, given);
    add_inspect(app, given);
    add_render(app, given);
    add_convert(app, given);
    add_path(app, given);
    add_bake(app, given);
    add_new(app, given);
    add_pack(app, given);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (!app.get_subcommands().empty()) return given.status;
    (void)std::fputs(app.help().c_str(), stderr);
    return 2;
}

}  // namespace
}  // namespace sw::cli

int main(int argc, char** argv) {
    return sw::exit_status_of([&] { return sw::cli::run_command(argc, argv); });
}
