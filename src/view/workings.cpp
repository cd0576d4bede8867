#include "view/workings.hpp"

#include "scrollwork/kit/trigger.hpp"

namespace sw {
namespace {

constexpr Color solid_color = Color::rgb(0xff3860);
constexpr Color one_way_color = Color::rgb(0xffe033);
constexpr Color mesh_color = Color::rgb(0x30d8ff);
constexpr Color body_color = Color::rgb(0x50ff90);

/// A tick on the line's front, in the middle of the part of it that is near the view.
void draw_normal(Canvas& canvas, const Line& line, Color color) {
    const Box view = canvas.visible();
    const double size = length(line.to - line.from);
    const double middle = dot(view.center() - line.from, line.tangent());
    const double reach =
        std::abs(view.size().x * line.normal.y) / 2 + std::abs(view.size().y * line.normal.x) / 2;
    const double along =
        (std::clamp(middle - reach, 0.0, size) + std::clamp(middle + reach, 0.0, size)) / 2;
    const Vec2 foot = line.from + line.tangent() * along;
    canvas.line(foot, foot + line.normal * (10 * canvas.pixel_size()), color, canvas.pixel_size());
}

}  // namespace

void draw_nav_mesh(Canvas& canvas, const NavMesh& mesh) {
    const double pixel = canvas.pixel_size();
    mesh.each_edge(canvas.visible(), [&](NavEdge edge) {
        canvas.line(edge.from, edge.to, mesh_color.faded(edge.wall ? 1 : 0.6),
                    edge.wall ? 2 * pixel : pixel);
    });
}

void draw_ground_line(Canvas& canvas, const Line& line, bool with_normal) {
    const Color color = line.one_way ? one_way_color : solid_color;
    canvas.line(line.from, line.to, color, 2 * canvas.pixel_size());
    if (with_normal) draw_normal(canvas, line, color);
}

void draw_workings(Canvas& canvas, const Stage& stage, double fraction, std::vector<Line>& lines) {
    const Box view = canvas.visible();
    const double pixel = canvas.pixel_size();
    draw_nav_mesh(canvas, stage.mesh());
    stage.ground().lines_in(view, lines);
    for (const Line& line : lines) draw_ground_line(canvas, line, true);
    each_trigger_edge(stage, view, [&canvas, pixel](Entity, Vec2 from, Vec2 to) {
        canvas.line(from, to, trigger_color, 2 * pixel);
    });
    stage.world().each<Body, Placement>([&](const Body& body, const Placement& placement) {
        canvas.outline(body.box(placement.between(fraction)), body_color, pixel);
    });
}

}  // namespace sw
