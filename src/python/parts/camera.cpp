#include "scrollwork/stage/camera.hpp"

#include "python/parts/parts.hpp"

SW_PYTHON_CLASS(sw::Camera, "Camera");

namespace sw::python {
namespace {

void bind_camera_members(py::module_& module) {
    def(module, "center", [](const Camera& camera) { return camera.center; });
    def(module, "set_center", [](Camera& camera, Vec2 center) { camera.center = center; });
    def(module, "zoom", [](const Camera& camera) { return camera.zoom; });
    def(module, "set_zoom", [](Camera& camera, Real zoom) { camera.zoom = checked_zoom(zoom); });
    def(module, "rotation", [](const Camera& camera) { return camera.rotation; });
    def(module, "set_rotation", [](Camera& camera, Real degrees) { camera.rotation = degrees; });
    def(module, "bounds", [](const Camera& camera) {
        return camera.bounds.empty() ? std::nullopt : std::optional(camera.bounds);
    });
    def(module, "set_bounds", [](Camera& camera, std::optional<Box> bounds) {
        camera.bounds = bounds ? finite_box(*bounds) : Box::none();
    });
    def(module, "dead_zone", [](const Camera& camera) { return camera.dead_zone; });
    def(module, "set_dead_zone", [](Camera& camera, Vec2 size) { camera.dead_zone = size; });
    def(module, "lag_seconds", [](const Camera& camera) { return camera.lag_seconds; });
    def(module, "set_lag_seconds", [](Camera& camera, Real lag) { camera.lag_seconds = lag; });
    def(module, "whole_pixels", [](const Camera& camera) { return camera.whole_pixels; });
    def(module, "set_whole_pixels", [](Camera& camera, bool on) { camera.whole_pixels = on; });
    def(module, "view_size", [](const Camera& camera) { return camera.view_size; });
}

void bind_camera(py::module_& module) {
    declare<Camera>(module);
    bind_camera_members(module);
    def(module, "of_stage", [](const Stage& stage) -> Camera& { return unlocked(stage).camera(); });
    def(module, "visible", [](const Camera& camera) { return camera.visible(); });
    def(module, "follow", [](Camera& camera, Vec2 target) { camera.follow(target); });
    def(module, "jump_to", [](Camera& camera, Vec2 target) { camera.jump_to(target); });
    def(module, "shake",
        [](Camera& camera, Real pixels, Real seconds) { camera.shake(pixels, seconds); });
    def(module, "keep_in_bounds", [](Camera& camera) { camera.keep_in_bounds(); });
    def(module, "to_world",
        [](const Camera& camera, Vec2 point) { return camera.to_world(point); });
    def(module, "to_screen",
        [](const Camera& camera, Vec2 point) { return camera.to_screen(point); });
    def(module, "viewpoint", [](const Camera& camera, Real fraction) {
        const auto [center, zoom, rotation] = camera.viewpoint(fraction);
        return std::tuple(center, zoom, rotation);
    });
}

const Part camera_part("camera", bind_camera);

}  // namespace
}  // namespace sw::python
