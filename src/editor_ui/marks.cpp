#include "editor_ui/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "scrollwork/level/outline.hpp"

namespace sw::editor_ui {
namespace {

constexpr Color mark_rim = Color::rgb(0x0b0d12, 150);

}  // namespace

void mark_path(const Desk& desk, std::span<const Vec2> points, bool closed, Color color) {
    const Transform to_screen = desk.draft->view.to_screen();
    std::vector<ImVec2> shown;
    shown.reserve(points.size());
    for (const Vec2 point : points) {
        shown.push_back(to_im(to_vec(floor_to_point(to_screen(point) + Vec2{0.5, 0.5}))));
    }
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    if (shown.size() == 1) {
        list.AddCircle(shown[0], px(7), packed(color), 0, px(1.5));
        return;
    }
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
    const int count = static_cast<int>(shown.size());
    list.AddPolyline(shown.data(), count, packed(mark_rim.faded(color.a / 255.0)), flags, px(4));
    list.AddPolyline(shown.data(), count, packed(color), flags, px(2));
}

void mark_box(const Desk& desk, Box box, Color color) {
    const Box shown = desk.draft->view.to_screen()(box);
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_im(shown.min), to_im(shown.max),
                                                  packed(color.faded(0.16)));
    const std::array<Vec2, 4> corners{
        {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
    mark_path(desk, corners, true, color);
}

void mark_object(const Desk& desk, ObjectId id, Color color) {
    const bool closed = desk.document().object(id).shape != Shape::polyline;
    for (const std::vector<Vec2>& path : editor::outline_of(desk.document(), id, desk.eye())) {
        mark_path(desk, path, closed, color);
    }
}

void mark_handle(const Desk& desk, Vec2 at, bool lit, bool round) {
    const Vec2 middle = to_vec(floor_to_point(desk.draft->view.to_screen()(at)));
    const Box box = Box::around(middle, Vec2{2, 2} * px(lit ? 5 : 4));
    const float rounding = round ? px(5) : px(1);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(to_im(box.min), to_im(box.max), packed(lit ? ink::caution : Color{}),
                       rounding);
    list.AddRect(to_im(box.min), to_im(box.max), packed(ink::chosen), rounding);
}

void mark_words(Vec2 screen, const std::string& words, Color color) {
    const Vec2 size = from_im(ImGui::CalcTextSize(words.c_str()));
    const Vec2 corner = to_vec(floor_to_point(screen - Vec2{size.x / 2, size.y + px(2)}));
    const Box plate = Box::at(corner, size).grown({px(4), px(1)});
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(to_im(plate.min), to_im(plate.max), packed(mark_rim), px(3));
    list.AddText(to_im(corner), packed(color), words.c_str());
}

void mark_measure(const Pointer& pointer, const std::string& words) {
    mark_words(pointer.screen + Vec2{px(24), px(44)}, words);
}

bool is_at(const Desk& desk, const Pointer& pointer, Vec2 at) {
    return length(desk.draft->view.to_screen()(at) - pointer.screen) <= px(7);
}

Vec2 snap(const Desk& desk, const Pointer& pointer, Vec2 at) {
    if (desk.habits.snaps == pointer.ctrl) return {std::round(at.x), std::round(at.y)};
    const LayerId layer = desk.draft->layer;
    const Vec2 shift =
        layer != 0 ? editor::layer_shift(desk.document(), layer, desk.eye()) : Vec2{};
    return editor::snapped(desk.level().grid, at - shift, desk.habits.snap_parts) + shift;
}

Vec2 snap_feet(const Desk& desk, const Pointer& pointer, const Object& object, Vec2 feet,
               double width) {
    const double cell = static_cast<double>(desk.level().grid.tile_size.x) / desk.habits.snap_parts;
    const bool fills_cells = desk.habits.snaps != pointer.ctrl && width > 0 &&
                             desk.level().grid.orientation == Orientation::orthogonal;
    const Vec2 half{(fills_cells ? std::max(1.0, std::round(width / cell)) * cell : width) / 2, 0};
    Vec2 snapped = snap(desk, pointer, feet - half) + half;
    snapped.y = floor_near(desk, pointer, object, {snapped.x, feet.y}).value_or(snapped.y);
    return snapped;
}

std::optional<double> floor_near(const Desk& desk, const Pointer& pointer, const Object& object,
                                 Vec2 at) {
    const bool stands =
        object.shape == Shape::tile || desk.rules().find_prefab(object.class_name) != nullptr;
    const bool is_in_play = desk.draft->layer != 0 &&
                            desk.document().flat(desk.draft->layer).look.parallax == Vec2{1, 1};
    if (desk.habits.snaps == pointer.ctrl || !stands || !is_in_play ||
        desk.level().grid.orientation != Orientation::orthogonal) {
        return std::nullopt;
    }
    double reach = 0.6 * desk.level().grid.tile_size.y;
    std::optional<double> nearest;
    desk.draft->floors.for_each_line(Box{at, at}.grown({1, reach}), [&](const Line& line) {
        if (line.normal.y > -0.5) return;
        const double along = (at.x - line.from.x) / (line.to.x - line.from.x);
        const double y = lerp(line.from, line.to, along).y;
        if (along < 0 || along > 1 || std::abs(y - at.y) > reach) return;
        reach = std::abs(y - at.y);
        nearest = y;
    });
    return nearest;
}

}  // namespace sw::editor_ui
