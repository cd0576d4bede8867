#include "level/svg/text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/angle.hpp"

#include "level/svg/pen.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

/// Gathers the words of a text. Exporters cut them into spans for kerning as well as for lines, so
/// only a span that moves well up or down starts a line.
class TextGatherer {
public:
    TextGatherer(const Context& context, const Document& document, Styles& styles)
        : context_(context), document_(document), styles_(styles) {}

    void gather(const Element& element, const Style& style) {
        move(element, style);
        const Element* child = element.first_child;
        for (const pugi::xml_node node : element.node.children()) {
            if (node.type() != pugi::node_element) {
                write(node.value(), style);
                continue;
            }
            if (child->tag == Tag::span || child->tag == Tag::a) {
                const Style inner = styles_.of(*child, style, context_.diagonal());
                if (inner.displayed) gather(*child, inner);
            }
            child = child->next;
        }
    }

    std::string words;
    Style first_style;
    Vec2 anchor;

private:
    /// The first of a list of lengths.
    static std::optional<double> leading(const Element& element, const char* name, double whole,
                                         const Style& style) {
        std::string_view list = element[name];
        std::string_view word = take_word(list);
        if (word.empty()) return std::nullopt;
        const std::optional<double> value =
            parse_length(take_until(word, ","), whole, style.font_size);
        if (value) return value;
        throw Error(fmt::format("{} is {}, not a finite length", name, in_quotes(element[name])));
    }

    void move(const Element& element, const Style& style) {
        const std::string_view name = element.node.name();
        if (name == "textPath") move_to_path(element);
        if (name == "flowRoot") move_to_frame(element, style);
        const auto [width, height] = context_.viewport;
        at_ = Vec2{leading(element, "x", width, style).value_or(at_.x),
                   leading(element, "y", height, style).value_or(at_.y)} +
              Vec2{leading(element, "dx", width, style).value_or(0),
                   leading(element, "dy", height, style).value_or(0)};
        if (name == "flowPara" || element["sodipodi:role"] == "line") breaks_line_ = true;
    }

    void move_to_path(const Element& element) {
        const Element* path = document_.find(element.href());
        std::string_view data = path == nullptr ? "" : (*path)["d"];
        take_while(data, [](char c) { return is_blank(c) || is_letter(c); });
        at_.x = take_number(data).value_or(0);
        skip_separator(data);
        at_.y = take_number(data).value_or(0);
    }

    void move_to_frame(const Element& root, const Style& style) {
        const pugi::xml_node frame = root.node.child("flowRegion").child("rect");
        const auto side = [&](const char* name) {
            return parse_length(frame.attribute(name).value(), 0, style.font_size).value_or(0);
        };
        at_ = {side("x"), side("y") + style.font_size};
    }

    void write(std::string_view text, const Style& style) {
        for (;;) {
            if (!take_while(text, is_blank).empty()) spaced_ = true;
            if (text.empty()) return;
            if (words.empty()) {
                first_style = style;
                anchor = at_;
            } else if (breaks_line_ || std::abs(at_.y - baseline_) > 0.7 * style.font_size) {
                words += '\n';
            } else if (spaced_) {
                words += ' ';
            }
            words += take_word(text);
            baseline_ = at_.y;
            spaced_ = breaks_line_ = false;
        }
    }

    const Context& context_;
    const Document& document_;
    Styles& styles_;
    Vec2 at_;
    double baseline_ = 0;
    bool spaced_ = false;
    bool breaks_line_ = false;
};

}  // namespace

std::optional<Object> read_text(const Context& context, const Document& document, Styles& styles) {
    TextGatherer gatherer(context, document, styles);
    gatherer.gather(*context.element, context.style);
    if (gatherer.words.empty()) return std::nullopt;
    const Style& style = gatherer.first_style;
    constexpr int largest_letters = 4096;
    const double size = style.font_size * context.scale();
    return Object{
        .shape = Shape::text,
        .position = checked_point(context.to_world(gatherer.anchor)),
        .rotation = angle_of(context.to_world.x_axis),
        .visible = style.visible,
        .text = {.words = std::move(gatherer.words),
                 .font_family = std::string(style.font_family.substr(0, 256)),
                 .pixel_size = std::clamp(floor_to_int(size + 0.5), 1, largest_letters),
                 .color = style.fill_color().a > 0 ? style.fill_color() : style.stroke_color(),
                 .horizontal = style.anchor,
                 .vertical = ObjectText::Vertical::bottom,
                 .bold = style.bold,
                 .italic = style.italic,
                 .on_baseline = true}};
}

}  // namespace sw::svg
