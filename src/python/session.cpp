// What python/scrollwork/session.py and _running.py are made of.
#include <cstdio>

#include "scrollwork/app/shipping.hpp"
#include "scrollwork/core/files.hpp"

#include "app/art_checks.hpp"
#include "app/command_line.hpp"
#include "python/performance.hpp"

SW_PYTHON_CLASS(sw::python::Performance, "Performance");

namespace sw::python {
namespace {

/// Raises `SystemExit` if the flags are wrong, or ask only for help.
py::object open_performance(py::handle game, const std::vector<std::filesystem::path>& words,
                            const py::object& open_console) {
    std::vector<std::string> texts;
    texts.reserve(words.size());
    for (const std::filesystem::path& word : words) texts.push_back(to_utf8(word));
    std::vector<const char*> pointers;
    pointers.reserve(texts.size());
    for (const std::string& text : texts) pointers.push_back(text.c_str());
    if (pointers.empty()) throw py::value_error("the first word names the program");

    RunSettings settings;
    const std::optional<int> status =
        read_run_flags(static_cast<int>(pointers.size()), pointers.data(), settings);
    if (!status) return share(Performance::open(game, settings, open_console));
    (void)std::fflush(stdout);
    PyErr_SetObject(PyExc_SystemExit, py::int_(*status).ptr());
    throw py::error_already_set();
}

py::tuple frame_pixels(Performance& performance) {
    const Image picture = performance.screenshot();
    const std::span<const Color> pixels = picture.pixels();
    return py::make_tuple(
        py::bytearray(reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()),
        picture.size().x, picture.size().y);
}

/// Lets go of the game's functions, whose globals hold the game: a loop that Python cannot see.
void retire_game(py::handle game) {
    const Reference* reference = reference_in(game, type_number<Game>());
    if (reference == nullptr || !reference->lease->is_open || reference->lease->pins > 0) return;
    reference->lease->end();
    *static_cast<Game*>(reference->object) = Game(std::filesystem::path());
}

/// The errors and the warnings that the game's files have by its own rules. `with_links` adds
/// those of the files that its levels refer to.
py::tuple check_game(const Game& game, bool with_links) {
    const GameFiles files = read_game_files(game);
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    const auto note = [&](const auto& found) {
        for (const Problem& error : found.errors) errors.push_back(to_string(error));
        for (const Problem& warning : found.warnings) warnings.push_back(to_warning(warning));
    };
    note(check_prefab_looks(files.rules, files.folder, files.settings.file));
    for (const std::filesystem::path& file : files.settings.levels) {
        try {
            if (with_links) note(ObjectProblems{.errors = check_level(file).errors});
            const Level level = load_level(file, {.role_names = files.settings.roles});
            note(check_objects_and_looks(level, files.rules, files.folder));
        } catch (const Error& error) {
            errors.emplace_back(error.what());
        }
    }
    return py::make_tuple(errors, warnings);
}

void bind_session(py::module_& module) {
    using Self = const Performance&;
    Class<Performance>(module, "The engine's half of a run.")
        .init(open_performance, "game"_a, "words"_a, "open_console"_a)
        .def("run", &Performance::run, "between_frames"_a)
        .def("step", &Performance::step, "ticks"_a, "held"_a, "pointer"_a)
        .def("reload", &Performance::reload, "newer"_a)
        .def("finish", &Performance::finish)
        .def("close", &Performance::close)
        .def("save", [](Self self) { self.workshop().playthrough().save(); })
        .def("pixels", frame_pixels)
        .def(
            "save_png",
            [](Performance& self, const std::filesystem::path& file) {
                save_png(self.screenshot(), file);
            },
            "file"_a)
        .property(
            "hash", [](Self self) { return self.workshop().playthrough().hash(); },
            "Of the scene and the level.")
        .property(
            "is_attended",
            [](Self self) {
                const RunSettings& run = self.workshop().settings();
                return !run.headless && !run.no_draw;
            },
            "Whether someone can see the window.")
        .property(
            "reloads",
            [](Self self) {
                const RunSettings& run = self.workshop().settings();
                return !run.no_draw && run.replay.empty() && !is_shipped();
            },
            "Whether saved files take effect.")
        .property(
            "report", [](Self self) { return self.report; },
            [](Performance& self, const std::string& report) { self.report = report; },
            "The traceback that the game is paused on, or nothing.");
    module.def("take_fault", take_fault);
    module.def("retire", retire_game, "game"_a);
    module.def("check_game", check_game, "game"_a, "with_links"_a);
    module.def("is_shipped", is_shipped);
}

const Part session_part("session", bind_session);

}  // namespace
}  // namespace sw::python
