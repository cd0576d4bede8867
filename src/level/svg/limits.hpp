// How much a drawing may hold, besides what any level may. docs/svg.md lists these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sw::svg::most {

inline constexpr std::size_t tags = std::size_t{1} << 21;
inline constexpr std::size_t entity_bytes = std::size_t{1} << 25;  ///< That entities expand to.
inline constexpr std::uint64_t copies = 1 << 19;                   ///< Elements that `use` repeats.
inline constexpr std::uint64_t copied_bytes = 1 << 25;           ///< Of their attributes and text.
inline constexpr std::size_t word_bytes = std::size_t{1} << 26;  ///< Of all names and labels.
inline constexpr std::size_t name_bytes = 4096;
inline constexpr std::size_t points = std::size_t{1} << 23;
inline constexpr std::size_t style_rules = std::size_t{1} << 18;
inline constexpr std::int64_t style_steps = 1 << 26;  ///< In matching selectors.
inline constexpr std::int64_t sweep_steps = 1 << 25;  ///< In untangling paths that cross.
inline constexpr double coordinate = 1e9;

}  // namespace sw::svg::most
