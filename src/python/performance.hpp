#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "scrollwork/app/session.hpp"

#include "app/host.hpp"
#include "python/only_window.hpp"
#include "python/python_game.hpp"

namespace sw::python {

/// One run of a Python game. It plays a copy of the game, which reloading replaces.
class Performance final : public Host {
public:
    /// A player from 0, an action's name and its value.
    using HeldAction = std::tuple<int, std::string, double>;

    /// It stays open until it is closed, whatever becomes of its Python object. It has a console
    /// unless `open_console` is None.
    [[nodiscard]] static std::shared_ptr<Performance> open(py::handle game,
                                                           const RunSettings& settings,
                                                           const py::object& open_console);
    explicit Performance(py::handle game);

    /// Plays to the end. `between_frames` deals with faults, and may reload.
    void run(py::handle between_frames);
    /// Returns false once the run is over.
    bool step(int ticks, const std::vector<HeldAction>& held, std::optional<Vec2> pointer);
    /// If it throws, the old game goes on. What the new one's hooks raise stays the fault.
    void reload(py::handle newer);
    [[nodiscard]] Image screenshot();
    void finish();
    void close();
    /// Throws once it is closed.
    [[nodiscard]] Workshop& workshop() const;

    void attach(Workshop& workshop) override;
    void begin_frame() override;
    [[nodiscard]] bool is_halted() const override { return has_fault() || !report.empty(); }
    [[nodiscard]] std::optional<InputRecord> next_input() override;

    std::string report;  ///< The traceback that the game is paused on, if any.

private:
    class Work;

    [[nodiscard]] Session& session();
    void take_the_floor();

    Game running_;
    std::shared_ptr<Troupe> troupe_;
    std::shared_ptr<Lease> lease_;
    std::optional<OnlyWindow> window_;
    std::optional<Session> session_;
    Workshop* workshop_ = nullptr;
    std::shared_ptr<Performance> self_;
    py::handle between_frames_;
    std::optional<InputRecord> wanted_;  // What `step` holds down.
    InputRecord given_;
    bool is_over_ = false;
};

}  // namespace sw::python
