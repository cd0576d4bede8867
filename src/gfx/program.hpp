#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/device.hpp"
#include "gfx/run_kind.hpp"

namespace sw {

using Float4 = std::array<float, 4>;
using Int4 = std::array<int, 4>;

/// A shader program that draws textured quads. All of its settings are two arrays, `floats` and
/// `ints`, so that a draw takes two calls to set up.
class Program {
public:
    /// What becomes of a texel. Each does all that the one before does.
    enum class Finish : std::uint8_t { plain, tinted, flashing, own };

    struct Uniform {
        std::string name;
        int width = 0;  ///< How many floats it is; 0 if it is anything else.
    };

    /// `own_code` defines the function `shade`; see effect_shaders.cpp.
    Program(Device& device, RunKind kind, Finish finish, std::string_view own_code = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    void draw(int quads, std::span<const Float4> floats, std::span<const Int4> ints);

    // For a game's own code.

    [[nodiscard]] std::vector<Uniform> own_uniforms() const;
    [[nodiscard]] int location(const std::string& name) const;
    void set(int location, int width, const Float4& value);
    /// Sets `sw_frame`.
    void set_frame(const std::array<Float4, 2>& frame);

private:
    Device& device_;
    unsigned id_ = 0;
    int floats_ = -1;
    int ints_ = -1;
    int frame_ = -1;
};

}  // namespace sw
