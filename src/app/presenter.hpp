#pragma once

#include <memory>
#include <utility>

#include "scrollwork/platform/window.hpp"
#include "scrollwork/view/stage_view.hpp"

#include "app/bake_screen.hpp"
#include "app/level_particles.hpp"
#include "app/overlay.hpp"
#include "app/playthrough.hpp"
#include "app/ui_presenter.hpp"
#include "gfx/atlas.hpp"

namespace sw {

/// How one frame looks at the game.
struct Outlook {
    Display display;
    double fraction = 1;             ///< Of the way from the tick before to the latest.
    const Camera* camera = nullptr;  ///< In place of the stage's.
};

/// The window, and all that is drawn in it.
class Presenter {
public:
    Presenter(const Game& game, const GameSettings& settings, bool offscreen, Notices& notices);

    [[nodiscard]] Window& window() { return window_; }
    [[nodiscard]] Renderer& renderer() { return renderer_; }
    [[nodiscard]] int density() const { return density_; }
    [[nodiscard]] UiPresenter& ui() { return ui_; }
    [[nodiscard]] Overlay& overlay() { return overlay_; }
    /// The window's size in the units in which it was asked for, whatever the display's density.
    [[nodiscard]] Point window_size() const;
    /// Takes the window's own keys. Returns whether the event was one.
    bool handle(const Event& event);

    /// Shows this stage from now on, or none. If it throws, it shows the old one still.
    void show(const Stage* stage, const Rules& rules);
    /// After each tick, while the stage still has its cues.
    void take_cues(bool stage_moved);
    void load_game_art();
    /// The images and sheets of the game's own.
    [[nodiscard]] std::vector<std::filesystem::path> art_files();
    /// Grows when art is first used, which can be in any frame.
    [[nodiscard]] std::size_t art_count() { return renderer_.pictures().atlas().files.size(); }

    /// Returns the number of draw calls.
    int draw(const Playthrough& playthrough, const Outlook& outlook);
    void present();
    /// All the time so far in the driver's drawing and presenting.
    [[nodiscard]] double driver_seconds() const {
        return renderer_.driver_seconds() + presenting_seconds_;
    }
    /// Makes the next frame wait for its streamed tiles.
    void wait_for_tiles();
    /// Whether the last frame lacked tiles for which the game pauses. Asking forgets it.
    [[nodiscard]] bool take_pause() { return std::exchange(wants_pause_, false); }
    [[nodiscard]] Image capture() { return renderer_.capture(); }

private:
    void draw_level(Canvas& canvas, const Playthrough& playthrough, const Outlook& outlook);

    const Game& game_;
    Notices& notices_;
    Point asked_size_;
    Window window_;
    Renderer renderer_{Window::gl_function};
    Overlay overlay_;
    FrameCounts counts_;  // Of the latest frame.
    int density_;
    BakeScreen bake_screen_{window_, renderer_};
    StreamSettings streaming_;
    UiPresenter ui_{game_, renderer_, streaming_};
    double presenting_seconds_ = 0;
    std::unique_ptr<StageView> view_;
    std::unique_ptr<LevelParticles> particles_;
    bool with_workings_ = false;
    bool wants_pause_ = false;
    bool alt_held_ = false;
    bool told_of_refusals_ = false;
};

}  // namespace sw
