#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace sw {

/// The system's stereo output.
class SoundDevice {
public:
    /// Fills samples, left and right by turns.
    using Source = std::function<void(std::span<float>)>;

    /// Opens it, silent. Throws, with the system's reason, if there is none.
    SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    /// Frames a second.
    [[nodiscard]] int rate() const { return rate_; }
    /// Call it once. From then on, and until this object ends, another thread calls `source`;
    /// in a browser, the page does so between frames.
    void start(Source source);
    /// For the system's side.
    void fill(std::span<float> samples) const { source_(samples); }
    /// Whether it has been unplugged, or its server has gone.
    [[nodiscard]] bool is_lost() const;
    /// Lets go of it. It then counts as lost, and no other thread calls the source.
    void close();
    /// Moves to whichever device the system has now, at the same rate. With none, it is lost.
    void reopen();

private:
    bool open();

    [[maybe_unused]] std::uint32_t id_ = 0;  // SDL's.
    int rate_ = 0;
    Source source_;
};

}  // namespace sw
