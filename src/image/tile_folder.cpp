// Reads a folder of ready tiles as one picture.
#include <map>
#include <optional>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "image/bake.hpp"
#include "image/limits.hpp"

namespace sw {
namespace {

std::optional<int> take_last_number(std::string_view& name) {
    const std::size_t start = name.find_last_not_of("0123456789") + 1;
    const std::optional<std::int64_t> number = parse_integer(name.substr(start));
    name = name.substr(0, start);
    if (!number || *number > max_baked_side) return std::nullopt;
    return static_cast<int>(*number);
}

/// The column and row at the end of an image's name, as in `3_4.png` or `map-3-4.jpg`.
std::optional<Point> place_in_name(const std::filesystem::path& file) {
    const std::string extension = to_utf8(file.extension());
    constexpr std::array kinds{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga"};
    const auto is_its = [&](std::string_view kind) { return same_letters(extension, kind); };
    const std::string stem = to_utf8(file.stem());
    if (stem.starts_with('.') || std::none_of(kinds.begin(), kinds.end(), is_its)) return {};
    std::string_view name = stem;
    const std::optional<int> row = take_last_number(name);
    if (!row || !(name.ends_with('_') || name.ends_with('-'))) return {};
    name.remove_suffix(1);
    const std::optional<int> column = take_last_number(name);
    return column ? std::optional(Point{*column, *row}) : std::nullopt;
}

class TileFolder final : public RowReader {
public:
    explicit TileFolder(const std::filesystem::path& folder) : place_{folder} {
        list_files();
        tile_size_ = image_size(file_at({0, 0}));
        const Point last = grid_.size() - Point{1, 1};
        const Vec2 size = to_vec(last) * to_vec(tile_size_) + to_vec(image_size(file_at(last)));
        size_ = floor_to_point(size);
        check_baked_size(size_, place_);
        for (int row = 0; row < grid_.height; ++row) {
            for (int column = 0; column < grid_.width; ++column) (void)file_at({column, row});
        }
    }

    [[nodiscard]] Point size() const override { return size_; }

    void read_row(std::span<Color> row) override {
        if (tiles_.empty() || next_row_ == tiles_.front().size().y) load_next_tiles();
        auto out = row.begin();
        for (const Image& tile : tiles_) {
            out = std::copy_n(tile.row(next_row_).begin(), tile.size().x, out);
        }
        ++next_row_;
    }

private:
    void list_files() {
        std::error_code error;
        std::filesystem::directory_iterator entry(place_.file, error);
        for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
            const std::optional<Point> at = place_in_name(entry->path());
            if (!at) continue;
            const auto [known, is_new] = files_.try_emplace({at->x, at->y}, entry->path());
            if (!is_new) {
                const auto [one, other] = std::minmax(known->second, entry->path());
                throw Error({one}, fmt::format("\"{}\" is also column {}, row {}; remove one",
                                               to_utf8(other.filename()), at->x, at->y));
            }
            grid_ = merged(grid_, Rect{at->x, at->y, 1, 1});
        }
        if (error) throw Error(place_, "cannot read the folder: " + error.message());
        if (!files_.empty()) return;
        throw Error(place_, "the folder has no tiles; name them COLUMN_ROW.png, such as 0_0.png");
    }

    /// `at` counts from the lowest column and row.
    [[nodiscard]] const std::filesystem::path& file_at(Point at) const {
        at = at + grid_.corner();
        const auto found = files_.find({at.x, at.y});
        if (found != files_.end()) return found->second;
        throw Error(place_, fmt::format("there is no tile for column {0}, row {1}; add {0}_{1}.png",
                                        at.x, at.y));
    }

    void load_next_tiles() {
        tiles_.assign(grid_.width, {});
        parallel_for(tiles_.size(), [&](std::size_t column) {
            const Point at{static_cast<int>(column), next_tile_row_};
            const Point rest = size_ - Point{at.x * tile_size_.x, at.y * tile_size_.y};
            const Point wanted{at.x + 1 < grid_.width ? tile_size_.x : rest.x,
                               at.y + 1 < grid_.height ? tile_size_.y : rest.y};
            tiles_[column] = load_image(file_at(at));
            const Point found = tiles_[column].size();
            if (found == wanted) return;
            throw Error({file_at(at)},
                        fmt::format("the tile is {} x {} pixels, but its place needs {} x {}; only "
                                    "the last column and row may differ from the first tile",
                                    found.x, found.y, wanted.x, wanted.y));
        });
        ++next_tile_row_;
        next_row_ = 0;
    }

    Place place_;
    std::map<std::pair<int, int>, std::filesystem::path> files_;
    Rect grid_;
    Point tile_size_;
    Point size_;
    std::vector<Image> tiles_;  // One row of them.
    int next_tile_row_ = 0;
    int next_row_ = 0;  // Within `tiles_`.
};

}  // namespace

std::unique_ptr<RowReader> open_tile_folder(const std::filesystem::path& folder) {
    return std::make_unique<TileFolder>(folder);
}

}  // namespace sw
