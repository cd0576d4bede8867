#pragma once

#include <cstdint>

namespace sw {

/// A font's vertical measures, in ems.
struct FontMetrics {
    double ascent = 0;       ///< From the baseline up to the top of a line.
    double descent = 0;      ///< From the baseline down to the bottom of a line.
    double line_height = 0;  ///< From one baseline to the next.
    double underline_y = 0;  ///< Of the rule's middle from the baseline, y down.
    double strikeout_y = 0;
    double rule_thickness = 0;
};

struct Glyph {
    std::uint32_t index = 0;  ///< 0 is the font's sign for a character that it lacks.
    double advance = 0;       ///< In ems.
};

/// What laying out text needs to know of a font, be it made of outlines or of pictures.
class Typeface {
public:
    Typeface() = default;
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    virtual ~Typeface() = default;

    [[nodiscard]] virtual const FontMetrics& metrics() const = 0;
    [[nodiscard]] virtual Glyph glyph(char32_t code) = 0;
    /// What to add to the advance between two glyphs, in ems.
    [[nodiscard]] virtual double kerning(std::uint32_t left, std::uint32_t right) = 0;

protected:
    Typeface(Typeface&&) = default;
    Typeface& operator=(Typeface&&) = default;
};

}  // namespace sw
