#include "platform/controllers.hpp"

#include <SDL.h>

namespace sw {

Controllers::~Controllers() {
    // Quitting a subsystem closes its devices.
    if (gamepads_started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (accelerometer_ != nullptr) SDL_QuitSubSystem(SDL_INIT_SENSOR);
}

bool Controllers::start_gamepads() {
    // Buttons go by their place, as keys do, whatever letters a maker prints on them.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (!gamepads_started_) gamepads_started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    return gamepads_started_;
}

bool Controllers::start_tilt() {
    if (accelerometer_ != nullptr) return true;
    if (SDL_InitSubSystem(SDL_INIT_SENSOR) != 0) return false;
    for (int i = 0; i < SDL_NumSensors() && accelerometer_ == nullptr; ++i) {
        if (SDL_SensorGetDeviceType(i) == SDL_SENSOR_ACCEL) accelerometer_ = SDL_SensorOpen(i);
    }
    if (accelerometer_ == nullptr) SDL_QuitSubSystem(SDL_INIT_SENSOR);
    return accelerometer_ != nullptr;
}

bool Controllers::follow(SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which);
        if (pad == nullptr) return false;
        event.cdevice.which = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    }
    return true;
}

}  // namespace sw
