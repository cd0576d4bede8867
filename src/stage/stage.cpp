#include "scrollwork/stage/stage.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "core/digest.hpp"
#include "core/text.hpp"
#include "stage/state.hpp"

namespace sw {

Stage::Stage(std::shared_ptr<const Level> level, const Rules& rules, StageSettings settings) {
    if (!level) throw Error("a stage needs a level, even an empty one");
    state_ = std::make_unique<StageState>(*this, std::move(level), rules, std::move(settings));
    state_->load();
}

Stage::~Stage() = default;

World& Stage::world() {
    return state_->world;
}

const World& Stage::world() const {
    return state_->world;
}

const Level& Stage::level() const {
    return *state_->level;
}

std::span<const FlatLayer> Stage::layers() const {
    return state_->layers;
}

std::optional<int> Stage::find_layer(std::string_view name) const {
    return sw::find_layer(layers(), name);
}

const StageSettings& Stage::settings() const {
    return state_->settings;
}

std::filesystem::path Stage::file_of(Asset asset) const {
    return (settings().folder / to_path(asset.view())).lexically_normal();
}

const InputRecord& Stage::input() const {
    return state_->input[0];
}

std::int64_t Stage::tick() const {
    return world().tick();
}

double Stage::seconds() const {
    return static_cast<double>(tick()) * tick_seconds;
}

const NavMesh& Stage::mesh() const {
    return state_->paths.mesh();
}

const NavMesh& Stage::walkable() const {
    return state_->walkable;
}

PathFinder& Stage::paths() {
    return state_->paths;
}

Camera& Stage::camera() {
    return state_->camera;
}

const Camera& Stage::camera() const {
    return state_->camera;
}

void Stage::follow(Entity entity) {
    state_->status.follows_player = false;
    state_->status.followed = entity;
}

Entity Stage::player() const {
    const Column players = world().column(id_of(BuiltIn::player));
    for (const Entity owner : std::span(players.owners, players.count)) {
        if (owner) return owner;
    }
    return {};
}

Entity Stage::spawn(std::string_view prefab, Vec2 position) {
    const Prefab* found = state_->rules.find_prefab(prefab);
    if (found == nullptr) {
        std::vector<std::string_view> names;
        for (const Prefab& known : state_->rules.prefabs()) names.push_back(known.name);
        for (const ComponentType& type : world().component_types()) {
            if (state_->rules.find_prefab(type.layout.name)) names.push_back(type.layout.name);
        }
        throw Error(fmt::format(R"(there is no prefab "{}"{})", prefab, suggestion(prefab, names)));
    }
    const Entity entity = spawn_prefab(world(), *found);
    if (auto* placement = world().find<Placement>(entity)) placement->teleport(position);
    if (auto* look = world().find<Look>(entity)) look->clip_start_tick = tick();
    return entity;
}

Entity Stage::find(std::string_view name) const {
    const Entity entity = state_->cast.named(name);
    return world().alive(entity) ? entity : Entity{};
}

std::optional<Vec2> Stage::spot(std::string_view name) const {
    std::optional<Vec2> feet;
    each_object(layers(), [&](const Sited& sited) {
        if (!feet && sited.object->name == name) feet = stance_of(level(), sited).feet;
    });
    return feet;
}

Vec2 Stage::position_of(Entity entity) const {
    return world().get<Placement>(entity).position;
}

Box Stage::box_of(Entity entity) const {
    const auto* body = world().find<Body>(entity);
    return (body != nullptr ? *body : Body{}).box(position_of(entity));
}

bool Stage::is_spawned(const Object& object) const {
    return state_->rules.find_prefab(object.class_name) != nullptr;
}

const Object* Stage::object_of(Entity entity) const {
    return state_->cast.object_of(entity);
}

Cell Stage::tile(int layer, Point cell) const {
    return state_->tiles.at(layer, cell);
}

bool Stage::set_tile(int layer, Point cell, Cell value) {
    return state_->ground->set_tile(state_->tiles, layer, cell, value);
}

Ground& Stage::ground() {
    return state_->ground->get();
}

const Ground& Stage::ground() const {
    return state_->ground->get();
}

const TilePlane::Chunk* Stage::chunk(int layer, Point chunk) const {
    return state_->tiles.chunk(layer, chunk);
}

Cues& Stage::cues() {
    return state_->cues;
}

const Cues& Stage::cues() const {
    return state_->cues;
}

Outcome Stage::outcome() const {
    return state_->status.outcome;
}

void Stage::set_outcome(Outcome outcome) {
    state_->status.outcome = outcome;
}

void Stage::win() {
    if (outcome() == Outcome::playing) set_outcome(Outcome::won);
}

void Stage::lose() {
    if (outcome() == Outcome::playing) set_outcome(Outcome::lost);
}

void Stage::leave(Exit exit) {
    state_->status.leaving = true;
    state_->status.exit = exit;
}

std::optional<Exit> Stage::exit() const {
    return state_->status.leaving ? std::optional(state_->status.exit) : std::nullopt;
}

void Stage::step(const InputRecord& input) {
    require_between_ticks(world(), "step");
    state_->history.record(world(), input);
    state_->rewind_wanted = 0;
    state_->cues.clear();
    state_->advance(input);
    if (state_->rewind_wanted > 0) state_->go_back(state_->rewind_wanted);
}

std::uint64_t Stage::hash() const {
    return state_->annexes.hash(Digest(sw::hash(world())).add(state_->tiles.hash()).value());
}

void Stage::restart() {
    reset(world());
    forget_late_polylines(world());
    state_->history.clear();
    state_->cues.clear();  // What the last try asked for has no place in this one.
    state_->after_restore();
    state_->start();
}

void Stage::snapshot(Snapshot& into) const {
    take_snapshot(world(), into);
}

Snapshot Stage::snapshot() const {
    Snapshot taken;
    snapshot(taken);
    return taken;
}

void Stage::restore(const Snapshot& snapshot) {
    sw::restore(world(), snapshot);
    state_->history.clear();
    state_->after_restore();
}

void Stage::rewind(int ticks) {
    if (!settings().rewind.enabled)
        throw Error(
            "rewind is off; add [rewind] to game.toml, or set StageSettings::rewind.enabled");
    if (replaying() || ticks <= 0) return;
    if (world().state().running_every > 0) {
        state_->rewind_wanted = std::max(state_->rewind_wanted, ticks);
        return;
    }
    require_between_ticks(world(), "rewind");
    state_->go_back(ticks);
}

int Stage::rewindable_ticks() const {
    return static_cast<int>(tick() - state_->history.earliest(world()));
}

bool Stage::replaying() const {
    return state_->replaying;
}

void Stage::keep_changes() {
    require_between_ticks(world(), "keep changes");
    state_->history.add_keyframe(world());
}

std::span<const Problem> Stage::warnings() const {
    return state_->warnings;
}

void Stage::each_pool(const std::function<void(const PoolUse&)>& visit) const {
    world().each_pool(visit);
    visit(state_->tiles.use());
    visit(state_->cues.use());
    state_->annexes.each_pool(visit);
}

std::vector<Problem> Stage::refusals() const {
    std::vector<Problem> problems;
    each_pool([&](const PoolUse& pool) {
        if (pool.refused == 0) return;
        const ComponentId id = world().component_id(pool.name);
        std::string remedy =
            fmt::format("Rules::limits.{}", id == ComponentId::none ? pool.name : "entities");
        if (id >= id_of(BuiltIn::count)) remedy = "its ComponentSettings::room";
        if (!pool.setting.empty()) remedy = pool.setting;
        problems.push_back(
            {{level().file},
             fmt::format(R"(the pool "{}" was full at {}, and refused {} more; raise {})",
                         pool.name, pool.capacity, pool.refused, remedy)});
    });
    return problems;
}

}  // namespace sw
