#include "harness.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <fstream>

#include <fmt/format.h>

#include "scrollwork/platform/clock.hpp"

namespace sw::bench {

double peak_memory_mb() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> kilobytes;
    }
    return kilobytes / 1024;
}

double percentile(std::vector<double> times, int percent) {
    std::sort(times.begin(), times.end());
    return times[(times.size() * percent + 99) / 100 - 1];
}

Timing::Timing(const Options& options) : options_(options), start_(clock_seconds()) {
    times_ms_.reserve(options.frames);
}

void Timing::run(const std::function<void(int)>& frame, double period_seconds) {
    const auto lap_ms = [&] {
        const double before = start_;
        start_ = clock_seconds();
        return (start_ - before) * 1000;
    };
    frame(0);
    load_ms_ = lap_ms();
    const std::clock_t cpu_start = std::clock();
    for (int number = 1; number <= options_.frames; ++number) {
        frame(number);
        times_ms_.push_back(lap_ms());
        if (period_seconds == 0) continue;
        sleep_seconds(period_seconds - times_ms_.back() / 1000);
        start_ = clock_seconds();
    }
    cpu_ms_ =
        static_cast<double>(std::clock() - cpu_start) * 1000 / CLOCKS_PER_SEC / options_.frames;
}

void Timing::report(std::optional<std::int64_t> checksum, std::string_view more_fields) const {
    fmt::print(R"({{"peer":"scrollwork","scene":"{}","frames":{},"load_ms":{:.1f},)"
               R"("median_ms":{:.4f},"p99_ms":{:.4f},"max_ms":{:.4f},"cpu_ms":{:.4f},)"
               R"("peak_rss_mb":{:.1f}{}{}}})"
               "\n",
               options_.scene, options_.frames, load_ms_, percentile(times_ms_, 50),
               percentile(times_ms_, 99), percentile(times_ms_, 100), cpu_ms_, peak_memory_mb(),
               checksum ? fmt::format(R"(,"checksum":{})", *checksum) : "", more_fields);
}

void compare_in_turns(const Options& options, double period_seconds,
                      const std::function<void(std::size_t, int)>& frame) {
    std::array<std::vector<double>, 2> times_ms;
    for (int number = 0; number <= options.frames; ++number) {
        for (const int turn : {number, number + 1}) {
            const double start = clock_seconds();
            frame(turn % 2, number);
            const double seconds = clock_seconds() - start;
            if (number > 0) times_ms[turn % 2].push_back(seconds * 1000);
            sleep_seconds(period_seconds - seconds);
        }
    }
    for (const int percent : {50, 90}) {
        const double usual_ms = percentile(times_ms[0], percent);
        const double large_ms = percentile(times_ms[1], percent);
        fmt::print(R"({{"scene":"{}","percentile":{},"usual_ms":{:.4f},"large_ms":{:.4f},)"
                   R"("ratio":{:.3f}}})"
                   "\n",
                   options.scene, percent, usual_ms, large_ms, large_ms / usual_ms);
    }
}

void Screen::draw_frame(const Draw& draw, int number) {
    draw(renderer.begin_frame({window.size_pixels(), display, {51, 102, 153, 255}}), number);
    if (renderer.end_frame().refused > 0) throw Error("the renderer had no room for the scene");
}

void Screen::frame(const Draw& draw, int number) {
    while (window.poll()) {
    }
    draw_frame(draw, number);
    window.present();
}

void Screen::save(const Draw& draw, const Options& options) {
    if (options.screenshot.empty()) return;
    draw_frame(draw, options.frames);
    save_png(renderer.capture(), options.screenshot);
}

}  // namespace sw::bench
