#pragma once

#include <SDL_events.h>
#include <SDL_sensor.h>

namespace sw {

/// The gamepads and the accelerometer. SDL searches for each, and reads each at every poll, from
/// the moment that it is started, so neither is started until a game asks.
class Controllers {
public:
    Controllers() = default;
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;
    ~Controllers();

    bool start_gamepads();
    bool start_tilt();

    /// Opens a gamepad that was plugged in, and puts its lasting id in the event in place of its
    /// index; or closes one that was unplugged. False if the event is best ignored.
    static bool follow(SDL_Event& event);

private:
    bool gamepads_started_ = false;
    SDL_Sensor* accelerometer_ = nullptr;
};

}  // namespace sw
