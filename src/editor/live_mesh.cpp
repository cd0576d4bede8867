#include "editor/live_mesh.hpp"

#include "stage/ground_roles.hpp"

namespace sw::editor {

LiveMesh::LiveMesh(const LiveLevel& live, std::function<bool(const Object&)> is_live)
    : Follower(live), live_(live), settings_{live.load_settings().role_names, std::move(is_live)} {}

void LiveMesh::update() {
    try {
        if (next_.valid()) {
            if (next_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
            mesh_ = next_.get();
        }
        if (!std::exchange(stale_, false)) return;
        NavPlan plan = level_plan(live_.level(), settings_);
        any_walkable_ = !plan.walkable.empty();
        if (!any_walkable_) {
            mesh_ = {};
            return;
        }
        plan.landmarks = 0;  // Nothing searches it.
        next_ = std::async(std::launch::async, [own = std::move(plan)] { return NavMesh(own); });
    } catch (const Error& error) {
        problems_.push_back(error.problem());
        mesh_ = {};
    }
}

void LiveMesh::wait() {
    for (update(); next_.valid(); update()) next_.wait();
}

void LiveMesh::cells_changed(LayerId layer, Rect /*cells*/) {
    stale_ = stale_ || any_walkable_ ||
             has_role(live_.flat(layer), Role::walkable, settings_.role_names);
}

void LiveMesh::object_changed(LayerId layer, const Object& object, Box /*reach*/) {
    if (stale_) return;
    const FlatLayer& flat = live_.flat(layer);
    const GroundRoles roles = ground_roles(object.class_name, object.properties)
                                  .within(ground_roles(flat, settings_.role_names));
    stale_ = (any_walkable_ && roles.matter()) ||
             stated_role(Role::walkable, object.class_name, object.properties)
                 .value_or(has_role(flat, Role::walkable, settings_.role_names));
}

}  // namespace sw::editor
