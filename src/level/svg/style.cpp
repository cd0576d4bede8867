#include "level/svg/style.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "level/svg/colors.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

std::string_view unquoted(std::string_view text) {
    text = trimmed(text);
    const bool quoted = text.size() > 1 && (text.front() == '"' || text.front() == '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// Takes a word of `font-style` or `font-weight`.
void apply_font_word(Style& style, std::string_view word) {
    if (word == "italic" || word == "oblique") style.italic = true;
    if (word == "bold" || word == "bolder") style.bold = true;
    if (const std::optional<double> weight = parse_number(word)) style.bold = *weight >= 600;
}

void apply_font(Style& style, const Stated& stated) {
    const double outer_size = style.font_size;
    const auto set_size = [&](std::string_view text) {
        const std::optional<double> size = parse_length(text, outer_size, outer_size);
        if (size && *size >= 0) style.font_size = *size;
        return size.has_value();
    };
    std::string_view families = stated[Css::font_family];
    // The shorthand is "[STYLE] [WEIGHT] SIZE[/LINE] FAMILIES".
    for (std::string_view rest = stated[Css::font]; !rest.empty();) {
        std::string_view word = take_word(rest);
        apply_font_word(style, word);
        if (parse_number(word) || !set_size(take_until(word, "/"))) continue;
        if (families.empty()) families = rest;
        break;
    }
    set_size(stated[Css::font_size]);
    if (!families.empty() && families != "inherit") {
        style.font_family = unquoted(take_until(families, ","));
    }
    if (stated[Css::font_weight] == "normal") style.bold = false;
    if (stated[Css::font_style] == "normal") style.italic = false;
    apply_font_word(style, stated[Css::font_weight]);
    apply_font_word(style, stated[Css::font_style]);

    const std::string_view anchor = stated[Css::text_anchor];
    if (anchor == "start") style.anchor = ObjectText::Horizontal::left;
    if (anchor == "middle") style.anchor = ObjectText::Horizontal::center;
    if (anchor == "end") style.anchor = ObjectText::Horizontal::right;
}

bool has_stops(const Element& gradient) {
    for (const Element* child = gradient.first_child; child != nullptr; child = child->next) {
        if (child->tag == Tag::stop) return true;
    }
    return false;
}

}  // namespace

Style Styles::of(const Element& element, const Style& outer, double diagonal) {
    const Stated stated = cascade_.stated_for(element);
    const auto is = [&](Css property, std::string_view word) {
        return same_letters(stated[property], word);
    };
    const auto share = [&](Css property, double otherwise) {
        if (stated[property].empty()) return otherwise;
        return parse_share(stated[property]).value_or(otherwise);
    };
    Style style = outer;
    apply_font(style, stated);
    if (!stated[Css::color].empty()) {
        style.color = parse_css_color(stated[Css::color]).value_or(outer.color);
    }
    style.fill = paint_from(stated[Css::fill], outer.fill);
    style.stroke = paint_from(stated[Css::stroke], outer.stroke);
    style.fill_opacity = share(Css::fill_opacity, outer.fill_opacity);
    style.stroke_opacity = share(Css::stroke_opacity, outer.stroke_opacity);
    const std::optional<double> width =
        parse_length(stated[Css::stroke_width], diagonal, style.font_size);
    if (width && *width >= 0) style.stroke_width = *width;
    if (is(Css::fill_rule, "evenodd")) style.even_odd = true;
    if (is(Css::fill_rule, "nonzero")) style.even_odd = false;
    if (is(Css::visibility, "hidden") || is(Css::visibility, "collapse")) style.visible = false;
    if (is(Css::visibility, "visible")) style.visible = true;

    style.displayed = !is(Css::display, "none");
    style.stroke_scales = !is(Css::vector_effect, "non-scaling-stroke");
    style.opacity = share(Css::opacity, 1);
    style.transform = stated[Css::transform];
    style.transform_origin = stated[Css::transform_origin];
    return style;
}

Paint Styles::paint_from(std::string_view text, const Paint& inherited) {
    if (text.empty()) return inherited;
    Paint paint{.is_stated = true};
    if (take_prefix(text, "url(")) {
        const Element* server = document_.find(unquoted(take_until(text, ")")));
        if (server != nullptr && server->tag == Tag::gradient) {
            paint.color = average_of(*server);
        } else if (server != nullptr && server->tag == Tag::pattern) {
            paint.color = parse_css_color(text).value_or(Color::rgb(0x808080, 128));
            paint.pattern = server;
        } else {
            paint.color = parse_css_color(text).value_or(Color::transparent());
        }
    } else if (same_letters(text, "currentColor")) {
        paint.is_current = true;
    } else if (!same_letters(text, "none")) {
        const std::optional<Color> color = parse_css_color(text);
        if (!color) return inherited;
        paint.color = *color;
    }
    return paint;
}

Color Styles::average_of(const Element& gradient, int links_left) {
    const auto [known, is_new] = averages_.emplace(&gradient, Color::transparent());
    if (!is_new) return known->second;
    // Inkscape keeps the stops in one gradient, and the direction in another that links to it.
    if (!has_stops(gradient)) {
        const Element* linked = document_.find(gradient.href());
        if (linked == nullptr || links_left == 0) return Color::transparent();
        return averages_[&gradient] = average_of(*linked, links_left - 1);
    }

    std::vector<std::pair<double, Color>> stops;
    for (const Element* stop = gradient.first_child; stop != nullptr; stop = stop->next) {
        if (stop->tag != Tag::stop) continue;
        const Stated stated = cascade_.stated_for(*stop);
        const Color color = parse_css_color(stated[Css::stop_color]).value_or(Color::rgb(0));
        const double offset = parse_share((*stop)["offset"]).value_or(0);
        stops.emplace_back(stops.empty() ? offset : std::max(offset, stops.back().first),
                           color.faded(parse_share(stated[Css::stop_opacity]).value_or(1)));
    }
    // A stop counts for the stretch between the midpoints to its neighbours, and by its opacity.
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 0;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const auto [offset, color] = stops[i];
        const double from = i == 0 ? 0 : (stops[i - 1].first + offset) / 2;
        const double to = i + 1 == stops.size() ? 1 : (offset + stops[i + 1].first) / 2;
        const double weight = (to - from) * color.a / 255;
        red += color.r * weight / 255;
        green += color.g * weight / 255;
        blue += color.b * weight / 255;
        alpha += weight;
    }
    if (alpha > 0) known->second = color_of_shares(red / alpha, green / alpha, blue / alpha, alpha);
    return known->second;
}

}  // namespace sw::svg
