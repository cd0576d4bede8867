#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "scrollwork/collision/obstacles.hpp"

namespace sw {

/// What a shape is made of. The top of a ladder is a one-way line.
enum class Matter { solid, one_way, ladder };

/// A shape as it was drawn. Its paths may run either way, and may cross themselves and others.
struct Outline {
    std::vector<std::vector<Vec2>> paths;
    bool closed = true;  ///< An area, filled by the even-odd rule; else lines with two fronts.
    Matter matter = Matter::solid;
};

/// How many lines a level has.
struct LineCounts {
    std::size_t drawn = 0;   ///< Every edge of every tile and shape.
    std::size_t merged = 0;  ///< Without inner edges, and with straight runs joined.
};

class FigureSource;

/// The surface of many shapes taken together, as directed lines.
///
/// Lines are worked out for one square patch at a time, when a query first comes near, and kept in
/// a cache of fixed size. So a query costs the same in any size of level and allocates nothing,
/// but two threads must not query one index at once.
class LineIndex final : public Obstacles {
public:
    /// `more` is internal: it is how the engine adds tiles, and must outlive the index.
    explicit LineIndex(std::span<const Outline> outlines, double patch_side = 64,
                       const FigureSource* more = nullptr);
    LineIndex(LineIndex&&) noexcept;
    LineIndex& operator=(LineIndex&&) noexcept;
    ~LineIndex() override;

    [[nodiscard]] std::optional<Hit> sweep(Box box, Vec2 step,
                                           OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] std::optional<Hit> sweep(Circle circle, Vec2 step,
                                           OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] std::optional<Hit> raycast(Vec2 from, Vec2 step,
                                             OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] bool overlaps(Box box) const override;
    [[nodiscard]] bool overlaps(Circle circle) const override;
    [[nodiscard]] bool ladder_at(Vec2 point) const override;

    /// Whether the point is inside a solid area.
    [[nodiscard]] bool solid_at(Vec2 point) const;
    /// Fills `lines` with those in and around `area`, merged across patches.
    void lines_in(Box area, std::vector<Line>& lines) const;
    /// Every line, merged. It costs what the whole level holds, so it is for tools.
    [[nodiscard]] std::vector<Line> all_lines() const;
    /// As costly as `all_lines`.
    [[nodiscard]] LineCounts count_lines() const;
    /// Internal: says that what `more` holds in `area` has changed.
    void refresh(Box area);

private:
    class Patches;
    std::unique_ptr<Patches> patches_;
};

}  // namespace sw
