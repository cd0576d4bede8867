#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/gfx/display.hpp"

namespace sw {

struct RendererSettings {
    /// Sprites, glyphs and pieces of shapes in one frame. Sprites in columns do not count.
    std::size_t max_quads = 262'144;
    /// Of an atlas page. The driver's own limit applies too.
    int max_texture_size = 16'384;
};

/// What one frame is drawn on.
struct FrameSettings {
    Point pixels;  ///< The size of the window, or of the offscreen picture.
    Display display;
    Color background{0, 0, 0, 255};
    bool offscreen = false;  ///< Draw into a picture with alpha, for `capture`.
    bool clears = true;      ///< Otherwise it is drawn over the frame that has just ended.
};

/// What `Renderer::warm_up` prepares.
struct WarmUp {
    bool tiles = true;
    bool sprites = true;
    bool tints = true;
    bool text = true;
};

/// What the last frame took.
struct FrameCounts {
    int draw_calls = 0;
    std::size_t quads = 0;    ///< Tiles left out.
    std::size_t refused = 0;  ///< Quads for which there was no room.
};

/// Draws frames with OpenGL ES 3.0 or OpenGL 3.3. It must not outlive its window.
class Renderer {
public:
    /// Finds an OpenGL function of the current context by name.
    using Loader = void* (*)(const char*);

    explicit Renderer(Loader loader, const RendererSettings& settings = {});
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    [[nodiscard]] Pictures& pictures();
    /// A TrueType, OpenType or BMFont font. `Font{}` is the built-in one. A file keeps its id
    /// when it is loaded again.
    [[nodiscard]] Font load_font(const std::filesystem::path& file);
    /// A TrueType or OpenType font that is part of the program. Its bytes must last.
    [[nodiscard]] Font add_font(std::span<const unsigned char> bytes);
    /// Compiles a file that defines `vec4 shade(Pixel pixel)`. A file keeps its handle when it is
    /// loaded again, and if that throws, its last good version.
    [[nodiscard]] Shader load_shader(const std::filesystem::path& file);
    /// The target of that name. It starts transparent, and again when its size changes.
    [[nodiscard]] RenderTarget target(std::string_view name, Point size);
    /// Does now what the first use of each would otherwise do during a frame. It needs no level, so
    /// one can be loading on another thread meanwhile.
    void warm_up(const WarmUp& what = {});

    Canvas& begin_frame(const FrameSettings& frame);
    /// Draws all that the canvas collected.
    FrameCounts end_frame();
    /// The frame that just ended. Call it before the window presents that frame.
    [[nodiscard]] Image capture();
    /// Internal: the time so far in the driver's calls that draw, clear, upload or change the
    /// target.
    [[nodiscard]] double driver_seconds() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
