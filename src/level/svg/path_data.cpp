#include "level/svg/path_data.hpp"

#include "scrollwork/core/angle.hpp"

#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

Vec2 expect_pair(std::string_view& text) {
    return {expect_number(text), expect_number(text)};
}

/// One digit, which the next number may follow at once.
bool expect_flag(std::string_view& text) {
    const bool set = take_prefix(text, "1");
    if (!set && !take_prefix(text, "0")) unexpected_text(text, "an arc's flag, 0 or 1,");
    skip_separator(text);
    return set;
}

void trace_arc(Pen& pen, std::string_view& text, Vec2 origin) {
    const Vec2 radii{std::abs(expect_number(text)), std::abs(expect_number(text))};
    const double tilt = expect_number(text);
    const bool large = expect_flag(text);
    const bool clockwise = expect_flag(text);
    const Vec2 end = origin + expect_pair(text);
    if (end == pen.at()) return;
    if (radii.x == 0 || radii.y == 0) return pen.line_to(end);

    // Where the ellipse is the unit circle, the chord runs from `-half` to `half`.
    Vec2 half = rotated((end - pen.at()) / 2, -tilt) / radii;
    const double growth = std::max(length(half), 1.0);  // Radii that are too small are enlarged.
    half = half / growth;
    const double reach = length(half);
    if (!(reach > 1e-9)) return pen.line_to(end);
    const double depth = std::sqrt(std::max(0.0, 1 - reach * reach));
    const Vec2 center = Vec2{-half.y, half.x} * ((large == clockwise ? -depth : depth) / reach);
    const double lesser = 2 * angle_of({depth, reach});
    pen.arc({.from_circle = Transform::translation((pen.at() + end) / 2) *
                            Transform::rotation(tilt) * Transform::scaling(radii * growth) *
                            Transform::translation(center),
             .start = angle_of(-half - center),
             .sweep = (large ? 360 - lesser : lesser) * (clockwise ? 1 : -1),
             .end = end});
}

/// The last control point, which a smooth curve of the same degree mirrors.
struct Handle {
    int degree = 0;
    Vec2 point;
};

/// Follows one set of arguments for a command, given in upper case.
Handle trace_command(Pen& pen, std::string_view& text, char command, bool relative, Handle last) {
    const Vec2 from = pen.at();
    const Vec2 origin = relative ? from : Vec2{};
    const auto point = [&] { return origin + expect_pair(text); };
    const auto mirrored = [&](int degree) {
        return last.degree == degree ? 2 * from - last.point : from;
    };
    if (command == 'C' || command == 'S') {
        const Vec2 first = command == 'C' ? point() : mirrored(3);
        const Vec2 second = point();
        pen.curve_to(first, second, point());
        return {3, second};
    }
    if (command == 'Q' || command == 'T') {
        const Vec2 control = command == 'Q' ? point() : mirrored(2);
        const Vec2 end = point();
        pen.curve_to(lerp(from, control, 2.0 / 3), lerp(end, control, 2.0 / 3), end);
        return {2, control};
    }
    switch (command) {
        case 'M': pen.move_to(point()); break;
        case 'L': pen.line_to(point()); break;
        case 'H': pen.line_to({origin.x + expect_number(text), from.y}); break;
        case 'V': pen.line_to({from.x, origin.y + expect_number(text)}); break;
        case 'A': trace_arc(pen, text, origin); break;
        default: pen.close();
    }
    return {};
}

}  // namespace

void trace_path_data(Pen& pen, std::string_view data) {
    constexpr std::string_view commands = "MLHVCSQTAZmlhvcsqtaz";
    take_while(data, is_blank);
    if (data.empty() || data == "none") return;
    if (data.front() != 'M' && data.front() != 'm') unexpected_text(data, "a move, M,");
    char command = 'M';
    bool relative = false;
    for (Handle handle; !data.empty();) {
        if (is_letter(data.front()) || command == 'Z') {
            const std::size_t index = commands.find(data.front());
            if (index == commands.npos) unexpected_text(data, "a command or a finite number");
            command = commands[index % (commands.size() / 2)];
            relative = command != data.front();
            data.remove_prefix(1);
            skip_separator(data);
        }
        handle = trace_command(pen, data, command, relative, handle);
        if (command == 'M') command = 'L';
    }
}

void trace_points(Pen& pen, std::string_view points, bool closed) {
    take_while(points, is_blank);
    if (points.empty()) return;
    pen.move_to(expect_pair(points));
    while (!points.empty()) pen.line_to(expect_pair(points));
    if (closed) pen.close();
}

}  // namespace sw::svg
