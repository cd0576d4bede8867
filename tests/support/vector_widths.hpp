#pragma once

#include <gtest/gtest.h>

#include "core/vectorised.hpp"

namespace sw {

/// Runs `test` with each set of vector instructions that this machine has.
template <class Test>
void at_each_vector_width(Test test) {
    for (const int bits : {128, 256, 512}) {
        SCOPED_TRACE(bits);
        most_vector_bits = bits;
        test();
    }
}

}  // namespace sw
