#include "image/bake.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "image/baked_writer.hpp"
#include "image/limits.hpp"
#include "image/row_band.hpp"

namespace sw {
namespace {

/// Works down a picture in rounds. In each, one core reads the next rows while all others cut
/// the rows of tiles that are complete, of every level, and shrink them into the next.
class Baker {
public:
    Baker(RowReader& rows, const std::filesystem::path& file, const BakeSettings& settings)
        : rows_(rows),
          settings_(settings),
          pyramid_(rows.size()),
          writer_(pyramid_, file, settings.quality) {
        for (int level = 0; level <= pyramid_.top(); ++level) {
            levels_.push_back({RowBand(pyramid_.size(level))});
        }
    }

    BakeReport run() {
        for (int done = 0; done < pyramid_.tile_count();) {
            tell(static_cast<double>(done) / pyramid_.tile_count());
            done += run_round();
        }
        const BakeReport report = writer_.finish();
        tell(1);
        return report;
    }

private:
    struct LevelState {
        RowBand band;
        int filled_rows = 0;
        int next_tile_row = 0;
    };
    struct Workbench {
        TileEncoder encoder;
        TilePixels pixels;
    };

    void tell(double done) const {
        if (settings_.on_progress) settings_.on_progress(done);
    }

    /// How many rows of a level a row of tiles needs, with the border below it.
    [[nodiscard]] int rows_for(int level, int tile_row) const {
        return std::min((tile_row + 1) * baked_tile_side + 1, pyramid_.size(level).y);
    }

    /// Returns how many tiles it cut.
    int run_round() {
        std::vector<PyramidTile> tiles;
        // From the top, so that no level counts on rows that this round has yet to fill.
        for (int level = pyramid_.top(); level >= 0; --level) {
            int& row = levels_[level].next_tile_row;
            const Point count = pyramid_.tiles(level);
            if (row == count.y || levels_[level].filled_rows < rows_for(level, row)) continue;
            for (int column = 0; column < count.x; ++column)
                tiles.push_back({level, {column, row}});
            ++row;
            if (level < pyramid_.top()) levels_[level + 1].filled_rows = row * baked_tile_side / 2;
        }
        parallel_for(1 + tiles.size(), [&](std::size_t job) {
            if (job == 0) return read_rows();
            cut(tiles[job - 1]);
        });
        return static_cast<int>(tiles.size());
    }

    void read_rows() {
        auto& [band, filled_rows, next_tile_row] = levels_.front();
        for (; filled_rows < rows_for(0, next_tile_row); ++filled_rows) {
            const std::span<Color> row = band.row(filled_rows);
            rows_.read_row(row);
            if (!settings_.color_key) continue;
            const Color key = *settings_.color_key;
            std::replace(row.begin(), row.end(), Color{key.r, key.g, key.b}, Color::transparent());
        }
    }

    void cut(PyramidTile tile) {
        std::unique_ptr<Workbench> bench = borrow_bench();
        if (levels_[tile.level].band.cut(tile.at, bench->pixels)) {
            writer_.add(tile, bench->pixels, bench->encoder);
        }
        if (tile.level < pyramid_.top()) {
            levels_[tile.level + 1].band.take_half(tile.at, bench->pixels);
        }
        const std::lock_guard lock(benches_mutex_);
        benches_.push_back(std::move(bench));
    }

    std::unique_ptr<Workbench> borrow_bench() {
        const std::lock_guard lock(benches_mutex_);
        if (benches_.empty()) return std::make_unique<Workbench>();
        std::unique_ptr<Workbench> bench = std::move(benches_.back());
        benches_.pop_back();
        return bench;
    }

    RowReader& rows_;
    const BakeSettings& settings_;
    Pyramid pyramid_;
    BakedWriter writer_;
    std::vector<LevelState> levels_;
    std::mutex benches_mutex_;
    std::vector<std::unique_ptr<Workbench>> benches_;
};

class PaintedRows final : public RowReader {
public:
    using Paint = std::function<void(int, std::span<Color>)>;

    PaintedRows(Point size, const Paint& paint) : size_(size), paint_(paint) {}

    [[nodiscard]] Point size() const override { return size_; }
    void read_row(std::span<Color> row) override {
        std::fill(row.begin(), row.end(), Color::transparent());
        paint_(next_row_++, row);
    }

private:
    Point size_;
    const Paint& paint_;
    int next_row_ = 0;
};

}  // namespace

void check_baked_size(Point size, const Place& place) {
    if (std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= max_baked_side) return;
    throw Error(place, fmt::format("the image is {} x {} pixels, and a streamed one can have 1 to "
                                   "{} a side; scale it or cut it up",
                                   size.x, size.y, max_baked_side));
}

BakeReport bake(RowReader& rows, const Place& place, const std::filesystem::path& file,
                const BakeSettings& settings) {
    check_baked_size(rows.size(), place);
    if (const int quality = settings.quality.value_or(1); quality < 1 || quality > 100) {
        throw Error(fmt::format("a bake's quality must be from 1 to 100, not {}", quality));
    }
    return Baker(rows, file, settings).run();
}

BakeReport bake_image(const std::filesystem::path& source, const std::filesystem::path& file,
                      const BakeSettings& settings) {
    std::error_code ignored;
    if (std::filesystem::equivalent(source, file, ignored)) {
        throw Error({file}, "the bake would replace its own source; name another file");
    }
    if (std::filesystem::is_directory(source, ignored)) {
        return bake(*open_tile_folder(source), {source}, file, settings);
    }
    ByteSource bytes(source);
    return bake(*open_rows(bytes), {source}, file, settings);
}

BakeReport bake_rows(Point size, const std::function<void(int y, std::span<Color> row)>& paint,
                     const std::filesystem::path& file, const BakeSettings& settings) {
    PaintedRows rows(size, paint);
    return bake(rows, {file}, file, settings);
}

Image halved(const Image& image) {
    Image half(halved(image.size(), 1));
    const auto [width, height] = image.size();
    for (int y = 0; y < half.size().y; ++y) {
        const std::span<const Color> upper = image.row(2 * y);
        const std::span<const Color> lower = image.row(std::min(2 * y + 1, height - 1));
        halve_rows(upper.data(), lower.data(), half.row(y).first(width / 2));
        if (width % 2 == 0) continue;
        const std::array last{upper.back(), upper.back(), lower.back(), lower.back()};
        halve_rows(&last[0], &last[2], half.row(y).last(1));
    }
    return half;
}

}  // namespace sw
