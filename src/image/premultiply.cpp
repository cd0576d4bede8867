#include "image/premultiply.hpp"

#include <cstring>

namespace sw {

void premultiply(std::span<const Color> colors, Color* out, bool swaps_red_and_blue) {
    const std::uint32_t turn = swaps_red_and_blue ? 16 : 0;
    vectorised([=]() SW_LOOP {
        const std::span<const Color> from = colors;  // Copies, which no store below can change.
        Color* const to = out;
        const std::uint32_t by = turn;
        for (std::size_t i = 0; i < from.size(); ++i) {
            std::uint32_t word = 0;
            std::memcpy(&word, &from[i], sizeof word);
            word = premultiplied(with_outer_turned(word, by));
            std::memcpy(static_cast<void*>(to + i), &word, sizeof word);
        }
    });
}

}  // namespace sw
