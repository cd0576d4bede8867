#pragma once

#include <cstddef>

#include "gfx/device.hpp"

namespace sw {

/// A two-dimensional texture, whose format follows from its use.
class Texture {
public:
    Texture(Device& device, Unit unit) : device_(device), unit_(unit) {}
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] unsigned id() const { return id_; }
    /// Loses the contents.
    void resize(Point size);
    /// `texels` is the area's first texel, and rows lie `row_length` texels apart (0: tightly).
    void upload(Rect area, const void* texels, int row_length = 0);
    /// Writes texels in reading order from the start of `row`.
    void upload_run(int row, const void* texels, std::size_t count);
    void bind() const { device_.bind(unit_, id_); }
    void set_smooth(bool smooth);

private:
    void apply_filter() const;

    Device& device_;
    Unit unit_;
    unsigned id_ = 0;
    Point size_;
    bool smooth_ = false;
};

}  // namespace sw
