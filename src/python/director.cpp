#include "python/binding.hpp"

namespace sw::python {
namespace {

void bind_director(py::module_& module) {
    const py::arg_v fades = "fade_ticks"_a = Fade{}.ticks;
    const py::arg_v cuts = "fade_ticks"_a = cut.ticks;
    const py::kw_only named;
    Class<Director>(module, "Steers the scenes. A change takes effect after the tick and its fade.")
        .def(
            "push", [](Director& self, std::string_view to, int fade) { self.push(to, {fade}); },
            "scene"_a, named, cuts, "Puts a scene on top. Those below it stand still.")
        .def(
            "pop", [](Director& self, int fade) { self.pop({fade}); }, named, cuts,
            "Takes the top scene away. Without any, the game ends.")
        .def(
            "go_to", [](Director& self, std::string_view to, int fade) { self.go_to(to, {fade}); },
            "scene"_a, named, fades, "Ends all scenes, and the level, for this one.")
        .def(
            "play",
            [](Director& self, int level, std::string_view spot, int fade) {
                self.play(level, spot, {fade});
            },
            "level"_a, named, "spot"_a = "", fades,
            "The same for a level of the game's list, counted from 1, at an object of that name.")
        .def(
            "restart", [](Director& self, int fade) { self.restart({fade}); }, named, fades,
            "Ends the scenes above the level, and starts it again.")
        .def("quit", &Director::quit, "Ends the game.")
        .def("save", &Director::save, "Writes the blackboard's persistent fields now.")
        .def("suspend", &Director::suspend, "Writes the whole running level, for `resume`.")
        .def(
            "resume", [](Director& self, int fade) { self.resume({fade}); }, named, fades,
            "Goes on from the last `suspend`, of this run or an earlier one.")
        .def("discard_suspended", &Director::discard_suspended, "Forgets what `suspend` wrote.")
        .property("can_resume", &Director::can_resume, "Whether a level is suspended.")
        .property(
            "stage",
            [](const Director& self) {
                return self.stage() != nullptr ? wrap(*self.stage()) : py::none();
            },
            "The running level, or None.")
        .property("level_number", &Director::level_number,
                  "In the game's list, from 1; 0 if no level of that list is running.")
        .property("level_count", &Director::level_count, "How many levels the game lists.");
}

const Part director_part("game", bind_director);

}  // namespace
}  // namespace sw::python
