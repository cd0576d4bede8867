#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "gfx/texture.hpp"

namespace sw {

/// An array that shaders can read. Only the rows that changed are uploaded.
template <class Entry>
class Table {
public:
    /// Entries in a row of the texture. The shaders know this number.
    static constexpr int row_entries = 256;

    explicit Table(Device& device) : texture_(device, Unit::table) {}

    void resize(std::size_t count) {
        entries_.resize((count + row_entries - 1) / row_entries * row_entries);
    }

    void set(std::size_t index, const Entry& entry) {
        entries_[index] = entry;
        changed_ = merged(changed_, Rect{0, static_cast<int>(index / row_entries), 1, 1});
    }

    /// Brings the texture up to date, and binds it.
    void bind() {
        const int rows = static_cast<int>(entries_.size() / row_entries);
        if (rows > texture_.size().y) {
            texture_.resize({row_texels, rows});
            changed_ = {0, 0, 1, rows};
        }
        if (!changed_.empty()) {
            texture_.upload({0, changed_.y, row_texels, changed_.height},
                            &entries_[static_cast<std::size_t>(changed_.y) * row_entries]);
            changed_ = {};
        }
        texture_.bind();
    }

private:
    static_assert(sizeof(Entry) % 16 == 0, "an entry is a whole number of texels");
    static constexpr int row_texels = row_entries * static_cast<int>(sizeof(Entry) / 16);

    Texture texture_;
    std::vector<Entry> entries_;
    Rect changed_;
};

}  // namespace sw
