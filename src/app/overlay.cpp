#include "app/overlay.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sw {
namespace {

constexpr Color engine_color = Color::rgb(0x6fe39a);
constexpr Color driver_color = Color::rgb(0x7f96d8);
constexpr Color alarm_color = Color::rgb(0xff6b5e);

/// Those that are in use, the fullest first.
struct FullestPools {
    std::array<PoolUse, 12> pools;
    std::size_t count = 0;

    static double fullness(const PoolUse& pool) {
        return pool.refused > 0 ? 2 : static_cast<double>(pool.used) / std::max(pool.capacity, 1);
    }

    void add(const PoolUse& pool) {
        if (fullness(pool) == 0) return;
        std::size_t place = std::min(count, pools.size() - 1);
        if (count == pools.size() && fullness(pool) <= fullness(pools[place])) return;
        for (; place > 0 && fullness(pool) > fullness(pools[place - 1]); --place) {
            pools[place] = pools[place - 1];
        }
        pools[place] = pool;
        count = std::min(count + 1, pools.size());
    }
};

/// Writes lines down a box, each with a name on the left and figures on the right.
struct OverlayPen {
    Canvas& canvas;
    Box line;

    template <class... Figures>
    void write(std::string_view name, Color color, fmt::format_string<Figures...> pattern,
               Figures&&... figures) {
        std::array<char, 64> text{};
        const char* end =
            fmt::format_to_n(text.data(), text.size(), pattern, std::forward<Figures>(figures)...)
                .out;
        TextStyle style{.size = line.size().y * 0.75, .color = color, .box = line.size()};
        canvas.text(name, line.min, style);
        style.align = Align::right;
        canvas.text({text.data(), static_cast<std::size_t>(end - text.data())}, line.min, style);
        line = line + Vec2{0, line.size().y};
    }
};

}  // namespace

void Overlay::draw_graph(Canvas& canvas, Box box) const {
    // The top is two frames at 60 Hz, and the line across the middle is one.
    constexpr double top_ms = 2000 * tick_seconds;
    const double step = box.size().x / static_cast<double>(times_.size());
    canvas.fill(box, Color::rgb(0, 110));
    for (std::size_t i = 0; i < times_.size(); ++i) {
        const FrameTimes& frame = times_[(frames_ + i) % times_.size()];
        const double x = box.min.x + step * static_cast<double>(i);
        const auto column = [&](double ms, Color color) {
            const double height = std::max(std::min(ms / top_ms, 1.0) * box.size().y,
                                           ms > 0 ? canvas.pixel_size() : 0);
            canvas.fill({{x, box.max.y - height}, {x + step, box.max.y}}, color);
        };
        column(frame.whole_ms, frame.whole_ms > top_ms ? alarm_color : driver_color);
        column(frame.engine_ms, engine_color);
    }
    canvas.fill(Box::around(box.center(), {box.size().x, canvas.pixel_size()}), Color{}.faded(0.5));
}

void Overlay::draw(Canvas& canvas, const FrameCounts& counts, const Stage* stage,
                   std::span<const PoolUse> more_pools) const {
    if (!is_shown) return;
    FullestPools fullest;
    if (stage != nullptr) stage->each_pool([&](const PoolUse& pool) { fullest.add(pool); });
    for (const PoolUse& pool : more_pools) fullest.add(pool);

    const double line = std::ceil(std::max(canvas.size().y / 44, 15 * canvas.pixel_size()));
    const Vec2 size{16 * line, (7.5 + static_cast<double>(fullest.count)) * line};
    const Box inside = Box::at({canvas.size().x - size.x - line, line}, size);
    canvas.fill(inside.grown(Vec2{line, line} / 2), Color::rgb(0x0b0d16, 225));
    draw_graph(canvas, Box::at(inside.min, {size.x, 3.5 * line}));

    OverlayPen pen{canvas, Box::at(inside.min + Vec2{0, 4 * line}, {size.x, line})};
    const auto write_time = [&](std::string_view name, Color color, double FrameTimes::*part) {
        double sum = 0;
        double most = 0;
        for (const FrameTimes& frame : times_) {
            sum += frame.*part;
            most = std::max(most, frame.*part);
        }
        const auto known = std::clamp<std::size_t>(frames_, 1, times_.size());
        pen.write(name, color, "{:.2f} ms, at most {:.2f}", sum / static_cast<double>(known), most);
    };
    write_time("frame", driver_color, &FrameTimes::whole_ms);
    write_time("engine", engine_color, &FrameTimes::engine_ms);
    pen.write("draw calls", counts.refused > 0 ? alarm_color : Color{}, "{}, with {} quads",
              counts.draw_calls, counts.quads);
    pen.line = pen.line + Vec2{0, line / 2};
    for (const PoolUse& pool : std::span(fullest.pools).first(fullest.count)) {
        const Vec2 used{size.x * std::min(FullestPools::fullness(pool), 1.0), line * 0.9};
        canvas.fill(Box::at(pen.line.min, used), driver_color.faded(0.35));
        if (pool.refused > 0) {
            pen.write(pool.name, alarm_color, "{} / {}, {} refused", pool.used, pool.capacity,
                      pool.refused);
        } else {
            pen.write(pool.name, Color::rgb(0xd8dcea), "{} / {}", pool.used, pool.capacity);
        }
    }
}

}  // namespace sw
