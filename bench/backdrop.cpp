#include <array>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <thread>

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scrollwork/core/random.hpp"
#include "scrollwork/platform/clock.hpp"
#include "scrollwork/view/level_view.hpp"

#include "core/chunk_window.hpp"
#include "scenes.hpp"

namespace sw::bench {
namespace {

/// Unpaced, a cheaper frame would only outrun the decoder.
constexpr double frame_seconds = 1.0 / 60;

/// Does the work in a process of its own, so that its memory is counted apart.
void in_a_child(const std::function<void()>& work) {
    (void)std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        work();  // What it throws ends the child as it would the parent.
        (void)std::fflush(nullptr);
        _exit(0);
    }
    int status = 1;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) throw Error("the scene failed");
}

Level level_of(const std::filesystem::path& file) {
    Level level;
    level.layers.push_back(
        {.content = ImageLayer{{.file = file, .size = BakedImage(file).size()}}});
    return level;
}

/// The folder of tiles, baked once and kept beside it.
Level baked_tiles(const Options& options) {
    const std::filesystem::path file = options.assets / "backdrop.swb";
    if (!exists(file)) in_a_child([&] { bake_image(options.assets / "backdrop", file); });
    return level_of(file);
}

/// A square of grainy paint that repeats every 1024 pixels. Identical tiles are stored once, so its
/// file is small and stays in the system's cache, but each is still read, decoded and uploaded.
Level baked_square(const Options& options, int side) {
    const std::filesystem::path file = options.assets / fmt::format("square-{}.swb", side);
    const auto bake = [&] {
        Image swatch({1024, 1024});
        for_each_point(swatch.area(), [&](Point at) {
            const auto grain = static_cast<int>(mix_bits(at.y * 1024 + at.x) % 6);
            const auto wave = [&](int along) {
                return static_cast<std::uint8_t>(pingpong(along, 512) / 3 + 40 + grain);
            };
            swatch.at(at.x, at.y) = {wave(at.x), wave(at.y), wave(at.x + 2 * at.y), 255};
        });
        const auto paint = [&](int y, std::span<Color> row) {
            for (int x = 0; x < side; x += 1024)
                std::copy_n(&swatch.at(0, y % 1024), 1024, &row[x]);
        };
        bake_rows({side, side}, paint, file);
    };
    if (!exists(file)) in_a_child(bake);
    return level_of(file);
}

/// Scrolls diagonally, and bounces within `area`.
Viewpoint bouncing_in(Rect area, int frame) {
    const Point room = area.size() - view_size;
    const Point corner{pingpong(32 * frame, room.x), pingpong(32 * frame, room.y)};
    return {.center = to_vec(area.corner() + corner) + to_vec(view_size) / 2};
}

void scroll(const Options& options, const Level& level, Rect area, const StreamSettings& streaming,
            const std::function<std::string()>& more_figures = {}) {
    Screen screen;
    Timing timing(options);
    LevelView view(level, screen.renderer.pictures(), {.streaming = streaming});
    view.wait_for_tiles();
    const Screen::Draw draw = [&](Canvas& canvas, int frame) {
        view.draw(canvas, bouncing_in(area, frame), 0);
    };
    int missing_frames = 0;
    timing.run(
        [&](int frame) {
            screen.frame(draw, frame);
            if (view.stream_counts().missing > 0) ++missing_frames;
        },
        frame_seconds);
    timing.report(std::nullopt,
                  fmt::format(R"(,"missing_frames":{},"tiles_loaded":{}{})", missing_frames,
                              view.stream_counts().uploaded, more_figures ? more_figures() : ""));
    screen.save(draw, options);
}

Rect whole_picture(const Level& level) {
    const Point size = std::get<ImageLayer>(level.layers.front().content).image.size;
    return {0, 0, size.x, size.y};
}

/// Delays every read, and counts those that the frames' thread makes once a worker has begun.
class SlowDisk final : public ByteStore {
public:
    SlowDisk(const std::filesystem::path& file, std::atomic<int>& reads_in_frames)
        : bytes_(open_byte_store(file)), reads_in_frames_(reads_in_frames) {}

    bool read(std::uint64_t offset, std::span<char> into) noexcept override {
        if (std::this_thread::get_id() != frames_thread_) {
            streaming_ = true;
        } else if (streaming_) {
            ++reads_in_frames_;
        }
        sleep_seconds(0.05);
        return bytes_->read(offset, into);
    }

private:
    std::unique_ptr<ByteStore> bytes_;
    std::atomic<int>& reads_in_frames_;
    std::thread::id frames_thread_ = std::this_thread::get_id();
    std::atomic<bool> streaming_ = false;
};

}  // namespace

int backdrop(const Options& options) {
    const Level level = baked_tiles(options);
    scroll(options, level, whole_picture(level), {});
    return 0;
}

int backdrop_slow(const Options& options) {
    const Level level = baked_square(options, 8192);
    std::atomic<int> reads_in_frames = 0;
    StreamSettings streaming;
    streaming.open = [&](const std::filesystem::path& file) {
        return std::make_unique<SlowDisk>(file, reads_in_frames);
    };
    scroll(options, level, whole_picture(level), streaming,
           [&] { return fmt::format(R"(,"reads_in_frames":{})", reads_in_frames.load()); });
    return 0;
}

int backdrop_size(const Options& options) {
    const std::array levels{baked_square(options, 8192), baked_square(options, 65536)};
    // The same path over the same paint, at the far end of each.
    const std::array areas{Rect{0, 4096, 8192, 4096}, Rect{57344, 61440, 8192, 4096}};
    for (const std::size_t which : {0, 1}) {
        Options named = options;
        named.scene = fmt::format("backdrop-{}", areas[which].right());
        in_a_child([&] { scroll(named, levels[which], areas[which], {}); });
    }

    Screen screen;
    std::array views{LevelView(levels[0], screen.renderer.pictures()),
                     LevelView(levels[1], screen.renderer.pictures())};
    for (LevelView& view : views) view.wait_for_tiles();
    compare_in_turns(options, frame_seconds, [&](std::size_t which, int frame) {
        screen.frame([&](Canvas& canvas,
                         int) { views[which].draw(canvas, bouncing_in(areas[which], frame), 0); },
                     frame);
    });
    return 0;
}

}  // namespace sw::bench
