#pragma once

#include <utility>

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

    enum class News : std::uint8_t { none, lost, back };

    /// Call it in each frame, with any steady clock. It replaces a lost device as soon as it can.
    [[nodiscard]] News keep_device(double now_seconds) {
        if (!device_) return News::none;
        if (!is_closed_ && device_->is_lost()) {
            device_->close();
            is_closed_ = true;
            next_look_seconds_ = now_seconds + seconds_between_looks;
            return std::exchange(is_missed_, true) ? News::none : News::lost;
        }
        if (!is_missed_ || now_seconds < next_look_seconds_) return News::none;
        next_look_seconds_ = now_seconds + seconds_between_looks;
        // A faulty device may open and fail again at once, so it must last until the next look.
        if (!is_closed_) {
            is_missed_ = false;
            return News::back;
        }
        device_->reopen();
        is_closed_ = device_->is_lost();
        if (is_closed_) device_->close();
        return News::none;
    }

    /// Call it once a tick's orders are given.
    void end_tick() {
        streamer_.pump();
        // With no device the mix still moves on, or all that was cued would sound at its return.
        if (!wav_ && !is_closed_) return;
        std::array<float, 2 * file_rate / ticks_per_second> samples{};
        mixer_.mix(samples);
        if (wav_) wav_->write(samples);
    }
    void finish() {
        if (wav_) wav_->finish();
    }

private:
    static constexpr int file_rate = 48'000;
    static constexpr double seconds_between_looks = 1;

    int rate_;
    bool is_closed_ = false;
    bool is_missed_ = false;
    double next_look_seconds_ = 0;
    SoundBank bank_;
    audio::Mixer mixer_;
    audio::Streamer streamer_;
    std::optional<audio::WavWriter> wav_;
    std::unique_ptr<SoundDevice> device_;  // Last, so that its thread ends before the rest does.
};

}  // namespace sw
