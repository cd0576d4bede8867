// Large pictures for the tests of baking and streaming, and a disk that a test can stall.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <memory>
#include <thread>

#include "scrollwork/core/files.hpp"
#include "scrollwork/image/baked.hpp"

#include "core/chunk_window.hpp"
#include "image/baked_format.hpp"
#include "image/pyramid.hpp"

namespace sw::test {

/// Opaque, and different in every pixel of 4096 x 4096, so that any shift or wrong tile shows.
inline Color painted(int x, int y) {
    return {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y),
            static_cast<std::uint8_t>((x >> 8) * 16 + (y >> 8 & 15)), 255};
}

/// `paint(x, y)` for the pixels of `area`.
template <class Paint>
Image painting(Rect area, Paint paint) {
    Image image(area.size());
    for (int y = 0; y < area.height; ++y) {
        Color* row = image.row(y).data();
        for (int x = 0; x < area.width; ++x) row[x] = paint(area.x + x, area.y + y);
    }
    return image;
}

template <class Paint>
BakeReport bake_painting(Point size, Paint paint, const std::filesystem::path& file,
                         const BakeSettings& settings = {}) {
    const auto paint_row = [&](int y, std::span<Color> row) {
        Color* pixels = row.data();
        for (int x = 0; x < size.x; ++x) pixels[x] = paint(x, y);
    };
    return bake_rows(size, paint_row, file, settings);
}

/// The most by which any channel differs, or 256 if the sizes do.
inline int greatest_difference(const Image& a, const Image& b) {
    if (a.size() != b.size()) return 256;
    const auto* one = reinterpret_cast<const std::uint8_t*>(a.pixels().data());
    const auto* other = reinterpret_cast<const std::uint8_t*>(b.pixels().data());
    int most = 0;
    for (std::size_t i = a.pixels().size_bytes(); i-- > 0;) {
        if (one[i] != other[i]) most = std::max(most, std::abs(one[i] - other[i]));
    }
    return most;
}

inline TileEntry entry_of(const std::filesystem::path& file, PyramidTile tile) {
    const BakedIndex index = read_index(*open_byte_store(file), {file});
    return index.entries[Pyramid(index.size).number(tile)];
}

inline void flip_byte(const std::filesystem::path& file, std::uint64_t offset) {
    std::string bytes = read_file(file);
    bytes.at(offset) ^= 0x55;
    std::ofstream(file, std::ios::binary) << bytes;
}

/// Counts reads, and keeps them waiting while it is stalled.
struct Disk {
    [[nodiscard]] std::unique_ptr<ByteStore> open(const std::filesystem::path& file) {
        return std::make_unique<File>(*this, file);
    }

    std::atomic<int> reads = 0;  ///< That have begun.
    std::atomic<bool> stalled = false;
    std::atomic<bool> ready = true;

private:
    struct File final : ByteStore {
        File(Disk& on, const std::filesystem::path& file)
            : disk(on), bytes(open_byte_store(file)) {}

        bool read(std::uint64_t offset, std::span<char> into) noexcept override {
            ++disk.reads;
            while (disk.stalled) std::this_thread::sleep_for(std::chrono::microseconds(200));
            return bytes->read(offset, into);
        }
        bool is_ready(std::uint64_t /*offset*/, std::size_t /*count*/) noexcept override {
            return disk.ready;
        }

        Disk& disk;
        std::unique_ptr<ByteStore> bytes;
    };
};

/// Repeats `step` until it returns true. False if that takes over a minute.
template <class Step>
bool eventually(Step step) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!step()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return true;
}

}  // namespace sw::test
