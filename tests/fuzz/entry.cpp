// What libFuzzer calls. tools/fuzz.py runs it.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "fuzz/parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the library's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("SCROLLWORK_FUZZ");
    if (name == nullptr ||
        !sw::test::feed_parser(name, {reinterpret_cast<const char*>(bytes), size})) {
        throw std::invalid_argument("SCROLLWORK_FUZZ must name a parser; see tools/fuzz.py");
    }
    return 0;
}
