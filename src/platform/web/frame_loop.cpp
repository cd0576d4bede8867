#ifdef __EMSCRIPTEN__

#include "platform/frame_loop.hpp"

#include <cstdio>
#include <exception>
#include <new>

#include <emscripten.h>

#include "platform/web/page.hpp"

namespace sw {

void run_loop(const FrameLoop& loop) {
    page_take_over(&loop, loop.window == nullptr);
}

extern "C" {

/// Returns whether there is another frame.
EMSCRIPTEN_KEEPALIVE bool sw_frame(const FrameLoop* loop, double seconds) {
    if (loop->frame(seconds)) return true;
    loop->finish();
    return false;
}

EMSCRIPTEN_KEEPALIVE void sw_put_aside(const FrameLoop* loop) {
    loop->put_aside();
}

/// Prints the exception that has escaped into the page, to which it is only an address.
EMSCRIPTEN_KEEPALIVE void sw_explain() {
    try {
        page_throw_again();
    } catch (const std::bad_alloc&) {
        (void)std::fputs("there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        (void)std::fprintf(stderr, "%s\n", error.what());
    } catch (...) {
        (void)std::fputs("the game threw something that is not a std::exception\n", stderr);
    }
}

}  // extern "C"

}  // namespace sw

#endif
