#include "editor/live_level.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "editor/reach.hpp"
#include "level/walk.hpp"

namespace sw::editor {
namespace {

/// Sorts by `element`, which is the rank, and clears that. Each object moves only once.
void sort_by_rank(std::vector<Object>& objects) {
    std::vector<std::pair<std::pair<int, int>, Object*>> order;
    order.reserve(objects.size());
    for (Object& object : objects) {
        order.push_back({{std::exchange(object.element, 0), object.id}, &object});
    }
    if (std::is_sorted(order.begin(), order.end())) return;
    std::sort(order.begin(), order.end());
    std::vector<Object> sorted;
    sorted.reserve(objects.size());
    for (const auto& [key, object] : order) sorted.push_back(std::move(*object));
    objects = std::move(sorted);
}

}  // namespace

Follower::Follower(const LiveLevel& level) : followed_(level) {
    followed_.followers_.push_back(this);
}

Follower::~Follower() {
    std::erase(followed_.followers_, this);
}

LiveLevel::LiveLevel(Level level, LoadSettings settings)
    : level_(std::move(level)), settings_(std::move(settings)) {
    for_each_layer(level_.layers, [&](Layer& each) { adopt(each); });
    index_layers();
}

std::function<void(Level&)> LiveLevel::finish() const {
    return [stated = stated_ids_](Level& copy) {
        const auto restore = [&](int& id) {
            if (id >= 0) return;
            const auto found = stated->find(id);
            id = found != stated->end() ? found->second : 0;
        };
        for_each_layer(copy.layers, [&](Layer& each) {
            restore(each.id);
            auto* content = std::get_if<ObjectLayer>(&each.content);
            if (content == nullptr) return;
            if (!each.borrowed && copy.format != LevelFormat::svg) sort_by_rank(content->objects);
            for (Object& thing : content->objects) restore(thing.id);
        });
    };
}

MapSettings LiveLevel::map_settings() const {
    return {level_.class_name,      level_.grid,      level_.infinite, level_.background,
            level_.parallax_origin, level_.properties};
}

int LiveLevel::stand_in_for(int id) {
    --lowest_id_;
    if (id > 0) {
        // A `finish` on another thread may be reading the old table.
        if (stated_ids_.use_count() > 1) stated_ids_ = std::make_shared<StatedIds>(*stated_ids_);
        stated_ids_->emplace(lowest_id_, id);
    }
    return lowest_id_;
}

void LiveLevel::adopt(Layer& adopted) {
    if (adopted.id == 0 || layer_entries_.contains(adopted.id)) {
        adopted.id = stand_in_for(adopted.id);
    }
    layer_entries_.try_emplace(adopted.id);
    level_.next_layer_id = std::max(level_.next_layer_id, adopted.id + 1);
    auto* content = std::get_if<ObjectLayer>(&adopted.content);
    if (content == nullptr) return;

    std::vector<Object>& objects = content->objects;
    const bool drawing = adopted.borrowed || level_.format == LevelFormat::svg;
    // Room that is never used costs nothing, and growing would move every object during a gesture.
    if (!drawing) objects.reserve(2 * objects.size());
    object_entries_.reserve(object_entries_.size() + objects.capacity());
    for (std::size_t index = 0; index < objects.size(); ++index) {
        Object& thing = objects[index];
        if (thing.id <= 0 || object_entries_.contains(thing.id)) thing.id = stand_in_for(thing.id);
        level_.next_object_id = std::max(level_.next_object_id, thing.id + 1);
        const int rank = static_cast<int>(index) * (drawing ? 1 : rank_step);
        if (!drawing) thing.element = rank;
        index_object(thing, {adopted.id, index, rank});
    }
}

void LiveLevel::forget(const Layer& gone) {
    if (const auto* content = std::get_if<ObjectLayer>(&gone.content)) {
        for (const Object& thing : content->objects) object_entries_.erase(thing.id);
    }
    populations_.erase(gone.id);
    layer_entries_.erase(gone.id);
}

Box LiveLevel::index_object(const Object& thing, ObjectEntry entry) {
    entry.reach = object_reach(level_, thing);
    object_entries_[thing.id] = entry;
    Population& population = populations_[entry.layer];
    population.order.emplace_hint(population.order.end(), entry.rank, thing.id);
    population.boxes.insert(thing.id, entry.reach);
    return entry.reach;
}

void LiveLevel::index_reaches() {
    for (const FlatLayer& each : flat_) {
        const auto* content = std::get_if<ObjectLayer>(&each.layer->content);
        if (content == nullptr) continue;
        populations_[each.layer->id].boxes = {};
        for (const Object& thing : content->objects) {
            index_object(thing, object_entries_.at(thing.id));
        }
    }
}

void LiveLevel::index_layers() {
    flat_ = flatten(level_);
    layer_entries_.clear();
    index_layers(level_.layers, 0, {});
    for (int number = 0; number < std::ssize(flat_); ++number) {
        layer_entries_.at(flat_[number].layer->id).number = number;
    }
}

void LiveLevel::index_layers(std::vector<Layer>& siblings, LayerId group, const FlatLayer& around) {
    for (std::size_t index = 0; index < siblings.size(); ++index) {
        Layer& each = siblings[index];
        FlatLayer entry{&each, inherited_look(around.look, each.look), around.groups};
        layer_entries_[each.id] = {&each, entry, {group, index}};
        if (auto* inner = std::get_if<GroupLayer>(&each.content)) {
            entry.groups.push_back(&each);
            index_layers(inner->layers, each.id, entry);
        }
    }
}

void LiveLevel::exchange_object(ObjectId id, std::unique_ptr<SitedObject>& other) {
    const auto objects_of = [&](LayerId holder) -> std::vector<Object>& {
        return std::get<ObjectLayer>(own_layer(holder).content).objects;
    };
    std::unique_ptr<SitedObject> old;
    if (const auto found = object_entries_.find(id); found != object_entries_.end()) {
        const ObjectEntry entry = found->second;
        std::vector<Object>& objects = objects_of(entry.layer);
        Object& slot = objects[entry.index];
        tell(&Follower::object_changed, entry.layer, slot, entry.reach);
        const bool is_inner = &slot != &objects.back();
        old = std::make_unique<SitedObject>(SitedObject{entry.layer, std::move(slot)});
        if (is_inner) {
            slot = std::move(objects.back());
            object_entries_.at(slot.id).index = entry.index;
        }
        objects.pop_back();
        Population& population = populations_.at(entry.layer);
        population.order.erase({entry.rank, id});
        population.boxes.erase(id, entry.reach);
        object_entries_.erase(found);
    }
    if (other) {
        std::vector<Object>& objects = objects_of(other->layer);
        const Object& added = objects.emplace_back(std::move(other->object));
        const Box reach = index_object(added, {other->layer, objects.size() - 1, added.element});
        tell(&Follower::object_changed, other->layer, added, reach);
    }
    other = std::move(old);
}

const LiveLevel::LayerEntry& LiveLevel::layer_entry(LayerId id) const {
    const auto found = layer_entries_.find(id);
    if (found == layer_entries_.end()) throw Error("there is no such layer; choose or add one");
    return found->second;
}

const Layer* LiveLevel::find_layer(LayerId id) const {
    const auto found = layer_entries_.find(id);
    return found != layer_entries_.end() ? found->second.layer : nullptr;
}

const Layer& LiveLevel::layer(LayerId id) const {
    return *layer_entry(id).layer;
}

Layer& LiveLevel::own_layer(LayerId id) {
    return *layer_entry(id).layer;
}

std::vector<Layer>& LiveLevel::own_layers_in(LayerId group) {
    return group == 0 ? level_.layers : std::get<GroupLayer>(own_layer(group).content).layers;
}

std::span<const Layer> LiveLevel::layers_in(LayerId group) const {
    if (group == 0) return level_.layers;
    const auto* content = std::get_if<GroupLayer>(&layer(group).content);
    if (content == nullptr) throw Error("only a group can hold layers");
    return content->layers;
}

LayerPlace LiveLevel::place_of(LayerId id) const {
    return layer_entry(id).place;
}

const FlatLayer& LiveLevel::flat(LayerId id) const {
    return layer_entry(id).flat;
}

int LiveLevel::number_of(LayerId id) const {
    return layer_entry(id).number;
}

bool LiveLevel::is_drawing(LayerId id) const {
    return layer(id).borrowed || level_.format == LevelFormat::svg;
}

bool LiveLevel::is_locked(LayerId id) const {
    const FlatLayer& found = flat(id);
    return is_drawing(id) || found.layer->locked ||
           std::any_of(found.groups.begin(), found.groups.end(),
                       [](const Layer* group) { return group->locked; });
}

const Object* LiveLevel::find_object(ObjectId id) const {
    const auto found = object_entries_.find(id);
    const Layer* holder =
        found != object_entries_.end() ? find_layer(found->second.layer) : nullptr;
    if (holder == nullptr) return nullptr;
    return &std::get<ObjectLayer>(holder->content).objects[found->second.index];
}

const Object& LiveLevel::object(ObjectId id) const {
    const Object* found = find_object(id);
    if (found == nullptr) throw Error(fmt::format("there is no object {}", id));
    return *found;
}

const LiveLevel::ObjectEntry& LiveLevel::object_entry(ObjectId id) const {
    return object_entries_.at(object(id).id);
}

LayerId LiveLevel::layer_of(ObjectId id) const {
    return object_entry(id).layer;
}

int LiveLevel::rank_of(ObjectId id) const {
    return object_entry(id).rank;
}

Box LiveLevel::reach_of(ObjectId id) const {
    return object_entry(id).reach;
}

const LiveLevel::Order& LiveLevel::order(LayerId id) const {
    static const Order none;
    const auto found = populations_.find(id);
    return found != populations_.end() ? found->second.order : none;
}

Box LiveLevel::extent_of(LayerId id) const {
    const auto found = populations_.find(id);
    return found != populations_.end() ? found->second.boxes.extent() : Box::none();
}

std::vector<const Object*> LiveLevel::objects_near(LayerId id, Box area) const {
    const auto* content = std::get_if<ObjectLayer>(&layer(id).content);
    const auto population = populations_.find(id);
    if (content == nullptr || population == populations_.end()) return {};
    std::vector<ObjectId> ids;
    population->second.boxes.find(area, ids);

    std::vector<std::tuple<double, int, ObjectId, const Object*>> sorted;
    sorted.reserve(ids.size());
    for (const ObjectId each : ids) {
        const ObjectEntry& entry = object_entries_.at(each);
        const Object& thing = content->objects[entry.index];
        sorted.emplace_back(content->sorted_by_y ? thing.position.y : 0, entry.rank, each, &thing);
    }
    std::sort(sorted.begin(), sorted.end());
    std::vector<const Object*> objects;
    objects.reserve(sorted.size());
    for (const auto& each : sorted) objects.push_back(std::get<const Object*>(each));
    return objects;
}

const Painting* LiveLevel::find_painting(const ImageLink& image) const {
    const auto found = paintings_.find(image.file);
    return found != paintings_.end() ? &found->second : nullptr;
}

}  // namespace sw::editor
