#include "scrollwork/stage/cues.hpp"

#include <algorithm>

namespace sw {

Cues::Cues(int bytes) : bytes_(std::max(bytes, 0)) {}

void Cues::add(int type, const void* cue, std::size_t size) {
    const Heading heading{type, static_cast<std::uint32_t>(size)};
    if (bytes_.size() - used_ < sizeof heading + size) {
        ++refused_;
        return;
    }
    std::memcpy(&bytes_[used_], &heading, sizeof heading);
    std::memcpy(&bytes_[used_ + sizeof heading], cue, size);
    used_ += sizeof heading + size;
}

PoolUse Cues::use() const {
    return {"cue_bytes", static_cast<int>(used_), static_cast<int>(bytes_.size()), refused_};
}

}  // namespace sw
