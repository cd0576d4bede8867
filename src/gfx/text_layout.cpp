#include "gfx/text_layout.hpp"

#include <cmath>
#include <optional>

#include "core/text.hpp"

namespace sw {
namespace {

constexpr char32_t zero_width_space = 0x200B;

bool ends_line(char32_t code) {
    return code == '\n' || code == '\r' || code == 0x2028 || code == 0x2029;
}

bool is_blank(char32_t code) {
    return code == ' ' || code == '\t' || code == 0x3000 || code == zero_width_space;
}

/// Controls, the soft hyphen, joiners, direction marks, variation selectors and the BOM.
bool is_unseen(char32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xAD ||
           (code >= zero_width_space && code <= 0x200F) || code == 0x2060 ||
           (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
}

/// Of a script that is written without spaces and may break between any two characters.
bool is_cjk(char32_t code) {
    return (code >= 0x2E80 && code < 0xA000) || (code >= 0xAC00 && code < 0xD7B0) ||
           (code >= 0xF900 && code < 0xFB00) || (code >= 0xFF00 && code < 0xFFF0) ||
           (code >= 0x20000 && code < 0x40000);
}

bool may_wrap_between(char32_t before, char32_t after) {
    if (is_blank(before)) return true;
    if (before == '-' || before == U'‐' || before == U'–' || before == U'—') {
        return after != before && (after < '0' || after > '9');
    }
    if (!is_cjk(before) && !is_cjk(after)) return false;
    constexpr std::u32string_view openers = U"([「『（【〈《〔“‘\u00A0";
    constexpr std::u32string_view closers = U")],.:;!?」』）】〉》〕”’、。，．：；！？ー々…\u00A0";
    return openers.find(before) == std::u32string_view::npos &&
           closers.find(after) == std::u32string_view::npos;
}

/// Moves along one line. Measuring and placing both use it, so they cannot disagree.
class LinePen {
public:
    LinePen(Typeface& font, const TextStyle& style) : font_(font), style_(style) {}

    [[nodiscard]] double x() const { return x_; }

    /// Steps over a character, and returns its glyph if it has ink.
    std::optional<PlacedGlyph> step(char32_t code) {
        if (code == '\t') step_to_tab_stop();
        if (is_unseen(code)) return std::nullopt;
        const Glyph glyph = font_.glyph(code);
        if (style_.kerning && last_glyph_ != 0) {
            x_ += font_.kerning(last_glyph_, glyph.index) * style_.size;
        }
        last_glyph_ = glyph.index;
        const PlacedGlyph placed{glyph.index, {x_, 0}};
        const double growth = style_.bold && glyph.advance > 0 ? OutlineFont::bold_growth : 0;
        x_ += (glyph.advance + growth) * style_.size;
        return is_blank(code) ? std::nullopt : std::optional(placed);
    }

private:
    void step_to_tab_stop() {
        constexpr int spaces_per_tab = 8;
        const double stop = spaces_per_tab * font_.glyph(' ').advance * style_.size;
        if (stop > 0) x_ = (std::floor(x_ / stop + 1e-9) + 1) * stop;
        last_glyph_ = 0;
    }

    Typeface& font_;
    const TextStyle& style_;
    double x_ = 0;
    std::uint32_t last_glyph_ = 0;
};

struct TextLine {
    std::string_view text;
    double width = 0;
    int gaps = 0;  ///< The spaces that justifying widens: those between the line's ink.
    bool wrapped = false;
    std::optional<std::string_view> rest;  ///< What follows, unless this is the last line.
};

/// Where text wraps, white space at the end of a line hangs outside it and is not counted.
TextLine first_line(Typeface& font, std::string_view text, const TextStyle& style) {
    const bool wraps = style.wrap && style.box.x > 0;
    const double room = style.box.x + 1e-6;  // So that text fits a box of its own measured width.
    LinePen pen(font, style);
    TextLine line;
    TextLine at_last_break;
    int spaces = 0;
    char32_t before = 0;
    for (std::string_view unread = text; !unread.empty();) {
        const std::string_view from_here = unread;
        const char32_t code = take_code_point(unread);
        if (ends_line(code)) {
            if (code == '\r' && unread.starts_with('\n')) unread.remove_prefix(1);
            line.rest = unread;
            break;
        }
        const double start = pen.x();
        const bool inked = pen.step(code).has_value();
        const bool begun = !line.text.empty();
        if (wraps && inked && begun && pen.x() > start) {
            const bool overflows = pen.x() > room;
            if (may_wrap_between(before, code) || (overflows && !at_last_break.wrapped)) {
                at_last_break = {line.text, line.width, line.gaps, true, from_here};
            }
            if (overflows) return at_last_break;
        }
        if (code == ' ' && begun) ++spaces;
        if (inked || !wraps) line = {text.substr(0, text.size() - unread.size()), pen.x(), spaces};
        before = code;
    }
    return line;
}

/// How much of the spare room goes before the text.
double leading_share(Align align) {
    return align == Align::center ? 0.5 : align == Align::right ? 1 : 0;
}

double leading_share(VerticalAlign align) {
    return align == VerticalAlign::center ? 0.5 : align == VerticalAlign::bottom ? 1 : 0;
}

void place_line(Typeface& font, const TextLine& line, double baseline, const TextStyle& style,
                TextLayout& out) {
    const double spare = style.box.x - line.width;
    const bool stretches = style.align == Align::justify && line.wrapped && line.gaps > 0;
    const double left = spare * leading_share(style.align);
    const double right = stretches ? style.box.x : left + line.width;

    LinePen pen(font, style);
    Vec2 shift{left, baseline};
    bool begun = false;
    for (std::string_view unread = line.text; !unread.empty();) {
        const char32_t code = take_code_point(unread);
        if (const std::optional<PlacedGlyph> placed = pen.step(code)) {
            out.glyphs.push_back({placed->glyph, placed->pen + shift});
            begun = true;
        } else if (code == ' ' && begun && stretches) {
            shift.x += spare / line.gaps;
        }
    }

    const FontMetrics& metrics = font.metrics();
    const auto band = [&](double top_ems, double bottom_ems) {
        return Box{{left, baseline + top_ems * style.size},
                   {right, baseline + bottom_ems * style.size}};
    };
    const auto add_rule = [&](double y) {
        const double half = metrics.rule_thickness / 2;
        if (right > left) out.rules.push_back(band(y - half, y + half));
    };
    if (style.underline) add_rule(metrics.underline_y);
    if (style.strikeout) add_rule(metrics.strikeout_y);
    out.bounds = merged(out.bounds, band(-metrics.ascent, metrics.descent));
}

}  // namespace

void lay_out(Typeface& font, std::string_view utf8, const TextStyle& style, TextLayout& out) {
    out.glyphs.clear();
    out.rules.clear();
    out.bounds = Box::none();
    double baseline = font.metrics().ascent * style.size;
    for (std::optional<std::string_view> rest = utf8; rest;) {
        const TextLine line = first_line(font, *rest, style);
        place_line(font, line, baseline, style, out);
        baseline += font.metrics().line_height * style.size;
        rest = line.rest;
    }

    const Vec2 drop{0, (style.box.y - out.bounds.size().y) * leading_share(style.vertical_align)};
    for (PlacedGlyph& placed : out.glyphs) placed.pen += drop;
    for (Box& rule : out.rules) rule = rule + drop;
    out.bounds = out.bounds + drop;
}

}  // namespace sw
