// Runs a loop with the widest vector instructions that the machine has.
#pragma once

// One loop is compiled once for each set of instructions, so it must be inlined into each.
#define SW_LOOP __attribute__((always_inline))

namespace sw {

/// Tests lower it, to try the loops that other machines run.
inline int most_vector_bits = 512;

#ifdef __x86_64__
#define SW_AVX512 [[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")]]

[[nodiscard]] inline bool has_avx512() {
    return most_vector_bits >= 512 && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl");
}

template <class Loop>
SW_AVX512 auto with_avx512(Loop loop) {
    return loop();
}

template <class Loop>
[[gnu::target("avx2,bmi,bmi2,popcnt")]] auto with_avx2(Loop loop) {
    return loop();
}
#endif

template <class Loop>
auto vectorised(Loop loop) {
#ifdef __x86_64__
    if (has_avx512()) return with_avx512(loop);
    if (most_vector_bits >= 256 && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi2")) {
        return with_avx2(loop);
    }
#endif
    return loop();
}

}  // namespace sw
