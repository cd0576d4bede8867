#include "gfx/shaders.hpp"

namespace sw::shaders {

// Corners are worked out in small, exactly representable world coordinates, and only then mapped
// to the screen. Neighbours therefore share their corners to the bit, and no seam can open.
constexpr std::string_view vertex = R"glsl(
precision highp float;
precision highp int;
uniform highp usampler2D table;
uniform highp usampler2D records;
uniform vec4 floats[5];
uniform ivec4 ints[5];
#if EFFECTS
#define uv sw_uv
#define tint sw_tint
flat out vec4 sw_stored;   // The sides of the texels that may be read.
flat out vec4 sw_picture;  // The corner and the size of the whole picture, in texels.
flat out vec2 sw_step;     // Texels to one of the picture's pixels.
flat out vec4 sw_flash;
flat out vec2 sw_own;      // The quad's amount, and not 0 if the shader passes it by.
out vec4 sw_place;         // From the view's centre, and in clip space.
#endif
out vec2 uv;
#if TINTED
out vec4 tint;
#else
vec4 tint;
#endif

#define TO_CLIP mat2(floats[0].xy, floats[0].zw)
#define CLIP_CENTER floats[1].xy
#define TEXEL_SIZE floats[1].zw
#define QUAD_COUNT ints[0].x

vec2 unpack(uint word) { return vec2(word & 0xffffu, word >> 16); }

// Returns where the corner is, and sets `uv` (in texels) and `tint`. Clearing `shown` skips a quad.
vec2 place_corner(int quad, vec2 corner, inout bool shown);

void main() {
    int quad = gl_InstanceID * QUADS_PER_INSTANCE + (gl_VertexID >> 2);
    bool shown = quad < QUAD_COUNT;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
#if EFFECTS
    sw_step = vec2(1.0);
    sw_flash = vec4(0.0);
    sw_own = vec2(1.0, 0.0);
#endif
    vec2 position = place_corner(min(quad, QUAD_COUNT - 1), corner, shown);
#if EFFECTS
    sw_stored = (sw_stored + vec4(0.5, 0.5, -0.5, -0.5)) * TEXEL_SIZE.xyxy;
    sw_picture *= TEXEL_SIZE.xyxy;
    sw_step *= TEXEL_SIZE;
    sw_place = vec4(position, TO_CLIP * position);
#endif
    uv *= TEXEL_SIZE;
    gl_Position = vec4(shown ? TO_CLIP * position + CLIP_CENTER : vec2(0.0), 0.0, 1.0);
}
)glsl";

// Each field of a sprite has its own start and stride in `records`, so the same code reads
// interleaved quads, a game's columns, and a value that all share (stride 0).
constexpr std::string_view sprites = R"glsl(
#define PICTURE_COUNT uint(ints[0].y)
#define SNAPS (ints[0].z != 0)
#define X ints[1].xy
#define Y ints[1].zw
#define PICTURE ints[2].xy
#define TINT ints[2].zw
#define AXES ints[3].xy
#define ANCHOR floats[2].xy
#define ORIGIN_FRACTION floats[2].zw
#define ORIGIN floats[3].xy

uint word(ivec2 field, int quad, int skip) {
    int at = field.x + field.y * quad + skip;
    return texelFetch(records, ivec2(at & 2047, at >> 11), 0).r;
}

float number(ivec2 field, int quad, int skip) { return uintBitsToFloat(word(field, quad, skip)); }

vec4 color_in(uint bits) { return vec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }

vec2 stated_corner(int quad, vec2 corner) {
    if (corner == vec2(0.0)) return vec2(number(X, quad, 0), number(Y, quad, 0));
    int skip = 2 * int(corner.y);
    return vec2(number(AXES, quad, skip), number(AXES, quad, skip + 1));
}

vec2 place_corner(int quad, vec2 corner, inout bool shown) {
    uint picture = word(PICTURE, quad, 0);
#if EFFECTS && !UPRIGHT
    if ((picture & 0x40000000u) != 0u) {  // See Quad for these flags.
        sw_flash = color_in(word(TINT, quad + 1, 0));
        sw_own.x = number(AXES, quad + 1, 0);
    }
    sw_own.y = float(picture & 0x20000000u);
    bool mapped = (picture & 0x10000000u) != 0u;
#endif
    if (picture >= 0x80000000u && corner.y > 0.0) corner.x = 0.0;  // A triangle.
    picture &= 0x0fffffffu;
    if (picture >= PICTURE_COUNT) picture = 0u;
    uvec4 entry = texelFetch(table, ivec2(picture & 255u, picture >> 8), 0);
    vec2 inside = corner * unpack(entry.y);
    uv = unpack(entry.x) + inside;
#if EFFECTS
    sw_stored = unpack(entry.x).xyxy + vec4(0.0, 0.0, unpack(entry.y));
    sw_picture = vec4(unpack(entry.x) - unpack(entry.z), unpack(entry.w));
#endif

    tint = color_in(word(TINT, quad, 0));
    tint.rgb *= tint.a;
#if EFFECTS && !UPRIGHT
    if (mapped) {
        uv = unpack(entry.x) + stated_corner(quad + 2, corner) * unpack(entry.y);
        return stated_corner(quad, corner);
    }
#endif

    vec2 position = vec2(number(X, quad, 0), number(Y, quad, 0));
    vec2 pivot = ANCHOR * unpack(entry.w);
    if (SNAPS) {
        position = floor(position + ORIGIN_FRACTION);
        pivot = floor(pivot);
    }
    vec2 local = unpack(entry.z) + inside - pivot;
#if !UPRIGHT
    local = mat2(number(AXES, quad, 0), number(AXES, quad, 1),
                 number(AXES, quad, 2), number(AXES, quad, 3)) * local;
#endif
    return position + ORIGIN + local;
}
)glsl";

