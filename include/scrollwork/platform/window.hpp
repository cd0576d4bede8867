#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"
#include "scrollwork/input/event.hpp"

namespace sw {

struct WindowSettings {
    std::string title = "Scrollwork";
    Point size{1280, 720};  ///< In the desktop's units, which may each be several pixels.
    bool vsync = true;
    bool offscreen = false;  ///< Needs no display, and shows nothing.
};

/// The shapes of the mouse's pointer.
enum class Cursor : std::uint8_t {
    arrow,
    text,
    hand,
    cross,
    move,
    left_right,
    up_down,
    rising,  ///< This and the next are diagonal.
    falling,
};

/// A resizable window with an OpenGL context. A program has one at a time.
class Window {
public:
    /// Opens offscreen if there is no display. Throws if there is no usable OpenGL.
    explicit Window(const WindowSettings& settings = {});
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// For `Renderer`.
    [[nodiscard]] static void* gl_function(const char* name);

    [[nodiscard]] bool is_offscreen() const;
    /// False while it is minimised, when drawing would be wasted.
    [[nodiscard]] bool is_shown() const;
    [[nodiscard]] Point size_pixels() const;
    [[nodiscard]] bool is_full_screen() const;
    void set_full_screen(bool on);
    void maximize();
    void set_title(const std::string& title);
    /// `pixels` are rows of `width`, from the top.
    void set_icon(int width, std::span<const Color> pixels);
    void set_cursor(Cursor shape);
    /// The desktop's copied text, in UTF-8.
    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

    /// From now on `poll` reports gamepads, starting with those already plugged in. False if the
    /// system cannot read any.
    bool enable_gamepads();
    /// From now on `poll` reports tilt. False if there is no accelerometer.
    bool enable_tilt();

    /// The next event, if one is waiting.
    [[nodiscard]] std::optional<Event> poll();
    /// Shows the frame that was drawn.
    void present();
    /// Internal: shows the system that the window is alive. Events are kept for `poll`.
    void keep_responding();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sw
