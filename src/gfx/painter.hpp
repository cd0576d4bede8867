#pragma once

#include <array>
#include <optional>

#include "gfx/draw_list.hpp"
#include "gfx/program.hpp"
#include "gfx/screen_copies.hpp"
#include "gfx/shader_library.hpp"
#include "gfx/targets.hpp"

namespace sw {

/// Turns a finished draw list into draw calls.
class Painter {
public:
    Painter(Device& device, ShaderLibrary& shaders, Targets& targets)
        : device_(device),
          shaders_(shaders),
          targets_(targets),
          stream_(device, Unit::records),
          copies_(device) {}

    /// Compiles the programs, and uploads the atlas.
    void warm_up(Atlas& atlas, const WarmUp& what);
    /// The destination has been entered, which gave `viewport`.
    FrameCounts paint(DrawList& list, const Destination& destination, int viewport);

private:
    using Job = Run::Kind;

    /// Where one field of every sprite of a run lies in the stream.
    struct Field {
        int start = 0;
        int stride = 0;
    };
    struct SpriteFields {
        Field x;
        Field y;
        Field picture;
        Field tint;
        Field axes;
    };

    [[nodiscard]] static Float4 pair_of(Vec2 a, Vec2 b);

    /// Compiles it on first use.
    Program& program(Job job, Program::Finish finish);
    /// The simplest that can draw a run, with the uniforms of a game's shader set.
    Program& program_for(const DrawList& list, const Run& run, bool tinted);
    /// Maps a run's view onto the destination's screen, `nudge` pixels right and down.
    void aim(const DrawList& list, const Run& run, const Destination& destination, int viewport,
             double nudge);
    void set_texture_size(Point size);
    /// False if that is the page of the destination itself.
    bool bind_page(DrawList& list, int page, const Destination& destination);
    void start_stream(const DrawList& list);
    /// Uploads words to fresh rows of the stream, and returns the index of the first.
    int stream(const void* words, std::size_t count);
    template <class Word>
    Field stream_column(std::span<const Word> column) {
        static_assert(sizeof(Word) == 4);
        return {stream(column.data(), column.size()), column.size() > 1 ? 1 : 0};
    }
    void paint_quads(DrawList& list, const Run& run, int first_word);
    void paint_columns(DrawList& list, const Run& run);
    void paint_tiles(const DrawList& list, const Run& run);
    void paint_patches(const DrawList& list, const Run& run, int first_word);
    void paint_sprites(DrawList& list, const Run& run, std::size_t count,
                       const SpriteFields& fields, bool tinted);
    /// Returns the number of draw calls, which is 0 if the driver has no room for the copies.
    int paint_screen(const DrawList& list, const Run& run, const Destination& destination);
    void show_copy(const DrawList& list, const Run& run, Framebuffer& copy,
                   const Destination& destination);

    Device& device_;
    ShaderLibrary& shaders_;
    Targets& targets_;
    std::array<std::array<std::optional<Program>, 3>, run_kind_count> programs_;
    Texture stream_;
    ScreenCopies copies_;
    int next_row_ = 0;
    std::array<Float4, 5> floats_{};
    Float4 clip_to_screen_{};  // A scale and a shift.
    std::array<SpriteFields, DrawList::max_column_sets> column_fields_;
};

}  // namespace sw
