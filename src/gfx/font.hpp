#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include "scrollwork/core/geometry.hpp"

#include "gfx/typeface.hpp"

namespace sw {

/// A glyph as 8-bit coverage.
struct GlyphImage {
    std::span<const std::uint8_t> coverage;  ///< Tight rows, valid until the next `rasterize`.
    Point size;
    Point offset;  ///< Of its top left from the pen on the baseline, y down.
};

/// A TrueType or OpenType font, unhinted, so that text keeps its shape at any zoom. Only loading
/// throws or calls `operator new`. For one thread at a time.
class OutlineFont final : public Typeface {
public:
    /// How much wider a bold glyph is, in ems.
    static constexpr double bold_growth = 1.0 / 24;
    static constexpr int max_pixel_size = 4096;

    /// DejaVu Sans.
    [[nodiscard]] static OutlineFont builtin();
    /// The bytes must outlive it.
    [[nodiscard]] static OutlineFont in_memory(std::span<const unsigned char> bytes);
    explicit OutlineFont(const std::filesystem::path& file);
    OutlineFont(OutlineFont&& other) noexcept;
    OutlineFont& operator=(OutlineFont&& other) noexcept;
    ~OutlineFont() override;

    [[nodiscard]] const FontMetrics& metrics() const override;
    [[nodiscard]] Glyph glyph(char32_t code) override;
    /// From the font's `kern` table.
    [[nodiscard]] double kerning(std::uint32_t left, std::uint32_t right) override;
    /// Bold and italic are made from the plain outline. The image is empty for a blank or damaged
    /// glyph, and for a size that is not from 1 to `max_pixel_size`.
    [[nodiscard]] GlyphImage rasterize(std::uint32_t glyph, int pixel_size, bool bold, bool italic);

private:
    struct State;
    explicit OutlineFont(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sw
