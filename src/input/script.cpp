#include "input/script.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "core/wrong_file.hpp"
#include "input/record_builder.hpp"

namespace sw {
namespace {

struct ScriptLine {
    enum class Kind : std::uint8_t { action, pointer, wheel };

    std::int64_t frame = 0;
    Kind kind = Kind::action;
    int player = 0;
    Action action = Action::left;
    double value = 0;
    Vec2 position;
};

/// Removes the first line from `text`, however it ends.
std::string_view take_script_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

/// What is pasted from a web page has no-break ones.
std::string with_plain_spaces(std::string_view line) {
    std::string plain(line);
    for (std::size_t at = 0; (at = plain.find("\xc2\xa0", at)) != std::string::npos; at += 2) {
        plain[at] = plain[at + 1] = ' ';
    }
    return plain;
}

std::vector<std::string_view> script_words(std::string_view line) {
    std::vector<std::string_view> words;
    for (line = trimmed(line.substr(0, line.find('#'))); !line.empty();) {
        words.push_back(line.substr(0, line.find_first_of(" \t")));
        line = trimmed(line.substr(words.back().size()));
    }
    return words;
}

double script_number(std::string_view word, std::string_view what, int low, int high) {
    const std::optional<double> number = parse_number(word);
    if (number && *number >= low && *number <= high) return *number;
    throw Error(
        fmt::format("{} must be a number from {} to {}, not \"{}\"", what, low, high, word));
}

/// Removes the `2:` from `name`, if it has one.
int take_player(std::string_view& name) {
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos) return 0;
    const std::int64_t number = parse_integer(name.substr(0, colon)).value_or(0);
    if (number < 1 || number > max_players) {
        throw Error(fmt::format("the player in \"{}\" must be from 1 to {}, as in 2:jump", name,
                                max_players));
    }
    name.remove_prefix(colon + 1);
    return static_cast<int>(number) - 1;
}

ScriptLine parse_script_line(std::span<const std::string_view> words, const ActionNames& actions) {
    std::string_view name = words.size() > 1 ? words[1] : "";
    const bool is_pointer = name == "pointer";
    if (words.size() != (is_pointer ? 4 : 3)) {
        throw Error(fmt::format(
            R"(expected {}, with spaces between, but the line is "{:.60}")",
            is_pointer ? "FRAME pointer X Y" : "FRAME ACTION VALUE (such as 10 right 1)",
            fmt::to_string(fmt::join(words, " "))));
    }
    ScriptLine line{.frame = parse_integer(words[0]).value_or(-1)};
    if (line.frame < 0) {
        throw Error(fmt::format("the frame must be a whole number from 0, not \"{}\"", words[0]));
    }
    if (is_pointer) {
        constexpr int limit = PointerPoint::max_pixels;
        line.kind = ScriptLine::Kind::pointer;
        line.position = {script_number(words[2], "the pointer's x", -limit, limit),
                         script_number(words[3], "the pointer's y", -limit, limit)};
    } else if (name == "wheel") {
        line.kind = ScriptLine::Kind::wheel;
        line.value = script_number(words[2], "the wheel's turn", -1000, 1000);
    } else {
        line.player = take_player(name);
        line.action = actions.at(name);
        line.value = script_number(words[2], fmt::format("the value of {}", name), 0, 1);
    }
    return line;
}

std::vector<ScriptLine> parse_script(std::string_view text, const ActionNames& actions,
                                     const std::filesystem::path& file) {
    if (text.find('\0') != std::string_view::npos) {
        refuse_if_mangled(text, file);
        throw Error({file}, "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    std::vector<ScriptLine> lines;
    std::string_view rest = without_bom(text);
    for (int number = 1; !rest.empty(); ++number) {
        const std::string line = with_plain_spaces(take_script_line(rest));
        const std::vector<std::string_view> words = script_words(line);
        try {
            if (!words.empty()) lines.push_back(parse_script_line(words, actions));
        } catch (const Error& error) {
            refuse_if_mangled(text, file);
            throw Error({file, number}, error.what());
        }
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const ScriptLine& a, const ScriptLine& b) { return a.frame < b.frame; });
    return lines;
}

}  // namespace

struct InputScript::State {
    explicit State(std::vector<ScriptLine> all) : lines(std::move(all)), builder(lines.size()) {}

    void apply(const ScriptLine& line) {
        switch (line.kind) {
            case ScriptLine::Kind::pointer:
                pointer = PointerPoint::at(line.position, pointer.buttons);
                break;
            case ScriptLine::Kind::wheel: builder.turn_wheel(line.value); break;
            case ScriptLine::Kind::action:
                builder.set_value(line.player, line.action, line.value);
                if (line.player == 0 && line.action == Action::press) {
                    pointer.buttons = line.value > 0 ? PointerPoint::left_button : 0;
                }
                break;
        }
        builder.move_pointer(pointer);
    }

    std::vector<ScriptLine> lines;
    RecordBuilder builder;
    PointerPoint pointer;
    std::size_t next_line = 0;
    std::int64_t frame = 0;
};

InputScript::InputScript(std::string_view text, const ActionNames& actions,
                         const std::filesystem::path& file)
    : state_(std::make_unique<State>(parse_script(text, actions, file))) {}

InputScript::InputScript(InputScript&&) noexcept = default;
InputScript& InputScript::operator=(InputScript&&) noexcept = default;
InputScript::~InputScript() = default;

InputRecord InputScript::next_record() {
    State& state = *state_;
    while (!finished() && state.lines[state.next_line].frame == state.frame) {
        state.apply(state.lines[state.next_line++]);
    }
    ++state.frame;
    return state.builder.next_record();
}

bool InputScript::finished() const {
    return state_->next_line == state_->lines.size();
}

InputScript load_input_script(const std::filesystem::path& file, const ActionNames& actions) {
    return {read_file(file), actions, file};
}

}  // namespace sw
