#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

#include "scrollwork/world/plan.hpp"

namespace sw {

/// The cue that the state was put back, so that what lingers from before may be out of place.
struct TimeJump {
    bool rewound = false;  ///< Otherwise it was a restart, a restore or a resume.
};

/// What one tick asks to have seen and heard. Cues are no part of the state.
class Cues {
public:
    /// Internal: makes room for this many bytes of cues, each of which takes 8 more than its size.
    explicit Cues(int bytes);

    /// A cue that does not fit is counted and left out.
    template <class T>
    void add(const T& cue) {
        static_assert(std::is_trivially_copyable_v<T>, "a cue is plain data");
        add(type_number<T>(), &cue, sizeof cue);
    }
    /// Calls `visit(const T&)` for each cue of that type, in order.
    template <class T, class Visit>
    void each(Visit&& visit) const {
        const int type = type_number<T>();
        for (std::size_t at = 0; at < used_;) {
            Heading heading;
            std::memcpy(&heading, &bytes_[at], sizeof heading);
            if (heading.type == type) {
                T cue;
                std::memcpy(static_cast<void*>(&cue), &bytes_[at + sizeof heading], sizeof cue);
                visit(static_cast<const T&>(cue));
            }
            at += sizeof heading + heading.size;
        }
    }
    void clear() { used_ = 0; }  ///< Internal.
    /// In bytes.
    [[nodiscard]] PoolUse use() const;

private:
    struct Heading {
        std::int32_t type = 0;
        std::uint32_t size = 0;
    };

    void add(int type, const void* cue, std::size_t size);

    std::vector<std::byte> bytes_;
    std::size_t used_ = 0;
    std::int64_t refused_ = 0;
};

}  // namespace sw
