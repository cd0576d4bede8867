#pragma once

#include "terrain/flow_field.hpp"

namespace sw {

/// One tick of a zone's loose pixels falling, sinking and sliding. The zones below must have had
/// theirs. `toss` picks the side for one that could slide to either.
void fall_in(FlowField& field, FlowZone& zone, std::uint64_t toss);

/// What `react_in` has changed.
struct Reacted {
    Point pixel;
    int material = 0;
    int count = 0;
};

/// Changes the pixels of that material which touch what it meets.
[[nodiscard]] Reacted react_in(FlowField& field, FlowZone& zone, int id);

}  // namespace sw
