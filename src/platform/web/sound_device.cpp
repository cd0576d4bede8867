// Outside the condition, so that the linter sees it on every system.
#include "platform/web/page.hpp"

#ifdef __EMSCRIPTEN__

#include <utility>

#include <emscripten.h>

#include "scrollwork/core/error.hpp"

#include "platform/sound_device.hpp"

namespace sw {

SoundDevice::SoundDevice() : rate_(page_open_sound()) {
    if (rate_ == 0) throw Error("this browser has no Web Audio");
}

SoundDevice::~SoundDevice() {
    page_play_sound(nullptr);
}

void SoundDevice::start(Source source) {
    source_ = std::move(source);
    page_play_sound(this);
}

bool SoundDevice::is_lost() const {
    return false;  // The browser moves to another device by itself.
}

void SoundDevice::close() {}

void SoundDevice::reopen() {}

/// The page calls this between frames.
extern "C" EMSCRIPTEN_KEEPALIVE void sw_mix(SoundDevice* device, float* samples, int count) {
    device->fill({samples, static_cast<std::size_t>(count)});
}

}  // namespace sw

#endif
