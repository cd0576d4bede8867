#include "scrollwork/animation/sheet.hpp"

#include "python/parts/parts.hpp"

namespace sw::python {
namespace {

using ClipSteps = std::vector<std::tuple<int, int>>;

auto sheet_values(const Sheet& sheet) {
    std::vector<std::tuple<Rect, Point, Point>> frames;
    frames.reserve(sheet.frames.size());
    for (const auto& [area, trim, size] : sheet.frames) frames.emplace_back(area, trim, size);
    std::vector<std::tuple<std::string, ClipSteps, bool>> clips;
    for (const Clip& clip : sheet.clips) {
        ClipSteps steps;
        for (const auto& [frame, milliseconds] : clip.steps)
            steps.emplace_back(frame, milliseconds);
        clips.emplace_back(clip.name, std::move(steps), clip.loops);
    }
    return std::tuple(sheet.image, std::move(frames), std::move(clips));
}

void bind_animation(py::module_& module) {
    using Path = const std::filesystem::path&;
    def(module, "load_sheet", [](Path file) { return sheet_values(load_sheet(file)); });
    def(module, "grid_sheet",
        [](Path image, Point frame_size) { return sheet_values(grid_sheet(image, frame_size)); });
    def(module, "frame_at", [](const ClipSteps& steps, bool loops, Real seconds) {
        Clip clip{.loops = loops};
        for (const auto& [frame, milliseconds] : steps) clip.steps.push_back({frame, milliseconds});
        return clip.frame_at(seconds);
    });
}

const Part animation_part("animation", bind_animation);

}  // namespace
}  // namespace sw::python
