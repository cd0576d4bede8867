#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace sw {
namespace {

/// Linux tends to queue a new thread behind the one that started it, for up to 4 ms, even while
/// other cores are idle. Barring this core for an instant moves it at once.
void move_to_another_core([[maybe_unused]] std::thread& thread) {
#ifdef __linux__
    cpu_set_t allowed;
    const int core = sched_getcpu();
    if (core < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    CPU_CLR(core, &others);
    if (pthread_setaffinity_np(thread.native_handle(), sizeof others, &others) == 0) {
        pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
    }
#endif
}

}  // namespace

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t number = next++; number < count; number = next++) {
            try {
                job(number);
            } catch (...) {
                failures[number] = std::current_exception();
                next = count;  // Every lower number has been taken already.
            }
        }
    };

    std::vector<std::thread> helpers;
    const std::size_t threads = std::min<std::size_t>(count, std::thread::hardware_concurrency());
    helpers.reserve(threads);
    try {
        while (helpers.size() + 1 < threads) move_to_another_core(helpers.emplace_back(work));
    } catch (const std::system_error&) {
        // The threads that did start, and this one, take all the jobs.
    }
    work();
    for (std::thread& helper : helpers) helper.join();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace sw
