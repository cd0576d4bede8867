// A baked picture read like any other image, and any large image read without holding it.
#include <cstring>

#include "image/bake.hpp"
#include "image/limits.hpp"
#include "image/tile_store.hpp"

namespace sw {
namespace {

class BytesInMemory final : public ByteStore {
public:
    explicit BytesInMemory(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] bool read(std::uint64_t offset, std::span<char> into) noexcept override {
        if (offset > bytes_.size() || into.size() > bytes_.size() - offset) return false;
        std::memcpy(into.data(), bytes_.data() + offset, into.size());
        return true;
    }

private:
    std::string_view bytes_;
};

TileStore open_tiles(ByteSource& source) {
    if (source.is_file()) return {open_byte_store(source.place().file), source.place()};
    return {std::make_unique<BytesInMemory>(source.peek()), source.place()};
}

class BakedReader final : public RowReader {
public:
    explicit BakedReader(ByteSource& source) : store_(open_tiles(source)) {}

    [[nodiscard]] Point size() const override { return store_.pyramid().size(); }

    void read_row(std::span<Color> row) override {
        const int y = next_row_++;
        if (y % baked_tile_side == 0) {
            pieces_.clear();
            // In pieces, since a baked picture can be wider than an `Image`.
            for (int x = 0; x < size().x; x += max_image_side) {
                const int width = std::min(max_image_side, size().x - x);
                pieces_.push_back(store_.read({x, y, width, baked_tile_side}, 0));
            }
        }
        auto out = row.begin();
        for (const Image& piece : pieces_) {
            out = std::copy_n(piece.row(y % baked_tile_side).begin(), piece.size().x, out);
        }
    }

private:
    TileStore store_;
    std::vector<Image> pieces_;
    int next_row_ = 0;
};

}  // namespace

std::unique_ptr<RowReader> open_baked(ByteSource& source) {
    return std::make_unique<BakedReader>(source);
}

bool is_baked(ByteSource& source) {
    return source.peek().starts_with(baked_signature.substr(0, 4));
}

Point measure_large_image(ByteSource source) {
    const Point size = open_rows(source)->size();
    check_baked_size(size, source.place());
    return size;
}

void verify_large_image(ByteSource source) {
    if (is_baked(source)) return open_tiles(source).verify();
    const std::unique_ptr<RowReader> rows = open_rows(source);
    check_baked_size(rows->size(), source.place());
    std::vector<Color> row(rows->size().x);
    for (int y = 0; y < rows->size().y; ++y) rows->read_row(row);
}

}  // namespace sw
