// What python/scrollwork/game.py is made of.
#include <algorithm>
#include <cstring>

#include "scrollwork/kit/touch.hpp"

#include "python/messages.hpp"
#include "python/python_game.hpp"

namespace sw::python {
namespace {

constexpr const char* drawer = "a function that draws";

const std::shared_ptr<Troupe>& troupe_of(const Game& game) {
    return PythonGame::of(game).troupe;
}

py::object make_python_game() {
    const auto game = std::make_shared<PythonGame>();
    const auto lease = std::make_shared<Lease>("this game has been reloaded");
    lease->thread = 0;  // One thread may declare it, and another run it.
    return refer_to<Game>(*game, lease, game);
}

Rules::Hook stage_hook(py::handle function) {
    return [callback = Callback(function)](Stage& stage) { callback(wrap(stage)); };
}

/// Calls a function that draws, with `first` and a canvas that lasts as long as the call.
void call_drawer(const Callback& callback, py::handle first, Canvas& canvas) {
    const LookOnly look_only(drawer);
    const Loan loan("a canvas can be used only by the function that it is given to");
    const Transform view = canvas.view();
    const DrawLayer layer = canvas.layer();
    callback(first, loan.lend(canvas));
    canvas.set_view(view);
    canvas.set_layer(layer);
}

/// Draws after `earlier`, so that each module of a game can add its own.
Game::Draw draw_hook(const Game::Draw& earlier, py::handle function) {
    return [earlier, callback = Callback(function)](const Stage& stage, Canvas& canvas) {
        if (earlier) earlier(stage, canvas);
        call_drawer(callback, wrap(stage), canvas);
    };
}

void add_prefab_part(Game& game, const std::string& name, py::handle component) {
    const StructView& view = view_in(component);
    const Layout& layout = view.schema->layout;
    game.prefab_part(name, game.component(layout), layout.size > 0 ? view.read() : nullptr);
}

/// `receiver` is a class of component, `Entity` for any, or None if the handler does not ask.
void add_handler(Game& game, py::handle function, const py::object& message, py::handle receiver) {
    const bool asks = !receiver.is_none();
    const ComponentId component =
        asks && !receiver.is(entity_class()) ? component_id(game, receiver) : ComponentId::none;
    game.on(message_id(game, message), component,
            [message, asks, schema = &schema_of(message), callback = Callback(function)](
                Stage& stage, Entity to, void*, const void* sent) {
                if (asks && !to) return;
                guarded([&] {
                    if (&schema_of(message) != schema) throw Error("its class has been changed");
                    const py::object letter = copy_struct(message, sent, link_of(stage));
                    asks ? callback(wrap(stage, to), letter) : callback(letter);
                });
            });
}

void add_touch_handler(Game& game, py::handle function, py::handle first, py::handle second,
                       Phase phase, int every, int offset) {
    const ComponentId first_id = component_id(game, first);
    on_touch(game, first_id, component_id(game, second),
             [callback = Callback(function)](Stage& stage, Entity a, Entity b) {
                 callback(wrap(stage, a), wrap(stage, b));
             },
             {phase, every, offset});
}

py::object add_board(py::handle self, py::handle python_class) {
    const Layout& layout = schema_of(python_class).layout;
    py::object board = copy_struct(python_class, layout.defaults.data());
    const Reference* game = reference_in(self, type_number<Game>());
    if (game == nullptr) throw py::type_error("a Game is needed here");
    Troupe& troupe = *troupe_of(*static_cast<const Game*>(game->read()));
    view_in(board).home = StructView::Home::awaited;
    // A running game can still find what the engine has put there.
    const Reference* director = reference_in(troupe.director);
    if (director == nullptr ||
        !find_on_board(view_in(board),
                       static_cast<const Director*>(director->read())->blackboard())) {
        static_cast<Game*>(game->edit())->board(BoardType{layout});
    }
    return troupe.boards.emplace_back(std::move(board));
}

py::object add_tuning(Game& game, py::handle python_class) {
    const Schema& schema = schema_of(python_class);
    game.tuning(BoardType{schema.layout});
    const Blackboard::Part& tuning = game.hooks().tuning;
    if (!same_layout(tuning.layout, schema.layout)) throw Error("a game has one class of tuning");
    return make_view(python_class, {&schema, tuning.object});
}

void add_scene(Game& game, const std::string& name, py::handle tick, py::handle draw,
               py::handle enter, bool see_through, bool is_menu) {
    const std::shared_ptr<Troupe> troupe = troupe_of(game);
    Scene scene{.see_through = see_through, .is_menu = is_menu};
    if (!tick.is_none()) {
        scene.tick = [troupe, callback = Callback(tick)](Director&, const InputRecord& input) {
            callback(troupe->director, InputRecord{input});
        };
    }
    if (!draw.is_none()) {
        scene.draw = [troupe, callback = Callback(draw)](const Director&, Canvas& canvas) {
            call_drawer(callback, troupe->director, canvas);
        };
    }
    if (!enter.is_none()) {
        scene.enter = [troupe, callback = Callback(enter)](Director& director) {
            troupe->find_boards(director.blackboard());  // A reload brings a new one.
            callback(troupe->director);
        };
    }
    game.scene(name, std::move(scene));
}

void set_demo(Game& game, py::handle function) {
    game.demo([callback = Callback(function)](const Stage& stage, InputRecord& input) {
        const LookOnly look_only("a demo, which plays through input alone,");
        const Loan loan("a demo can set only the input of the tick that it is called for");
        callback(wrap(stage), loan.lend(input));
    });
}

void set_art_loader(Game& game, py::handle function) {
    game.load_art(
        [earlier = game.hooks().load_art, callback = Callback(function)](Renderer& renderer) {
            if (earlier) earlier(renderer);
            const LookOnly look_only("a function that loads art");
            const Loan loan("a renderer can be used only by the function that it is given to");
            callback(loan.lend(renderer));
        });
}

void set_limit(Game& game, const std::string& name, int value) {
    Limits& limits = game.limits;
    for (const auto& [known, limit] : {std::pair{"entities", &limits.entities},
                                       {"messages", &limits.messages},
                                       {"timers", &limits.timers},
                                       {"tweens", &limits.tweens},
                                       {"tile_chunks", &limits.tile_chunks},
                                       {"cue_bytes", &limits.cue_bytes}}) {
        if (name == known) *limit = value;
    }
}

py::object latest_stage(const Game& game) {
    const std::vector<Link>& links = stage_links();
    const auto found = std::find_if(links.rbegin(), links.rend(), [&](const Link& link) {
        return link->game == troupe_of(game).get();
    });
    return found != links.rend() ? (*found)->wrapper : py::none();
}

void bind_rules(Members& game) {
    game.def("_component",
             [](Game& self, py::handle type, std::optional<int> room, std::optional<int> every,
                std::optional<bool> never_sleeps) {
                 const auto id = static_cast<std::size_t>(component_id(self, type));
                 const auto [layout, old] = self.components()[id];
                 self.component(layout, {room.value_or(old.room), every.value_or(old.every),
                                         never_sleeps.value_or(old.never_sleeps)});
             })
        .def("_prefab", add_prefab_part)
        .def("_allow_property",
             [](Game& self, const std::string& name) { self.allow_property(name); })
        .def("_limit", set_limit)
        .def("_board", add_board)
        .def("_tuning", add_tuning)
        .def("_system",
             [](Game& self, py::handle function, Phase phase, int every, int offset) {
                 self.system(stage_hook(function), {phase, every, offset});
             })
        .def("_on", add_handler)
        .def("_on_touch", add_touch_handler)
        .def("_on_load", [](Game& self, py::handle hook) { self.on_load(stage_hook(hook)); })
        .def("_on_start", [](Game& self, py::handle hook) { self.on_start(stage_hook(hook)); })
        .def("_on_restore", [](Game& self, py::handle hook) {
            self.on_restore([run = stage_hook(hook)](Stage& stage) {
                const LookOnly look_only("on_restore");
                run(stage);
            });
        });
}

void bind_game(py::module_& module) {
    Class<Game> game(module, "The engine's half of a Game.");
    bind_rules(game);
    game.init(make_python_game)
        .def("_read_from",
             [](Game& self, const std::filesystem::path& source,
                const std::filesystem::path& folder) {
                 hooks_of(self).source = source;
                 hooks_of(self).folder = folder;
             })
        .def("_action", [](Game& self, const std::string& name) { self.action(name); })
        .def("_scene", add_scene)
        .def("_draw",
             [](Game& self, py::handle draw) { self.draw(draw_hook(self.hooks().draw, draw)); })
        .def("_draw_hud",
             [](Game& self, py::handle draw) { self.draw_hud(draw_hook(self.hooks().hud, draw)); })
        .def("_demo", set_demo)
        .def("_load_art", set_art_loader)
        .def("_stage", latest_stage)
        .def("_director", [](const Game& self) { return troupe_of(self)->director; });
}

const Part game_part("game", bind_game);

}  // namespace

void Troupe::find_boards(const Blackboard& blackboard) const {
    for (const py::object& board : boards) find_on_board(view_in(board), blackboard);
}

PythonGame::PythonGame() : Game(std::filesystem::path()) {
    link_stages(*this, troupe.get());
    on_load([shared = troupe](Stage& stage) { shared->find_boards(stage.world().blackboard()); });
}

ActionNames& running_actions() {
    static ActionNames actions;
    return actions;
}

Action action_named(py::handle name) {
    if (PyUnicode_Check(name.ptr())) return running_actions().at(name.cast<std::string_view>());
    throw py::type_error(R"(an action is a name, such as "jump", not )" + class_name_of(name));
}

}  // namespace sw::python
