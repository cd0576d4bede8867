#include "app/command_line.hpp"

#include <cstdio>
#include <new>

#include <CLI/CLI.hpp>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"

namespace sw {

void add_run_flags(CLI::App& command, RunSettings& settings) {
    const auto file = [&](const char* name, std::filesystem::path& path, const char* help) {
        const auto set = [&path](const std::string& text) { path = to_path(text); };
        return command.add_option_function<std::string>(name, set, help)->type_name("FILE");
    };
    const auto number = [&](const char* name, auto& value, std::int64_t least, const char* help) {
        const auto set = [&value, name, least](const std::string& text) {
            const std::optional<std::int64_t> given = parse_integer(text);
            if (!given || *given < least || *given > std::numeric_limits<int>::max()) {
                throw CLI::ValidationError(name, '"' + text + "\" is not a whole number from " +
                                                     std::to_string(least) + " to 2147483647");
            }
            value = static_cast<int>(*given);
        };
        return command.add_option_function<std::string>(name, set, help)->type_name("N");
    };
    command.add_flag("--headless", settings.headless, "Offscreen, one tick a frame, at full speed");
    auto* no_draw =
        command.add_flag("--no-draw", settings.no_draw, "Simulate only; needs no OpenGL");
    command.add_flag("--full-screen", settings.full_screen, "Start in full screen (F11 switches)");
    number("--frames", settings.frames, 1, "Stop after N frames");
    auto* level = number("--level", settings.level, 1, "Start in level N, counted from 1");
    auto* seed = number("--seed", settings.seed, 0, "Of the random numbers");
    auto* demo = command.add_flag("--demo", settings.demo, "Let the game play the level to a win");
    auto* input =
        file("--input", settings.input, "Take the input from lines of FRAME ACTION VALUE");
    input->excludes(demo);
    auto* monkey =
        command.add_flag("--monkey", settings.monkey, "Play by random input, to find crashes");
    monkey->excludes(demo, input);
    auto* record = file("--record", settings.record, "Record the run");
    auto* replay =
        file("--replay", settings.replay, "Play a recording, and fail if it turns out differently");
    replay->excludes(demo, input, monkey, level, seed, record);
    const auto edit = [&settings](const std::string& text) { settings.edit = to_path(text); };
    command.add_option_function<std::string>("--edit", edit, "Start in the editor, which F2 opens")
        ->expected(0, 1)
        ->option_text("[LEVEL]")
        ->excludes(no_draw, demo, input, monkey, record, replay);
    file("--screenshot", settings.screenshot, "Save the last frame")
        ->type_name("PNG")
        ->excludes(no_draw);
    file("--record-sound", settings.record_sound,
         "Write the sound to a file in place of playing it")
        ->type_name("WAV");
    file("--saves", settings.saves, "Keep saves here; by default only a run by hand has any")
        ->type_name("FOLDER");
    file("--stats", settings.stats, "Write the outcome, the hash and frame times as JSON");
}

int exit_status_of(const std::function<int()>& run) {
    try {
        return run();
    } catch (const std::bad_alloc&) {
        (void)std::fputs("there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        (void)std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}

std::optional<int> read_run_flags(int argc, const char* const* argv, RunSettings& settings) {
    CLI::App command;
    add_run_flags(command, settings);
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }
    return std::nullopt;
}

int Game::run(int argc, const char* const* argv) const {
    return exit_status_of([&] {
        RunSettings settings;
        if (const std::optional<int> status = read_run_flags(argc, argv, settings)) return *status;
        Session(*this, settings).run();
        return 0;
    });
}

}  // namespace sw
