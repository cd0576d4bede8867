#include "scrollwork/platform/window.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <SDL.h>
#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "platform/controllers.hpp"
#include "platform/events.hpp"

namespace sw {
namespace {

struct GlVersion {
    int profile;
    int major;
    int minor;
};

#ifdef _WIN32
// Few of its drivers offer OpenGL ES, and none draws without a window: offscreen is a hidden one.
constexpr std::array gl_versions{GlVersion{SDL_GL_CONTEXT_PROFILE_CORE, 3, 3}};
constexpr const char* offscreen_driver = "windows";
constexpr const char* driver_advice = "Install the maker's driver for the graphics card";
#else
/// In order of preference.
constexpr std::array gl_versions{GlVersion{SDL_GL_CONTEXT_PROFILE_ES, 3, 0},
                                 GlVersion{SDL_GL_CONTEXT_PROFILE_CORE, 3, 3}};
constexpr const char* offscreen_driver = "offscreen";
constexpr const char* driver_advice =
    "Install a graphics driver; on Debian, libegl1 and libgl1-mesa-dri draw without a GPU";
#endif

/// Whether the window could be seen, if it were opened with the driver that SDL chose.
bool driver_has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy";
}

/// The drivers worth trying, or null to leave that to SDL.
const char* likely_drivers() {
#ifdef __linux__
    // Wayland's library prints an error of its own where there is nothing to connect to.
    for (const char* name : {"SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}) {
        if (SDL_getenv(name) != nullptr) return nullptr;
    }
    return "x11,kmsdrm";
#else
    return nullptr;
#endif
}

bool start_video(const char* driver) {
    if (driver != nullptr) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, driver, SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (driver != nullptr) SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return started;
}

}  // namespace

struct Window::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (cursor != nullptr) SDL_FreeCursor(cursor);
        if (context != nullptr) SDL_GL_DeleteContext(context);
        if (window != nullptr) SDL_DestroyWindow(window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    bool open(const WindowSettings& settings, GlVersion version) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, version.profile);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, version.major);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, version.minor);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
            SDL_GL_SetAttribute(channel, 8);
        }
        if (window != nullptr) SDL_DestroyWindow(window);
        window = SDL_CreateWindow(settings.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                  SDL_WINDOWPOS_CENTERED, settings.size.x, settings.size.y,
                                  SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
                                      (offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_ALLOW_HIGHDPI));
        context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
        return context != nullptr;
    }

    /// Asking can be a round trip to the display server, so it is done only after a change.
    void measure() {
        Point units;
        Point& pixels = shape.pixels;
        SDL_GetWindowSize(window, &units.x, &units.y);
        SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
        pixels = {std::max(pixels.x, 1), std::max(pixels.y, 1)};
        shape.pixels_per_unit =
            to_vec(pixels) / to_vec({std::max(units.x, 1), std::max(units.y, 1)});
        shape.orientation = SDL_GetDisplayOrientation(SDL_GetWindowDisplayIndex(window));
    }

    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;
    SDL_Cursor* cursor = nullptr;
    Cursor cursor_shape = Cursor::arrow;
    bool offscreen = false;
    WindowShape shape;
    Controllers controllers;
};

Window::Window(const WindowSettings& settings) : state_(std::make_unique<State>()) {
    // Offscreen, the size in pixels is the one that was asked for, whatever the display.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, settings.offscreen ? "0" : "1");
    // Where SDL takes the signals, they arrive as a request to quit, which nobody polls for in an
    // offscreen tool.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, settings.offscreen ? "1" : "0");
    if (settings.offscreen || !start_video(likely_drivers())) {
        if (!start_video(offscreen_driver)) {
            throw Error(fmt::format("cannot start the video system: {}", SDL_GetError()));
        }
    }
    state_->offscreen = settings.offscreen || !driver_has_display();
    const auto opens = [&](GlVersion version) { return state_->open(settings, version); };
    if (std::none_of(gl_versions.begin(), gl_versions.end(), opens)) {
        throw Error(fmt::format("cannot open a window with OpenGL ES 3.0 or OpenGL 3.3: {}. {}",
                                SDL_GetError(), driver_advice));
    }
    SDL_GL_SetSwapInterval(settings.vsync && !state_->offscreen ? 1 : 0);
    state_->measure();
}

Window::~Window() = default;

void* Window::gl_function(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

bool Window::is_offscreen() const {
    return state_->offscreen;
}

bool Window::is_shown() const {
    return (SDL_GetWindowFlags(state_->window) & SDL_WINDOW_MINIMIZED) == 0;
}

Point Window::size_pixels() const {
    return state_->shape.pixels;
}

bool Window::is_full_screen() const {
    return (SDL_GetWindowFlags(state_->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_full_screen(bool on) {
    SDL_SetWindowFullscreen(state_->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    state_->measure();
}

void Window::maximize() {
    if (!is_offscreen()) SDL_MaximizeWindow(state_->window);
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(state_->window, title.c_str());
}

void Window::set_icon(int width, std::span<const Color> pixels) {
    if (width < 1) return;
    // SDL only reads them, and keeps a copy.
    SDL_Surface* icon = SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Color*>(pixels.data()), width,
                                                           static_cast<int>(pixels.size()) / width,
                                                           32, 4 * width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(state_->window, icon);
    SDL_FreeSurface(icon);
}

void Window::set_cursor(Cursor shape) {
    constexpr std::array shapes{
        SDL_SYSTEM_CURSOR_ARROW,     SDL_SYSTEM_CURSOR_IBEAM,    SDL_SYSTEM_CURSOR_HAND,
        SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_SIZEALL,  SDL_SYSTEM_CURSOR_SIZEWE,
        SDL_SYSTEM_CURSOR_SIZENS,    SDL_SYSTEM_CURSOR_SIZENESW, SDL_SYSTEM_CURSOR_SIZENWSE};
    if (std::exchange(state_->cursor_shape, shape) == shape) return;
    SDL_Cursor* next = SDL_CreateSystemCursor(shapes[static_cast<std::size_t>(shape)]);
    if (next == nullptr) return;
    SDL_SetCursor(next);
    if (SDL_Cursor* old = std::exchange(state_->cursor, next)) SDL_FreeCursor(old);
}

std::string Window::clipboard() const {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Window::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

bool Window::enable_gamepads() {
    return state_->controllers.start_gamepads();
}

bool Window::enable_tilt() {
    return state_->controllers.start_tilt();
}

std::optional<Event> Window::poll() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_WINDOWEVENT || event.type == SDL_DISPLAYEVENT) state_->measure();
        if (!Controllers::follow(event)) continue;
        if (std::optional<Event> ours = translate(event, state_->shape)) return ours;
    }
    return std::nullopt;
}

void Window::keep_responding() {
    SDL_PumpEvents();
}

void Window::present() {
    SDL_GL_SwapWindow(state_->window);
}

}  // namespace sw
