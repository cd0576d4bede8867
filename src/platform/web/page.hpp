// What the engine asks of its web page. cmake/ship/web_imports.js passes each call on to the
// scripts in tools/packer/web/page.
#pragma once

#include <array>

namespace sw {

struct FrameLoop;
class SoundDevice;

/// An `Event` as the page writes it.
struct PageEvent {
    double kind = 0;  ///< An `Event::Kind`.
    double code = 0;  ///< The key, button or axis. For tilt, how far the device is turned.
    double value = 0;
    double device = 0;
    std::array<double, 3> at{};  ///< In the canvas's pixels. For tilt, the way up.
};

extern "C" {

/// Makes a WebGL 2 context current. An offscreen canvas keeps the size that is given.
bool page_open(int width, int height, bool offscreen) noexcept;
int page_width() noexcept;
int page_height() noexcept;
bool page_is_full_screen() noexcept;
void page_set_full_screen(bool on) noexcept;
void page_set_title(const char* title) noexcept;
void page_set_cursor(const char* css_name) noexcept;
void page_set_clipboard(const char* text) noexcept;

bool page_enable_gamepads() noexcept;
bool page_enable_tilt() noexcept;
bool page_next_event(PageEvent* event) noexcept;

/// Returns the frames a second, or 0 if the browser has no sound.
int page_open_sound() noexcept;
/// From now on the page calls `sw_mix` with `device`. Null ends that.
void page_play_sound(SoundDevice* device) noexcept;

/// Leaves all its callers without unwinding them. The page then calls `sw_frame` with `loop`.
[[noreturn]] void page_take_over(const FrameLoop* loop, bool unattended) noexcept;
/// Throws again the exception that has just escaped into the page.
void page_throw_again();

}  // extern "C"

}  // namespace sw
