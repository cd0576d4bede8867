#include "python/performance.hpp"

#include <algorithm>
#include <utility>

#include "python/console.hpp"
#include "python/error_screen.hpp"

namespace sw::python {
namespace {

/// The one that is in the middle of something, if any.
const Performance* at_work = nullptr;
bool is_between_frames = false;

const Game& seal_game(py::handle game) {
    const Reference* reference = reference_in(game, type_number<Game>());
    if (reference == nullptr) throw py::type_error("a Game is needed here");
    const auto& sealed = *static_cast<const Game*>(reference->read());
    if (!PythonGame::of(sealed).troupe->director.is_none()) {
        throw Error("this game is running already");
    }
    reference->lease->locked_message =
        "a game cannot be added to once it has started; declare everything before it runs";
    return sealed;
}

}  // namespace

/// Any of these can end a stage, so none starts while a call is using one.
class Performance::Work {
public:
    explicit Work(Performance& performance, bool fits_between_frames = false)
        : outer_(at_work), was_between_frames_(is_between_frames) {
        const Lease& lease = *performance.lease_;
        if (lease.is_open) lease.check();
        const bool has_turn = at_work == nullptr ||
                              (at_work == &performance && is_between_frames && fits_between_frames);
        const auto is_pinned = [](const Link& link) { return link->pins > 0; };
        if (!has_turn || lease.pins > 0 ||
            std::any_of(stage_links().begin(), stage_links().end(), is_pinned)) {
            throw Error(
                "a session cannot be started, stepped or closed from inside a running game; use "
                "game.director");
        }
        performance.take_the_floor();
        at_work = &performance;
        is_between_frames = false;
    }
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;
    ~Work() {
        at_work = outer_;
        is_between_frames = was_between_frames_;
    }

private:
    const Performance* outer_;
    bool was_between_frames_;
};

Performance::Performance(py::handle game)
    : running_(seal_game(game)),
      troupe_(PythonGame::of(seal_game(game)).troupe),
      lease_(std::make_shared<Lease>("this belongs to a session that has been closed")) {
    lease_->is_simulation = true;
    // Below the game's own tools, so that the console opens over it.
    auto& tools = hooks_of(running_).tools;
    tools.insert(tools.begin(), [this](Workshop& workshop) {
        return std::make_unique<ErrorScreen>(workshop, report);
    });
}

std::shared_ptr<Performance> Performance::open(py::handle game, const RunSettings& settings,
                                               const py::object& open_console) {
    auto made = std::make_shared<Performance>(game);
    const Work work(*made);
    if (!open_console.is_none()) add_console(made->running_, open_console);
    running_actions() = made->running_.hooks().actions;
    try {
        if (!settings.no_draw) made->window_.emplace();
        made->session_.emplace(made->running_, settings, made.get());
    } catch (...) {
        made->lease_->end();
        made->troupe_->director = py::none();
        raise_fault();
        throw;
    }
    return made->self_ = made;
}

void Performance::run(py::handle between_frames) {
    const Work work(*this);
    between_frames_ = between_frames;
    try {
        session().run();
    } catch (...) {
        between_frames_ = {};
        raise_fault();  // It came first, and is likely the cause.
        throw;
    }
    between_frames_ = {};
    raise_fault();
}

bool Performance::step(int ticks, const std::vector<HeldAction>& held,
                       std::optional<Vec2> pointer) {
    const Work work(*this);
    Session& stepped = session();
    InputRecord wanted;
    for (const auto& [player, name, value] : held) {
        if (player < 0 || player >= max_players) throw py::value_error("players are from 1 to 4");
        wanted.players[player].set(running_actions().at(name), value);
    }
    wanted.pointer = PointerPoint::at(pointer.value_or(given_.pointer.position()),
                                      wanted.held(Action::press) ? PointerPoint::left_button : 0);
    wanted_ = wanted;
    for (; ticks > 0 && !is_over_; --ticks) {
        try {
            is_over_ = !stepped.frame();
        } catch (...) {
            raise_fault();
            throw;
        }
        raise_fault();
    }
    return !is_over_;
}

void Performance::reload(py::handle newer) {
    const Work work(*this, true);
    Workshop& bench = workshop();
    const Game& code = seal_game(newer);
    std::shared_ptr<Troupe> idle = std::exchange(troupe_, PythonGame::of(code).troupe);
    troupe_->director = idle->director;
    try {
        running_actions() = code.hooks().actions;
        bench.reload_code(running_, code);
    } catch (...) {
        std::exchange(troupe_, idle)->director = py::none();
        take_the_floor();
        raise_fault();
        throw;
    }
    idle->director = py::none();
    take_the_floor();
}

Image Performance::screenshot() {
    const Work work(*this);
    Image picture = session().screenshot();
    raise_fault();
    return picture;
}

void Performance::finish() {
    const Work work(*this);
    session().finish();
    raise_fault();
}

void Performance::close() {
    if (!lease_->is_open) return;
    const Work work(*this);
    lease_->end();
    troupe_->director = py::none();
    workshop_ = nullptr;
    session_.reset();
    window_.reset();
    self_.reset();
}

Workshop& Performance::workshop() const {
    lease_->check();
    return *workshop_;
}

Session& Performance::session() {
    lease_->check();
    return *session_;
}

/// Makes its own the things that Python finds without naming a session.
void Performance::take_the_floor() {
    if (workshop_ == nullptr) return;
    running_actions() = workshop_->playthrough().files().settings.actions;
    troupe_->find_boards(workshop_->playthrough().blackboard());
}

void Performance::attach(Workshop& workshop) {
    workshop_ = &workshop;
    troupe_->director = refer_to<Director>(workshop.playthrough(), lease_);
    take_the_floor();
}

void Performance::begin_frame() {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!between_frames_) return;
    is_between_frames = true;
    PyObject* result = call_python(between_frames_);
    is_between_frames = false;
    (void)checked(result);
}

std::optional<InputRecord> Performance::next_input() {
    if (!wanted_ || workshop_->settings().demo) return std::nullopt;
    given_ = given_.continued();
    for (int player = 0; player < max_players; ++player) {
        for (int number = 0; number < max_actions; ++number) {
            const auto action = static_cast<Action>(number);
            given_.players[player].set(action, wanted_->players[player].value(action));
        }
    }
    if (wanted_->pointer != given_.pointer) given_.add_point(wanted_->pointer);
    return given_;
}

}  // namespace sw::python
