#include "ui/widget_painter.hpp"

namespace sw::ui {
namespace {

constexpr double disabled_opacity = 0.55;

class WidgetPainter {
public:
    WidgetPainter(Canvas& canvas, const Tree& tree, const Skin::Art& art, std::uint32_t index)
        : canvas_(canvas),
          tree_(tree),
          art_(art),
          colors_(art.theme.colors),
          index_(index),
          node_(tree[index]),
          box_(tree.inside(index)),
          enabled_(tree.is_enabled(index)) {
        for (std::uint32_t at = index; at != 0; at = tree[at].parent()) {
            if (tree[at].is_control() && control_ == 0) control_ = at;
            backed_ = backed_ || tree[at].is_control() || tree[at].settings.framed;
        }
        lit_ = control_ != 0 && (control_ == tree.focus || tree[control_].selected);
        if (control_ != 0 && control_ == tree.held && tree[control_].kind == Kind::button) {
            sink_ = {0, hairline()};
        }
    }

    void paint() const {
        if (node_.settings.framed && !node_.is_control()) panel();
        switch (node_.kind) {
            case Kind::group:
            case Kind::row:
            case Kind::column: return;
            case Kind::list: return scroll_bar();
            case Kind::label: return label();
            case Kind::bar: return gauge(box_, node_.settings.color.value_or(colors_.accent));
            case Kind::image: return image();
            case Kind::button: return button();
            case Kind::slider: return slider();
            case Kind::map: return canvas_.fill(box_, colors_.track);
        }
    }

private:
    [[nodiscard]] double hairline() const { return std::max(1.0, std::round(tree_.em() / 14)); }

    void slices(const Slices& slices, Box box, Color plain, double opacity = 1) const {
        slices.draw(canvas_, box, (slices.is_painted ? Color{} : plain).faded(opacity));
    }

    void panel() const {
        const Box box = tree_.box(index_);
        const double em = tree_.em();
        art_.panel_shadow.draw(canvas_, box.grown(Vec2{0.7, 0.7} * em) + Vec2{0, 0.25 * em},
                               colors_.shadow.faded(0.6));
        slices(art_.panel, box, colors_.panel);
        art_.panel_rim.draw(canvas_, box, colors_.text.faded(0.16));
    }

    [[nodiscard]] Color text_color() const {
        if (!enabled_) return colors_.faint.faded(0.8);
        if (lit_) return colors_.focus_text;
        if (node_.settings.color) return *node_.settings.color;
        if (node_.settings.text_size == TextSize::normal) return colors_.text;
        return node_.settings.text_size == TextSize::small ? colors_.faint : colors_.accent;
    }

    void words(Box box, Align align, bool shrinks) const {
        if (node_.text.empty()) return;
        const bool is_heading = node_.settings.text_size >= TextSize::heading;
        TextStyle style{.font = is_heading ? art_.heading_font : art_.font,
                        .size = tree_.em(node_.settings.text_size),
                        .color = text_color(),
                        .align = node_.settings.align.value_or(align),
                        .vertical_align = VerticalAlign::center,
                        .box = box.size(),
                        .wrap = node_.settings.wrap};
        style.bold = is_heading && style.font == Font{};
        if (shrinks && !style.wrap) {
            const double width = canvas_.measure(node_.text, style).size().x;
            if (width > box.size().x) style.size *= std::max(box.size().x, 1.0) / width;
        }
        if (!backed_) {
            TextStyle shadow = style;
            shadow.color = colors_.shadow.faded(style.color.a / 255.0);
            const double drop = std::max(art_.pixel_art ? 1 : 0.6, style.size / 18);
            canvas_.text(node_.text, box.min + Vec2{drop, drop}, shadow);
        }
        canvas_.text(node_.text, box.min + sink_, style);
    }

    void label() const {
        constexpr std::array aligns{Align::left, Align::center, Align::right};
        const bool is_bounded =
            node_.settings.size.x > 0 || (tree_[node_.parent()].kind == Kind::column &&
                                          tree_[node_.parent()].settings.size.x > 0);
        // On a plain button it stands clear of the lip, as the button's own text does.
        const Vec2 lift{0, control_ != 0 && !art_.button.is_painted ? -hairline() : 0};
        words(box_ + lift, aligns[static_cast<std::size_t>(node_.settings.anchor) % 3], is_bounded);
    }

