#pragma once

#include <array>
#include <optional>

#include "gfx/draw_list.hpp"
#include "gfx/program.hpp"

namespace sw {

/// Turns a finished draw list into draw calls.
class Painter {
public:
    explicit Painter(Device& device) : device_(device), stream_(device, Unit::records) {}

    /// Compiles the programs, and uploads the atlas.
    void warm_up(Atlas& atlas, const WarmUp& what);
    /// `viewport` is the side of the square viewport, which is centred on the list's screen.
    FrameCounts paint(DrawList& list, int viewport);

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

    /// Compiles it on first use.
    Program& program(Job job, bool tinted);
    void start_stream(const DrawList& list);
    /// Uploads words to fresh rows of the stream, and returns the index of the first.
    int stream(const void* words, std::size_t count);
    template <class Word>
    Field stream_column(std::span<const Word> column) {
        static_assert(sizeof(Word) == 4);
        return {stream(column.data(), column.size()), column.size() > 1 ? 1 : 0};
    }
    void paint_quads(DrawList& list, const Run& run, int first_word);
    void paint_columns(DrawList& list, const ColumnSet& set, const SpriteFields& fields);
    void paint_tiles(const TileDraw& tiles, int page);
    void paint_patches(const PatchDraw& draw, int first_word, bool smooth);
    void paint_sprites(DrawList& list, std::size_t count, const SpriteFields& fields, bool tinted,
                       Job job);

    Device& device_;
    std::array<std::optional<Program>, 8> programs_;
    Texture stream_;
    int next_row_ = 0;
    std::array<Float4, 5> floats_{};
    std::array<SpriteFields, DrawList::max_column_sets> column_fields_;
};

}  // namespace sw
