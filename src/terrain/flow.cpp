#include "terrain/flow.hpp"

#include "core/chunk_window.hpp"
#include "core/digest.hpp"

namespace sw {
namespace {

/// Matter that falls or reacts reaches six more zones, and pools need some room besides. A zone
/// that cannot reach one stays awake, so a field that was full of due zones would never move again.
constexpr std::size_t most_due_zones = FlowField::most_zones / 8;

}  // namespace

Flow::Flow(Memory& memory, Zones& zones, std::span<const Material> materials)
    : zones_(zones),
      loose_(materials_where(materials, [](auto& it) { return it.form != MaterialForm::fixed; })),
      liquids_(
          materials_where(materials, [](auto& it) { return it.form == MaterialForm::liquid; })),
      reactive_(loose_ &
                materials_where(materials, [](auto& it) { return it.meets != MaterialId::air; })),
      progress_(memory),
      awake_(memory, zones.count()),
      is_awake_(memory, zones.count()),
      field_(zones, materials),
      leveller_(field_, zones.count()) {
    due_.reserve(zones.count());
    wake(zones.area());
}

void Flow::wake_zone(int zone) {
    if (is_awake_[zone]) return;
    is_awake_.edit(zone) = true;
    awake_.edit(progress_.edit().awake++) = zone;
}

void Flow::wake(Rect pixels) {
    for_each_point(zones_under(intersection(widened(pixels, 1), zones_.area())), [&](Point zone) {
        const int number = zones_.number(zone);
        if ((zones_.kinds(number) & loose_) != 0) wake_zone(number);
    });
}

void Flow::take_awake() {
    due_.assign(awake_.data(), awake_.data() + progress_->awake);
    for (const int zone : due_) is_awake_.edit(zone) = false;
    progress_.edit().awake = 0;
}

void Flow::take_turns() {
    const std::size_t turns = (due_.size() + most_due_zones - 1) / most_due_zones;
    if (turns == 1) return;
    const std::size_t share = (due_.size() + turns - 1) / turns;
    const std::size_t turn = static_cast<std::uint64_t>(progress_->steps) % turns;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < due_.size(); ++i) {
        if (i / share == turn) {
            due_[kept++] = due_[i];
        } else {
            wake_zone(due_[i]);
        }
    }
    due_.resize(kept);
}

template <class Work>
void Flow::for_each_due(Work&& work) {
    for (const int number : due_) {
        field_.hindered = false;
        FlowZone& zone = field_.zone(zones_.position(number));
        if (zone.number >= 0) work(zone);
        if (field_.hindered) wake_zone(number);
    }
}

void Flow::step() {
    if (progress_->awake == 0) return;
    take_awake();
    // From the bottom up, so that a column falls as one.
    std::sort(due_.rbegin(), due_.rend());
    take_turns();
    const Digest toss(++progress_.edit().steps);

    for_each_due([&](FlowZone& zone) {
        for_each_bit(zone.kinds & reactive_, [&](int material) {
            const Reacted reacted = react_in(field_, zone, material);
            if (reacted.count > 0 && on_reaction) on_reaction(reacted);
        });
    });
    for_each_due(
        [&](FlowZone& zone) { fall_in(field_, zone, Digest(toss).add(zone.number).value()); });
    for_each_due([&](FlowZone& zone) {
        if ((zone.kinds & liquids_) != 0) leveller_.level_in(zone);
    });
    field_.finish([&](Rect pixels) { wake(pixels); });
}

std::uint64_t Flow::hash() const {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < progress_->awake; ++i) sum += Digest().add(awake_[i]).value();
    return Digest(sum).add(progress_->steps).value();
}

void Flow::save(ByteWriter& writer) const {
    writer.number(progress_->steps);
    writer.number(progress_->awake);
    for (std::size_t i = 0; i < progress_->awake; ++i) writer.number(awake_[i]);
}

void Flow::load(ByteReader& reader) {
    take_awake();
    progress_.edit().steps = reader.tick();
    for (int left = reader.count(zones_.count()); left > 0; --left) {
        wake_zone(reader.count(zones_.count() - 1));
    }
}

}  // namespace sw
