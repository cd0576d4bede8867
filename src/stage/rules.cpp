#include "scrollwork/stage/rules.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include "scrollwork/stage/stage.hpp"

#include "core/text.hpp"
#include "stage/cast.hpp"

namespace sw {
namespace {

/// Throws if only the names are the same, since saves and properties find a type by its name.
bool same_type(const Layout& old, const Layout& layout) {
    if (old.name != layout.name) return false;
    const auto same_field = [](const Field& a, const Field& b) {
        return a.name == b.name && a.type == b.type;
    };
    if (old.cpp_type == layout.cpp_type &&
        std::equal(old.fields.begin(), old.fields.end(), layout.fields.begin(), layout.fields.end(),
                   same_field)) {
        return true;
    }
    throw Error(fmt::format(
        R"(two different types are named "{}"; rename one, or call Fields::rename in its list)",
        layout.name));
}

const Prefab* prefab_named(const std::vector<Prefab>& prefabs, std::string_view name) {
    for (const Prefab& prefab : prefabs) {
        if (same_letters(prefab.name, name)) return &prefab;
    }
    return nullptr;
}

}  // namespace

Rules::Rules() {
    // In the order of `BuiltIn`.
    component<Placement>();
    component<Body>();
    component<Look>();
    component<Name>();
    component<Player>({.never_sleeps = true});
    component<Sleepless>({.never_sleeps = true});
    component<Attached>();
    component<Door>();
    implied_prefabs_.clear();
    prefab("player", Player{});
    prefab("door", Door{});
    for (const Role role : all_roles) allow_property(std::string(to_string(role)));
}

ComponentId Rules::component(Layout layout) {
    for (std::size_t id = 0; id < components_.size(); ++id) {
        if (same_type(components_[id].layout, layout)) return static_cast<ComponentId>(id);
    }
    const auto id = static_cast<ComponentId>(components_.size());
    implied_prefabs_.push_back({layout.name, {{id, layout.defaults}}});
    components_.push_back({std::move(layout)});
    const std::string& name = components_.back().layout.name;
    if (prefab_named(prefabs_, name) != nullptr) set_part(name, id, nullptr);
    return id;
}

ComponentId Rules::component(Layout layout, ComponentSettings settings) {
    const ComponentId id = component(std::move(layout));
    components_[static_cast<std::size_t>(id)].settings = settings;
    return id;
}

MessageId Rules::message(Layout layout) {
    for (std::size_t id = 0; id < messages_.size(); ++id) {
        if (same_type(messages_[id], layout)) return static_cast<MessageId>(id);
    }
    messages_.push_back(std::move(layout));
    return static_cast<MessageId>(messages_.size() - 1);
}

void Rules::board(BoardType type) {
    for (const BoardType& old : boards_) {
        if (same_type(old.layout, type.layout)) return;
    }
    boards_.push_back(std::move(type));
}

void Rules::furnish(Blackboard& blackboard) const {
    for (const BoardType& type : boards_) blackboard.host(type);
}

Prefab& Rules::obtain_prefab(std::string_view name) {
    if (name.empty()) throw Error("a prefab needs a name");
    if (const Prefab* old = prefab_named(prefabs_, name)) return prefabs_[old - prefabs_.data()];
    const Prefab* implied = prefab_named(implied_prefabs_, name);
    return prefabs_.emplace_back(implied != nullptr ? *implied : Prefab{std::string(name)});
}

Prefab::Part& Rules::set_part(std::string_view name, ComponentId id, const void* value) {
    const Layout& layout = components_[static_cast<std::size_t>(id)].layout;
    std::vector<Prefab::Part>& parts = obtain_prefab(name).parts;
    auto part = std::find_if(parts.begin(), parts.end(), [&](auto& old) { return old.id == id; });
    if (part == parts.end()) part = parts.insert(part, {id, layout.defaults});
    if (value != nullptr) std::memcpy(part->value.data(), value, layout.size);
    return *part;
}

void Rules::prefab_from(std::string_view name, std::string_view component, const Properties& values,
                        const std::filesystem::path& file) {
    std::vector<std::string_view> names;
    for (std::size_t id = 0; id < components_.size(); ++id) {
        const Layout& layout = components_[id].layout;
        names.push_back(layout.name);
        if (!same_letters(layout.name, component)) continue;
        Prefab::Part& part = set_part(name, static_cast<ComponentId>(id), nullptr);
        fill_fields(layout, part.value.data(), values, file);
        return;
    }
    throw Error({file, values.empty() ? 0 : values.front().line},
                fmt::format(R"(prefab "{}": there is no component "{}"{})", name, component,
                            suggestion(component, names)));
}

const Prefab* Rules::find_prefab(std::string_view name) const {
    const Prefab* prefab = prefab_named(prefabs_, name);
    return prefab != nullptr ? prefab : prefab_named(implied_prefabs_, name);
}

void Rules::allow_property(std::string name) {
    allowed_properties_.push_back(std::move(name));
}

bool Rules::allows_property(std::string_view name) const {
    return std::any_of(allowed_properties_.begin(), allowed_properties_.end(),
                       [&](const std::string& allowed) { return same_letters(allowed, name); });
}

void Rules::system(Hook hook, Schedule schedule) {
    systems_.push_back({std::move(hook), schedule});
}

void Rules::on(MessageId message, ComponentId component, Handler handler) {
    listeners_.push_back({message, component, std::move(handler)});
}

void Rules::on_load(Hook hook) {
    on_load_.push_back(std::move(hook));
}

void Rules::on_start(Hook hook) {
    on_start_.push_back(std::move(hook));
}

void Rules::on_restore(Hook hook) {
    on_restore_.push_back(std::move(hook));
}

Blackboard& Rules::blackboard_of(Stage& stage) {
    return stage.world().blackboard();
}

}  // namespace sw
