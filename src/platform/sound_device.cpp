#include "platform/sound_device.hpp"

#include <filesystem>
#include <utility>

#include <SDL.h>

#include "scrollwork/core/error.hpp"

namespace sw {
namespace {

bool start_audio() {
#ifdef __linux__
    // With no sound card, ALSA's library prints a page of errors of its own. A server may be there.
    std::error_code ignored;
    if (!std::filesystem::exists("/dev/snd", ignored)) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "pulseaudio", SDL_HINT_DEFAULT);
    }
#endif
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

}  // namespace

SoundDevice::SoundDevice() {
    if (!open()) throw Error(SDL_GetError());
}

SoundDevice::~SoundDevice() {
    close();
}

bool SoundDevice::open() {
    if (!start_audio()) return false;
    const SDL_AudioSpec wanted{
        .freq = rate_ != 0 ? rate_ : 48'000,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = 512,
        .callback =
            [](void* device, Uint8* bytes, int count) {
                static_cast<SoundDevice*>(device)->fill(
                    {reinterpret_cast<float*>(bytes), count / sizeof(float)});
            },
        .userdata = this};
    SDL_AudioSpec given{};
    const int own_rate = rate_ != 0 ? 0 : SDL_AUDIO_ALLOW_FREQUENCY_CHANGE;
    id_ =
        SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, own_rate | SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    if (id_ != 0) {
        rate_ = given.freq;
        return true;
    }
    const std::string reason = SDL_GetError();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_SetError("%s", reason.c_str());
    return false;
}

void SoundDevice::close() {
    if (id_ == 0) return;
    SDL_CloseAudioDevice(std::exchange(id_, 0));
    SDL_QuitSubSystem(SDL_INIT_AUDIO);  // A sound server that has been restarted is met afresh.
}

void SoundDevice::reopen() {
    close();
    if (open()) SDL_PauseAudioDevice(id_, 0);
}

void SoundDevice::start(Source source) {
    source_ = std::move(source);
    SDL_PauseAudioDevice(id_, 0);
}

bool SoundDevice::is_lost() const {
    return id_ == 0 || SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_STOPPED;
}

}  // namespace sw
