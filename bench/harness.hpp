// What the benchmark scenes share. docs/performance.md describes the method.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/platform/window.hpp"

namespace sw::bench {

struct Options {
    std::string scene;
    int frames = 600;
    std::filesystem::path assets;
    std::filesystem::path screenshot;  ///< Empty for none.
};

inline constexpr Point view_size{1280, 720};

/// The generator that every engine's version of a scene uses.
struct SceneRandom {
    std::uint64_t state = 12345;

    int operator()(int count) {
        state = state * 48271 % 2147483647;
        return static_cast<int>(state) % count;
    }
};

[[nodiscard]] inline int pingpong(int distance, int limit) {
    return limit - std::abs(distance % (2 * limit) - limit);
}

/// The most memory that this process has held so far.
[[nodiscard]] double peak_memory_mb();

/// The value that `percent` of the times do not exceed.
[[nodiscard]] double percentile(std::vector<double> times, int percent);

/// Times the frames of a scene. Loading is timed from its construction to the end of frame 0.
class Timing {
public:
    explicit Timing(const Options& options);

    /// Frames start at least `period_seconds` apart, and the sleep is not timed.
    void run(const std::function<void(int frame)>& frame, double period_seconds = 0);
    /// Prints one line of JSON, which ends with `more_fields`.
    void report(std::optional<std::int64_t> checksum, std::string_view more_fields = {}) const;

private:
    const Options& options_;
    double start_;
    double load_ms_ = 0;
    double cpu_ms_ = 0;
    std::vector<double> times_ms_;
};

/// Times frames of a usual world (0) and a large one (1), and prints how they compare. The two take
/// turns frame by frame, so that both meet the same noise.
void compare_in_turns(const Options& options, double period_seconds,
                      const std::function<void(std::size_t which, int frame)>& frame);

/// A window and its renderer.
class Screen {
public:
    using Draw = std::function<void(Canvas&, int frame)>;

    /// Takes the events, draws and presents.
    void frame(const Draw& draw, int number);
    /// Draws the last frame again, and saves it if the options ask for that.
    void save(const Draw& draw, const Options& options);

    Window window{{.title = "scrollwork-bench", .size = view_size, .vsync = false}};
    Renderer renderer{Window::gl_function};
    Display display{.size = view_size};

private:
    void draw_frame(const Draw& draw, int number);
};

}  // namespace sw::bench
