#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw {

struct Gl;

/// What a texture is for. Each use has a texture unit of its own.
enum class Unit : std::uint8_t {
    colors,   ///< Premultiplied pixels, in the byte order that `Device::blue_first` tells.
    table,    ///< Four 32-bit words a texel: where each picture or tile is.
    records,  ///< One 32-bit word a texel: sprites or cells.
    target,   ///< RGBA pixels to draw into.
};

/// One OpenGL context: its functions, its limits, and the state that it was last given.
class Device {
public:
    Device(void* (*loader)(const char*), int max_texture_size);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] const Gl& gl() const { return *gl_; }
    [[nodiscard]] bool is_es() const { return is_es_; }
    /// Colours are stored as BGRA, which software rasterisers draw about twice as fast.
    [[nodiscard]] bool blue_first() const { return blue_first_; }
    [[nodiscard]] int max_texture_size() const { return max_texture_size_; }
    [[nodiscard]] int max_viewport_size() const { return max_viewport_size_; }

    void bind(Unit unit, unsigned texture);
    /// Binds it, and makes it the one that texture calls change.
    void select(Unit unit, unsigned texture);
    void delete_texture(unsigned texture);
    void use_program(unsigned program);
    void set_blend(BlendMode blend);
    /// Runs the program on four corners for each of `count` quads.
    void draw_quads(int count);

    /// Quads are drawn this many to an instance. One to an instance would leave most of a GPU's
    /// lanes idle, and many more would make Mesa's rasteriser split rectangles into triangles.
    static constexpr int quads_per_instance = 128;

private:
    std::unique_ptr<Gl> gl_;
    bool is_es_ = false;
    bool blue_first_ = false;
    int max_texture_size_ = 0;
    int max_viewport_size_ = 0;
    unsigned vertex_array_ = 0;
    unsigned indices_ = 0;
    std::array<unsigned, 4> bound_{};
    Unit active_ = Unit::colors;
    unsigned program_ = 0;
    BlendMode blend_ = BlendMode::add;
};

}  // namespace sw
