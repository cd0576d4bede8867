#pragma once

namespace sw::test {

/// Whether the engine was built to be fast, so that a property test can afford more rounds.
#ifdef NDEBUG
inline constexpr bool optimised = true;
#else
inline constexpr bool optimised = false;
#endif

}  // namespace sw::test
