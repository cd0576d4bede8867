// In a browser the window is the page's canvas. SDL's own port is not used: it has no tilt, takes
// the browser's shortcuts, and misses a phone being turned in full screen.
#ifdef __EMSCRIPTEN__

#include "scrollwork/platform/window.hpp"

#include <array>

#include <emscripten/html5_webgl.h>

#include "scrollwork/core/error.hpp"

#include "platform/tilt.hpp"
#include "platform/web/page.hpp"

namespace sw {

// input.js numbers the kinds as they are listed.
static_assert(static_cast<int>(Event::Kind::pad_added) == 6 &&
              static_cast<int>(Event::Kind::key_repeat) == 14);

struct Window::State {
    bool offscreen = false;
    std::string clipboard;  // A page may not read the system's unasked.
};

Window::Window(const WindowSettings& settings)
    : state_(std::make_unique<State>(State{settings.offscreen})) {
    if (!page_open(settings.size.x, settings.size.y, settings.offscreen)) {
        throw Error("the browser refuses WebGL 2; close other tabs, or restart it");
    }
    set_title(settings.title);
}

Window::~Window() = default;

void* Window::gl_function(const char* name) {
    return emscripten_webgl_get_proc_address(name);
}

bool Window::is_offscreen() const {
    return state_->offscreen;
}

bool Window::is_shown() const {
    return true;  // A hidden page gets no frames.
}

Point Window::size_pixels() const {
    return {page_width(), page_height()};
}

bool Window::is_full_screen() const {
    return page_is_full_screen();
}

void Window::set_full_screen(bool on) {
    page_set_full_screen(on);
}

void Window::maximize() {}

void Window::set_title(const std::string& title) {
    page_set_title(title.c_str());
}

// The page has the icon already.
void Window::set_icon(int /*width*/, std::span<const Color> /*pixels*/) {}

void Window::set_cursor(Cursor shape) {
    constexpr std::array names{"default",   "text",      "pointer",     "crosshair",  "move",
                               "ew-resize", "ns-resize", "nesw-resize", "nwse-resize"};
    page_set_cursor(names[static_cast<std::size_t>(shape)]);
}

std::string Window::clipboard() const {
    return state_->clipboard;
}

void Window::set_clipboard(const std::string& text) {
    state_->clipboard = text;
    page_set_clipboard(text.c_str());
}

bool Window::enable_gamepads() {
    return page_enable_gamepads();
}

bool Window::enable_tilt() {
    return page_enable_tilt();
}

std::optional<Event> Window::poll() {
    using Kind = Event::Kind;
    PageEvent given;
    if (!page_next_event(&given)) return std::nullopt;
    const int code = static_cast<int>(given.code);
    Event event{.kind = static_cast<Kind>(static_cast<int>(given.kind)),
                .value = given.value,
                .position = {given.at[0], given.at[1]},
                .device = static_cast<std::int64_t>(given.device)};
    switch (event.kind) {
        case Kind::key:
        case Kind::key_repeat: event.key = static_cast<Key>(code); break;
        case Kind::pointer_button: event.button = code; break;
        case Kind::pad_button: event.pad_button = static_cast<PadButton>(code); break;
        case Kind::pad_axis: event.pad_axis = static_cast<PadAxis>(code); break;
        case Kind::tilt: return tilt_event(given.at, given.code);
        default: break;
    }
    return event;
}

// The browser shows the canvas, and takes events, when the frame returns to it.
void Window::keep_responding() {}
void Window::present() {}

}  // namespace sw

#endif
