#include "world/tweens.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

#include "core/digest.hpp"

namespace sw {
namespace {

using Channels = std::array<double, 4>;

std::optional<Channels> to_channels(const FieldValue& value) {
    if (const auto* real = std::get_if<double>(&value)) return Channels{*real};
    if (const auto* pair = std::get_if<Vec2>(&value)) return Channels{pair->x, pair->y};
    if (const auto* c = std::get_if<Color>(&value)) {
        return Channels{c->r * 1.0, c->g * 1.0, c->b * 1.0, c->a * 1.0};
    }
    return std::nullopt;
}

FieldValue from_channels(FieldType type, const Channels& channels) {
    if (type == FieldType::vec2) return Vec2{channels[0], channels[1]};
    if (type != FieldType::color) return channels[0];
    const auto byte = [&](int at) {
        return static_cast<std::uint8_t>(std::clamp(floor_to_int(channels[at] + 0.5), 0, 255));
    };
    return Color{byte(0), byte(1), byte(2), byte(3)};
}

}  // namespace

Tweens::Tweens(Memory& memory, const WorldPlan& plan)
    : plan_(plan), count_(memory), tweens_(memory, plan.limits.tweens) {}

void Tweens::start(World& world, Entity entity, ComponentId component, const Field& field,
                   const FieldValue& goal, int ticks, Ease ease) {
    const void* object = std::as_const(world).find(entity, component);
    if (object == nullptr) return;
    const Layout& layout = layout_of(component);
    const Field* own = layout.find(field.name);
    const FieldValue now = own != nullptr ? get_field(*own, object) : false;
    if (!to_channels(now) || goal.index() != now.index()) {
        throw Error(fmt::format(
            R"(cannot tween "{}.{}": it and its goal must both be a float, a Vec2 or a Color)",
            layout.name, field.name));
    }
    put({entity, component, static_cast<int>(own - layout.fields.data()), 0, std::max(ticks, 1),
         ease, *to_channels(now), *to_channels(goal)});
}

void Tweens::put(const Tween& tween) {
    std::uint32_t at = 0;
    for (; at < count_[0]; ++at) {
        const Tween& old = tweens_[at];
        if (old.entity != tween.entity) continue;
        if (old.component == tween.component && old.field == tween.field) break;
    }
    if (at == tweens_.size()) {
        ++refused_;
        return;
    }
    tweens_.edit(at) = tween;
    if (at == count_[0]) ++count_.edit();
}

void Tweens::advance(World& world) {
    for (std::uint32_t at = 0; at < count_[0];) {
        Tween& tween = tweens_.edit(at);
        const bool arrives = ++tween.ticks_done >= tween.ticks;
        void* object = world.find(tween.entity, tween.component);
        if (object != nullptr) {
            const double share = eased(tween.ease, 1.0 * tween.ticks_done / tween.ticks);
            Channels now = tween.to;
            for (std::size_t i = 0; i < now.size() && !arrives; ++i) {
                now[i] = tween.from[i] + (tween.to[i] - tween.from[i]) * share;
            }
            const Field& field = layout_of(tween.component).fields[tween.field];
            set_field(field, object, from_channels(field.type, now));
        }
        if (arrives || object == nullptr) {
            tween = tweens_[--count_.edit()];
        } else {
            ++at;
        }
    }
}

PoolUse Tweens::use() const {
    return {"tweens", static_cast<int>(count_[0]), static_cast<int>(tweens_.size()), refused_};
}

std::uint64_t Tweens::hash() const {
    Digest digest;
    for (const Tween& tween : std::span(tweens_.data(), count_[0])) {
        digest.add(tween.entity).add(layout_of(tween.component).name).add(tween.field);
        digest.add(tween.ticks_done).add(tween.ticks).add(static_cast<int>(tween.ease));
        for (const double channel : tween.from) digest.add_real(channel);
        for (const double channel : tween.to) digest.add_real(channel);
    }
    return digest.value();
}

void Tweens::save(ByteWriter& writer) const {
    writer.number(count_[0]);
    for (const Tween& tween : std::span(tweens_.data(), count_[0])) {
        writer.text(layout_of(tween.component).name);
        writer.text(layout_of(tween.component).fields[tween.field].name);
        writer.entity(tween.entity);
        writer.number(tween.ticks);
        writer.number(tween.ticks_done);
        writer.number(static_cast<int>(tween.ease));
        for (const double channel : tween.from) writer.real(channel);
        for (const double channel : tween.to) writer.real(channel);
    }
}

void Tweens::load(ByteReader& reader, const World& world) {
    count_.edit() = 0;
    for (int left = reader.count(); left > 0; --left) {
        Tween tween{.component = world.component_id(reader.text())};
        const std::string_view field_name = reader.text();
        tween.entity = reader.entity();
        tween.ticks = reader.count();
        tween.ticks_done = static_cast<int>(reader.number(0, tween.ticks - 1));
        tween.ease = static_cast<Ease>(reader.count(static_cast<int>(Ease::back)));
        for (double& channel : tween.from) channel = reader.real();
        for (double& channel : tween.to) channel = reader.real();

        if (tween.component == ComponentId::none) continue;
        const Layout& layout = layout_of(tween.component);
        if (const Field* field = layout.find(field_name)) {
            tween.field = static_cast<int>(field - layout.fields.data());
            put(tween);
        }
    }
}

}  // namespace sw