// Quads walk the cells in the order in which they must be drawn; see TileWalk.
constexpr std::string_view tiles = R"glsl(
#define COLUMNS ints[0].y
#define PAGE uint(ints[0].z)
#define HEXAGONAL (ints[0].w != 0)
#define FIRST_CELL ints[1].xy
#define CELL_ACROSS ints[1].zw
#define CELL_DOWN ints[2].xy
#define CELL_DOWN_TWO ints[2].zw
#define LOW_CELL ints[3].xy
#define HIGH_CELL ints[3].zw
#define RING_MASK ints[4].xy
#define FIRST floats[2].xy
#define ACROSS floats[2].zw
#define DOWN floats[3].xy
#define DOWN_TWO floats[3].zw
#define LAYER_TINT floats[4]
const vec2 SIXTH_TURN = vec2(0.5, 0.8660254);

vec2 place_corner(int quad, vec2 corner, inout bool shown) {
    int row = int((float(quad) + 0.5) / float(COLUMNS));
    row += int(quad >= (row + 1) * COLUMNS) - int(quad < row * COLUMNS);
    int column = quad - row * COLUMNS;
    ivec2 cell = FIRST_CELL + column * CELL_ACROSS + (row & 1) * CELL_DOWN +
                 (row >> 1) * CELL_DOWN_TWO;
    vec2 origin = float(column) * ACROSS + float(row & 1) * DOWN + float(row >> 1) * DOWN_TWO;
    bool held = cell.x >= LOW_CELL.x && cell.y >= LOW_CELL.y &&
                cell.x < HIGH_CELL.x && cell.y < HIGH_CELL.y;
    uint bits = held ? texelFetch(records, cell & RING_MASK, 0).r : 0u;

    ivec2 at = ivec2((bits & 255u) * 3u, (bits & 0x0fffffffu) >> 8);
    uvec4 source = texelFetch(table, at, 0);
    vec4 box = uintBitsToFloat(texelFetch(table, at + ivec2(1, 0), 0));
    vec2 center = uintBitsToFloat(texelFetch(table, at + ivec2(2, 0), 0).xy);
    shown = shown && source.y != 0u && source.z == PAGE;
    uv = unpack(source.x) + corner * unpack(source.y);
    tint = LAYER_TINT;
#if EFFECTS
    sw_picture = vec4(unpack(source.x), unpack(source.y));
    sw_stored = sw_picture + vec4(0.0, 0.0, sw_picture.xy);
#endif

    vec2 local = vec2(corner.x > 0.0 ? box.z : box.x, corner.y > 0.0 ? box.w : box.y);
    if (!HEXAGONAL && (bits & 0x20000000u) != 0u) {
        local = local.yx;
        center += uintBitsToFloat(source.w);
    }
    if ((bits & 0x80000000u) != 0u) local.x = -local.x;
    if ((bits & 0x40000000u) != 0u) local.y = -local.y;
    if (HEXAGONAL) {
        vec2 turn = (bits & 0x20000000u) != 0u ? SIXTH_TURN : vec2(1.0, 0.0);
        vec2 further = vec2(turn.y > 0.0 ? -1.0 : -0.5, SIXTH_TURN.y - turn.y);
        if ((bits & 0x10000000u) != 0u) turn = further;
        local = mat2(turn, -turn.y, turn.x) * local;
    }
    return FIRST + (origin + center + local);
}
)glsl";

// A corner picks its sides from a record of eight numbers; see Patch.
constexpr std::string_view patches = R"glsl(
#define FIRST_WORD ints[0].y
#define AXES mat2(floats[2].xy, floats[2].zw)
#define ORIGIN floats[3].xy
#define PATCH_TINT floats[4]

vec2 sides(ivec2 at) {
    return uintBitsToFloat(uvec2(texelFetch(records, ivec2(at.x & 2047, at.x >> 11), 0).r,
                                 texelFetch(records, ivec2(at.y & 2047, at.y >> 11), 0).r));
}

vec2 place_corner(int quad, vec2 corner, inout bool shown) {
    ivec2 at = FIRST_WORD + 8 * quad + 2 * ivec2(corner) + ivec2(0, 1);
    uv = sides(at + 4);
    tint = PATCH_TINT;
#if EFFECTS
    ivec2 first = FIRST_WORD + 8 * quad + ivec2(4, 5);
    sw_stored = vec4(sides(first), sides(first + 2));
    sw_picture = sw_stored - vec4(0.0, 0.0, sw_stored.xy);
#endif
    return ORIGIN + AXES * sides(at);
}
)glsl";

// Mesa's software rasteriser runs a bare texture read on 8-bit integers, unless the sampler's
// precision adds conversions. Mesa 22 gets a tint wrong that way, which the clamp keeps it from.
constexpr std::string_view fragment = R"glsl(
precision highp float;
uniform highp sampler2D colors;
in vec2 uv;
out vec4 color;
#if TINTED
in vec4 tint;
void main() { color = texture(colors, uv) * clamp(tint, 0.0, 1.0); }
#else
void main() { color = texture(colors, uv); }
#endif
)glsl";

}  // namespace sw::shaders