    void gauge(Box box, Color color) const {
        slices(art_.bar, box, colors_.track);
        const double thickness = std::min(box.size().x, box.size().y);
        const double rim = art_.bar_fill.is_painted || thickness < 4 ? 0 : hairline();
        Box full = box.grown({-rim, -rim});
        const bool upright = box.size().y > box.size().x;
        double filled = node_.value * (upright ? full.size().y : full.size().x);
        if (art_.pixel_art) filled = std::ceil(filled);
        if (upright) {
            full.min.y = full.max.y - filled;
        } else {
            full.max.x = full.min.x + filled;
        }
        art_.bar_fill.draw(canvas_, full, color.faded(enabled_ ? 1 : disabled_opacity));
    }

    void image() const {
        const Vec2 texels = art_.pictures.size(node_.picture);
        if (texels.x * texels.y == 0) return;
        double scale = std::min(box_.size().x / texels.x, box_.size().y / texels.y);
        if (art_.pixel_art && scale > 1) scale = std::floor(scale);
        const Vec2 size = texels * scale;
        stretch(canvas_, node_.picture, Box::at(rounded(box_.center() - size / 2) + sink_, size),
                node_.settings.color.value_or(Color{}.faded(enabled_ ? 1 : disabled_opacity)));
    }

    /// Returns the room for its text.
    [[nodiscard]] Box face() const {
        const Box box = tree_.box(index_);
        const Slices& picture = lit_ ? art_.focus : art_.button;
        slices(picture, box + sink_, lit_ ? colors_.accent : colors_.button,
               enabled_ ? 1 : disabled_opacity);
        const double side = std::min(std::round(0.7 * tree_.em()), box.size().x / 8);
        return {box.min + Vec2{side, 0}, box.max - Vec2{side, picture.is_painted ? 0 : hairline()}};
    }

    void button() const { words(face(), Align::center, true); }

    void slider() const {
        const Box track = tree_.track(index_);
        const double em = tree_.em();
        Box room = face();
        room.max.x = track.min.x - 0.6 * em;
        words(room, Align::left, true);
        const bool on_accent = lit_ && !art_.focus.is_painted;
        gauge(track, on_accent ? colors_.text : node_.settings.color.value_or(colors_.accent));
        const Vec2 size = rounded({0.6 * em, track.size().y + 2 * std::round(0.25 * em)});
        const Vec2 center{track.min.x + track.size().x * node_.value, track.center().y};
        const Box knob = Box::at(rounded(center - size / 2), size);
        art_.pill.draw(canvas_, knob.grown({hairline(), hairline()}), colors_.track);
        art_.pill.draw(canvas_, knob, enabled_ ? colors_.text : colors_.faint);
    }

    void scroll_bar() const {
        if (node_.children <= node_.shown) return;
        const Box track = tree_.scroll_bar(index_);
        const Vec2 step = (node_.across ? Vec2{1, 0} : Vec2{0, 1}) * track.size() / node_.children;
        const int after = node_.children - node_.shown - node_.first;
        art_.pill.draw(canvas_, track, colors_.track);
        art_.pill.draw(canvas_,
                       {rounded(track.min + step * node_.first), rounded(track.max - step * after)},
                       colors_.faint);
    }

    Canvas& canvas_;
    const Tree& tree_;
    const Skin::Art& art_;
    const ThemeColors& colors_;
    std::uint32_t index_;
    const Node& node_;
    Box box_;
    bool enabled_;
    std::uint32_t control_ = 0;  // The button or slider that it is, or lies on.
    bool backed_ = false;        // It lies on a panel or a control, so its text needs no shadow.
    bool lit_ = false;
    Vec2 sink_;  // Of a button that is held down.
};

}  // namespace

void paint_widget(Canvas& canvas, const Tree& tree, const Skin::Art& art, std::uint32_t index) {
    WidgetPainter(canvas, tree, art, index).paint();
}

}  // namespace sw::ui
