#pragma once

#include <array>
#include <span>
#include <string_view>

#include "gfx/device.hpp"

namespace sw {

using Float4 = std::array<float, 4>;
using Int4 = std::array<int, 4>;

/// A shader program that draws textured quads. All of its settings are two arrays, `floats` and
/// `ints`, so that a draw takes two calls to set up.
class Program {
public:
    /// `corner_code` defines the function `place_corner`; see shaders.cpp.
    Program(Device& device, std::string_view corner_code, bool tinted);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    void draw(int quads, std::span<const Float4> floats, std::span<const Int4> ints);

private:
    Device& device_;
    unsigned id_ = 0;
    int floats_ = -1;
    int ints_ = -1;
};

}  // namespace sw
