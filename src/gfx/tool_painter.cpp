#include "gfx/tool_painter.hpp"

#include <array>
#include <string_view>

#include "gfx/gl.hpp"
#include "gfx/link_program.hpp"

namespace sw {
namespace {

constexpr int tool_row_words = 2048;  // The shader knows this number.
constexpr std::size_t tool_corner_words = sizeof(ToolDrawing::Corner) / 4;
static_assert(tool_corner_words == 5, "the shader knows this number");

// Each triangle is a quad whose last corner lies on its third.
constexpr std::string_view tool_vertex_code = R"glsl(
precision highp float;
precision highp int;
uniform highp usampler2D records;
uniform vec4 floats;  // From pixels to clip space, and from a corner's u and v to the texture's.
uniform ivec4 ints;   // The word of the first index, and the number of triangles.
out vec2 uv;
out vec4 tint;

uint word(int at) { return texelFetch(records, ivec2(at & 2047, at >> 11), 0).r; }
vec2 pair(int at) { return uintBitsToFloat(uvec2(word(at), word(at + 1))); }

void main() {
    int triangle = gl_InstanceID * QUADS_PER_INSTANCE + (gl_VertexID >> 2);
    int index = triangle < ints.y ? 3 * triangle + min(gl_VertexID & 3, 2) : 0;
    int corner = 5 * int(word(ints.x + index));
    uv = pair(corner + 2) * floats.zw;
    tint = vec4(uvec4(word(corner + 4)) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    tint.rgb *= tint.a;
    gl_Position = vec4(pair(corner) * floats.xy + vec2(-1.0, 1.0), 0.0, 1.0);
}
)glsl";

constexpr std::string_view tool_fragment_code = R"glsl(
precision highp float;
uniform sampler2D colors;
in vec2 uv;
in vec4 tint;
out vec4 color;

void main() { color = texture(colors, uv) * tint; }
)glsl";

int tool_rows(std::size_t words) {
    return static_cast<int>((words + tool_row_words - 1) / tool_row_words);
}

}  // namespace

ToolPainter::ToolPainter(Atlas& atlas)
    : atlas_(atlas),
      device_(atlas.device()),
      sheet_(device_, Unit::colors),
      records_(device_, Unit::records),
      program_(link_program(device_, tool_vertex_code, tool_fragment_code)),
      floats_(device_.gl().GetUniformLocation(program_, "floats")),
      ints_(device_.gl().GetUniformLocation(program_, "ints")) {}

ToolPainter::~ToolPainter() {
    device_.use_program(0);
    device_.gl().DeleteProgram(program_);
}

void ToolPainter::set_sheet(Point size, std::span<const std::uint8_t> alphas) {
    std::vector<Color> texels;
    texels.reserve(alphas.size());
    for (const std::uint8_t alpha : alphas) texels.push_back({alpha, alpha, alpha, alpha});
    sheet_.resize(size);
    sheet_.set_smooth(true);
    sheet_.upload({0, 0, size.x, size.y}, texels.data());
}

int ToolPainter::upload(const ToolDrawing& drawing) {
    const std::size_t corner_words = drawing.corners.size() * tool_corner_words;
    const int index_row = tool_rows(corner_words);
    const int rows = index_row + tool_rows(drawing.indices.size());
    if (rows > records_.size().y) records_.resize({tool_row_words, rows + rows / 4});
    records_.upload_run(0, drawing.corners.data(), corner_words);
    records_.upload_run(index_row, drawing.indices.data(), drawing.indices.size());
    return index_row * tool_row_words;
}

void ToolPainter::paint(const ToolDrawing& drawing, Point window_pixels) {
    if (drawing.indices.empty()) return;
    const Gl& gl = device_.gl();
    const int first_index = upload(drawing);
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl.Viewport(0, 0, window_pixels.x, window_pixels.y);
    gl.Enable(GL_SCISSOR_TEST);
    device_.set_blend(BlendMode::normal);
    device_.use_program(program_);
    records_.bind();
    for (const ToolDrawing::Batch& batch : drawing.batches) {
        const Rect clip = intersection(batch.clip, {0, 0, window_pixels.x, window_pixels.y});
        if (clip.empty() || batch.count < 3 || batch.page >= atlas_.page_count()) continue;
        Point span{1, 1};
        if (batch.page == ToolDrawing::Batch::sheet) {
            sheet_.bind();
        } else {
            atlas_.page(batch.page).bind(batch.smooth);
            span = atlas_.page(batch.page).size();
        }
        const auto over = [](float value, int side) { return value / static_cast<float>(side); };
        const std::array floats{over(2, window_pixels.x), over(-2, window_pixels.y),
                                over(1, span.x), over(1, span.y)};
        const std::array ints{first_index + batch.first, batch.count / 3, 0, 0};
        gl.Uniform4fv(floats_, 1, floats.data());
        gl.Uniform4iv(ints_, 1, ints.data());
        gl.Scissor(clip.x, window_pixels.y - clip.bottom(), clip.width, clip.height);
        device_.draw_quads(batch.count / 3);
    }
    gl.Disable(GL_SCISSOR_TEST);
}

}  // namespace sw
