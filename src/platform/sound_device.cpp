#include "platform/sound_device.hpp"

#include <filesystem>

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
    if (!start_audio()) throw Error(SDL_GetError());
    const SDL_AudioSpec wanted{
        .freq = 48'000,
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
    id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given,
                              SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    rate_ = given.freq;
    if (id_ != 0) return;
    const std::string reason = SDL_GetError();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    throw Error(reason);
}

SoundDevice::~SoundDevice() {
    SDL_CloseAudioDevice(id_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundDevice::start(Source source) {
    source_ = std::move(source);
    SDL_PauseAudioDevice(id_, 0);
}

bool SoundDevice::is_lost() const {
    return SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_STOPPED;
}

}  // namespace sw
