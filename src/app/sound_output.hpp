#pragma once

#include "scrollwork/core/tick.hpp"

#include "app/sound_bank.hpp"
#include "audio/mixer.hpp"
#include "audio/streamer.hpp"
#include "audio/wav_writer.hpp"
#include "platform/sound_device.hpp"

namespace sw {

/// A mixer, what feeds it, and where it plays.
class SoundOutput {
public:
    /// Plays on `device` or, if that is null, into the file `wav`, with no threads.
    SoundOutput(std::unique_ptr<SoundDevice> device, const std::filesystem::path& wav,
                const std::filesystem::path& folder, int voices)
        : rate_(device ? device->rate() : file_rate),
          bank_(folder, rate_),
          mixer_(rate_, voices),
          streamer_(mixer_.decks(), folder, rate_, device != nullptr),
          device_(std::move(device)) {
        if (device_) {
            device_->start([this](std::span<float> samples) { mixer_.mix(samples); });
        } else {
            wav_.emplace(wav, rate_);
        }
    }

    [[nodiscard]] SoundBank& bank() { return bank_; }
    [[nodiscard]] audio::Mixer& mixer() { return mixer_; }
    [[nodiscard]] audio::Streamer& streamer() { return streamer_; }
    [[nodiscard]] bool is_lost() const { return device_ && device_->is_lost(); }

    /// Call it once a tick's orders are given.
    void end_tick() {
        streamer_.pump();
        if (!wav_) return;
        std::array<float, 2 * file_rate / ticks_per_second> samples{};
        mixer_.mix(samples);
        wav_->write(samples);
    }
    void finish() {
        if (wav_) wav_->finish();
    }

private:
    static constexpr int file_rate = 48'000;

    int rate_;
    SoundBank bank_;
    audio::Mixer mixer_;
    audio::Streamer streamer_;
    std::optional<audio::WavWriter> wav_;
    std::unique_ptr<SoundDevice> device_;  // Last, so that its thread ends before the rest does.
};

}  // namespace sw
