// Runs a loop with the widest vector instructions that the machine has.
#pragma once

// One loop is compiled once for each set of instructions, so it must be inlined into each.
#define SW_LOOP __attribute__((always_inline))

namespace sw {

#ifdef __x86_64__
template <class Loop>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")]] auto with_avx512(Loop loop) {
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
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        return with_avx512(loop);
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return with_avx2(loop);
#endif
    return loop();
}

}  // namespace sw
