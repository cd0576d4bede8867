// Python can keep a reference for ever, and the engine's objects do not wait for it. So Python
// holds them only under a lease, which their owner ends, and which each use checks.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>

namespace sw::python {

struct Lease {
    /// `when_ended` is the message of a use after `end`.
    explicit Lease(const char* when_ended);

    void end() { is_open = false; }
    /// Throws if it has ended, or belongs to another thread.
    void check() const;
    /// The same, and also if what it covers may not be changed now.
    void check_writable() const;

    /// Counts the calls that may have changed a simulation.
    static inline std::uint64_t writes = 0;

    const char* stale_message;
    const char* locked_message = nullptr;  ///< While there is one, changes are refused with it.
    unsigned long thread;                  ///< The only one that may use it; 0 for any.
    int pins = 0;  ///< Running calls that use it. The owner must not end it under them.
    std::shared_ptr<void> kept;  ///< What an owner that has gone leaves to those calls.
    bool is_open = true;
    bool is_simulation = false;  ///< It cannot be changed during a `LookOnly`.
};

/// Counts a running call in a lease's `pins`.
class Pin {
public:
    Pin() = default;
    explicit Pin(std::shared_ptr<Lease> lease) : lease_(std::move(lease)) {
        if (lease_) ++lease_->pins;
    }
    Pin(Pin&& other) noexcept = default;
    Pin& operator=(Pin&& other) noexcept {
        std::swap(lease_, other.lease_);
        return *this;
    }
    ~Pin() {
        if (lease_ && --lease_->pins == 0) lease_->kept.reset();
    }

private:
    std::shared_ptr<Lease> lease_;
};

/// While one lasts, Python can read the simulation but not change it.
class LookOnly {
public:
    /// `who` is the code that is running, as in "a function that draws".
    explicit LookOnly(const char* who);
    LookOnly(const LookOnly&) = delete;
    LookOnly& operator=(const LookOnly&) = delete;
    ~LookOnly();

    /// Throws while there is one.
    static void refuse_changes();

private:
    const char* outer_;
};

}  // namespace sw::python
