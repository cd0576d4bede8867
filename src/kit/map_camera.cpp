#include "scrollwork/kit/map_camera.hpp"

#include "scrollwork/kit/fog.hpp"
#include "scrollwork/stage/stage.hpp"

namespace sw {
namespace {

class MapSteering {
public:
    MapSteering(Stage& stage, const MapCameraSettings& settings)
        : stage_(stage),
          settings_(settings),
          self_(stage.board<MapCamera>()),
          camera_(stage.camera()) {}

    void take_input() {
        const InputRecord& input = stage_.input();
        PointerPoint from = input.pointer_before;
        // A release can be missed while a menu covers the level.
        if (from.buttons == 0) self_.press = Press::none;
        for (const PointerPoint to : input.points()) take_point(std::exchange(from, to), to);
        if (input.movement() != Vec2{}) {
            scroll(input.movement() * (settings_.scroll_speed * tick_seconds));
        }
        turn_wheel(input.wheel_steps);
        glide(self_.following ? camera_.view_size / 2 : input.pointer.position());
    }

private:
    using Press = MapCamera::Press;

    void take_point(PointerPoint from, PointerPoint to) {
        if (from.buttons == 0 && to.buttons != 0) {
            const bool covered =
                settings_.is_covered && settings_.is_covered(stage_, to.position());
            self_.press = covered ? Press::covered : Press::click;
            self_.pressed_at = to.position();
        } else if (self_.press == Press::drag) {
            scroll(from.position() - to.position());
        } else if (self_.press == Press::click &&
                   length(to.position() - self_.pressed_at) > settings_.drag_pixels) {
            self_.press = Press::drag;
            scroll(self_.pressed_at - to.position());
        }
        if (to.buttons != 0 || std::exchange(self_.press, Press::none) != Press::click) return;
        stage_.world().broadcast(
            MapClick{camera_.to_world(self_.pressed_at), self_.pressed_at, !from.down()});
    }

    /// By logical pixels.
    void scroll(Vec2 by) {
        self_.following = false;
        shift(camera_.to_world(by) - camera_.to_world({}));
    }

    /// One axis at a time, so that it slides along the edge of the fog.
    void shift(Vec2 by) {
        for (const Vec2 part : {Vec2{by.x, 0}, Vec2{0, by.y}}) {
            if (may_move(camera_.center, camera_.center + part)) camera_.center += part;
        }
        camera_.keep_in_bounds();
    }

    [[nodiscard]] bool may_move(Vec2 from, Vec2 to) const {
        constexpr double known = 0.5;
        if (!settings_.explored_only || explored(stage_, to) >= known) return true;
        if (explored(stage_, from) >= known) return false;
        // Zooming out pushes the view off the level's edge, and so into the fog. It may only leave.
        return explored(stage_, to) > explored(stage_, from) ||
               length(to - self_.target) < length(from - self_.target);
    }

    void turn_wheel(int steps) {
        constexpr double each_step = 1.029302236643492;  // Three notches to a doubling.
        for (int left = std::abs(steps); left > 0; --left) {
            self_.zoom *= steps > 0 ? each_step : 1 / each_step;
        }
        const Vec2 fit = camera_.view_size / camera_.bounds.size();
        const double least = settings_.min_zoom > 0 ? settings_.min_zoom : std::min(fit.x, fit.y);
        self_.zoom = std::min(std::max({1.0 / 4096, least, self_.zoom}), settings_.max_zoom);
    }

    /// What lies under `fixed` on the screen stays there.
    void glide(Vec2 fixed) {
        if (camera_.zoom == self_.zoom) return;
        const Vec2 before = camera_.to_world(fixed);
        const double left = self_.zoom - camera_.zoom;
        camera_.zoom = std::abs(left) < self_.zoom / 512 ? self_.zoom : camera_.zoom + left / 4;
        shift(before - camera_.to_world(fixed));
    }

    Stage& stage_;
    const MapCameraSettings& settings_;
    MapCamera& self_;
    Camera& camera_;
};

}  // namespace

void add_map_camera(Rules& rules, MapCameraSettings settings) {
    rules.board<MapCamera>();
    rules.message(message_layout<MapClick>());
    rules.on_start([](Stage& stage) {
        stage.follow({});
        stage.board<MapCamera>() = {.target = stage.camera().center, .zoom = stage.camera().zoom};
    });
    rules.system([settings = std::move(settings)](
                     Stage& stage) { MapSteering(stage, settings).take_input(); },
                 {Phase::early});
    rules.system(
        [](Stage& stage) {
            const auto& self = stage.board<MapCamera>();
            if (self.following) stage.camera().follow(self.target);
        },
        {Phase::late});
}

}  // namespace sw
