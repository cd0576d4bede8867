#include <exception>

#include "python/parts/art.hpp"

SW_PYTHON_ENUM(sw::VerticalAlign, "top", "center", "bottom");

namespace sw::python {
namespace {

/// What decides where the letters of a text lie.
using TextShape = std::tuple<Font, Real, Align, VerticalAlign, Vec2, bool, bool, bool>;

TextStyle text_style(const TextShape& shape) {
    const auto& [font, size, align, vertical_align, box, wrap, bold, kerning] = shape;
    return {.font = font,
            .size = within(size, 0, 1e6, "the size of text"),
            .align = align,
            .vertical_align = vertical_align,
            .box = box,
            .wrap = wrap,
            .bold = bold,
            .kerning = kerning};
}

float shader_amount(double amount) {
    return static_cast<float>(std::clamp(amount, -1e30, 1e30));
}

void set_canvas_view(Canvas& canvas, Vec2 x_axis, Vec2 y_axis, Vec2 origin) {
    within(std::abs(cross(x_axis, y_axis)), 1e-12, 1e12, "the area that a view gives a pixel");
    canvas.set_view({x_axis, y_axis, origin});
}

void draw_into_target(Canvas& canvas, Picture target, const AnyFunction& draw,
                      std::optional<Color> clear) {
    bool opened = false;
    std::exception_ptr thrown;  // The target must be closed whatever happens.
    canvas.draw_into({target}, clear, [&](Canvas& inner) {
        opened = true;
        const Loan loan("a target's canvas can be used only by the function that it is given to");
        try {
            draw.object(loan.lend(inner));
        } catch (...) {
            thrown = std::current_exception();
        }
    });
    if (thrown) std::rethrow_exception(thrown);
    if (!opened) throw Error("draw_into needs a picture from Renderer.target, and one at a time");
}

void bind_canvas_state(py::module_& module) {
    using In = const Canvas&;
    def(module, "size", [](In canvas) { return canvas.size(); });
    def(module, "visible", [](In canvas) { return canvas.visible(); });
    def(module, "pixel_size", [](In canvas) { return canvas.pixel_size(); });
    def(module, "view", [](In canvas) {
        const auto [x_axis, y_axis, origin] = canvas.view();
        return std::tuple(x_axis, y_axis, origin);
    });
    def(module, "set_view", set_canvas_view);
    def(module, "layer", [](In canvas) { return canvas.layer().number; });
    def(module, "set_layer",
        [](Canvas& canvas, int number, bool sorted, BlendMode blend, Shader shader, Real amount) {
            canvas.set_layer({number, sorted, blend, shader, shader_amount(amount)});
        });
}

void bind_canvas_shapes(py::module_& module) {
    def(module, "lines",
        [](Canvas& canvas, const std::vector<Vec2>& points, bool closed, Color color, Real width) {
            canvas.lines(points, color, width, closed);
        });
    def(module, "outline", [](Canvas& canvas, Box box, Color color, Real width) {
        canvas.outline(box, color, width);
    });
    def(module, "outline_circle",
        [](Canvas& canvas, Vec2 center, Real radius, Color color, Real width) {
            canvas.outline_circle(center, radius, color, width);
        });
    def(module, "fill", [](Canvas& canvas, Box box, Color color) { canvas.fill(box, color); });
    def(module, "fill_circle", [](Canvas& canvas, Vec2 center, Real radius, Color color) {
        canvas.fill_circle(center, radius, color);
    });
    def(module, "fill_triangle", [](Canvas& canvas, Vec2 a, Vec2 b, Vec2 c, Color color) {
        canvas.fill_triangle(a, b, c, color);
    });
}

void bind_canvas_effects(py::module_& module) {
    using Words = const std::string&;
    using Own = const Loaded<Shader>&;
    def(module, "shade_screen",
        [](Canvas& canvas, Own shader, Real amount, Real grain, BlendMode blend) {
            canvas.shade_screen({shader.get(), shader_amount(amount), grain, blend});
        });
    def(module, "set_float", [](Canvas& canvas, Own shader, Words name, Real value) {
        return canvas.set_uniform(shader.get(), name, value);
    });
    def(module, "set_vec2", [](Canvas& canvas, Own shader, Words name, Vec2 value) {
        return canvas.set_uniform(shader.get(), name, value);
    });
    def(module, "set_color", [](Canvas& canvas, Own shader, Words name, Color value) {
        return canvas.set_uniform(shader.get(), name, value);
    });
    def(module, "set_time", [](Canvas& canvas, Real seconds) { canvas.set_time(seconds); });
    def(module, "draw_into", draw_into_target);
}

void bind_canvas(py::module_& module) {
    declare<Canvas>(module);
    bind_canvas_state(module);
    bind_canvas_shapes(module);
    bind_canvas_effects(module);
    def(module, "draw",
        [](Canvas& canvas, const LoadedPicture& picture, Vec2 position, Vec2 anchor, Vec2 scale,
           Real rotation, Color tint, Color flash, Shader shader, Real amount) {
            canvas.draw(Sprite{*picture.get(), position, anchor, scale, rotation, tint, flash,
                               shader, shader_amount(amount)});
        });
    def(module, "text",
        [](Canvas& canvas, const std::string& words, const TextShape& shape, Vec2 position,
           Color color, bool italic, bool underline, bool strikeout, Real rotation) {
            TextStyle style = text_style(shape);
            std::tie(style.color, style.italic, style.underline, style.strikeout) =
                std::tie(color, italic, underline, strikeout);
            canvas.text(words, position, style, rotation);
        });
    def(module, "measure", [](Canvas& canvas, const std::string& words, const TextShape& shape) {
        return canvas.measure(words, text_style(shape));
    });
}

const Part canvas_part("gfx", bind_canvas);

}  // namespace
}  // namespace sw::python
