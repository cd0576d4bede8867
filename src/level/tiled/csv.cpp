#include "level/tiled/csv.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "core/text.hpp"
#include "level/findings.hpp"

namespace sw::tiled {
namespace {

/// Any entry that is more than blanks and then digits.
std::uint32_t unusual_entry(std::string_view text, std::string_view entry) {
    entry = trimmed(entry);
    if (entry.empty()) return 0;
    // Some programs write flipped tiles as signed numbers, or every number with a fraction.
    const std::optional<double> value = parse_number(entry);
    if (value && *value == std::floor(*value) &&
        *value >= std::numeric_limits<std::int32_t>::min() &&
        *value <= std::numeric_limits<std::uint32_t>::max()) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(*value));
    }
    const auto line = static_cast<int>(std::count(text.data(), entry.data(), '\n'));
    throw Error({{}, line}, in_quotes(entry.substr(0, 40)) + " is not a tile's number");
}

}  // namespace

std::size_t decode_csv(std::string_view text, std::span<Cell> cells) {
    const std::string_view entries = trimmed(text);
    const char* const end = entries.data() + entries.size();
    std::size_t count = 0;
    for (const char* at = entries.data(); at != end; ++count) {
        while (*at == ' ' || *at == '\n') ++at;  // The last letter is neither.
        const char* const start = at;
        std::uint64_t value = 0;
        for (; at != end && *at >= '0' && *at <= '9'; ++at) value = value * 10 + (*at - '0');
        if (at == end || *at != ',' || at - start > 10 || value >> 32 != 0) {
            at = std::find(at, end, ',');
            value = unusual_entry(text, {start, static_cast<std::size_t>(at - start)});
        }
        if (count < cells.size()) cells[count].bits = static_cast<std::uint32_t>(value);
        if (at != end) ++at;
    }
    return count;
}

}  // namespace sw::tiled
