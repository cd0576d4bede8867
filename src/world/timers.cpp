#include "world/timers.hpp"

#include <algorithm>

#include "core/digest.hpp"

namespace sw {

Timers::Timers(Memory& memory, const WorldPlan& plan)
    : types_(plan.messages), totals_(memory), heap_(memory, plan.limits.timers) {}

void Timers::add(const Letter& letter, std::int64_t due, int repeat_ticks) {
    push({due, totals_.edit().next_serial++, std::max(repeat_ticks, 0), letter});
}

void Timers::push(const Timer& timer) {
    if (totals_->count == heap_.size()) {
        ++refused_;
        return;
    }
    totals_.edit().hash += hash_of(timer);
    sift(totals_.edit().count++, timer);
}

void Timers::remove(std::size_t at) {
    Totals& totals = totals_.edit();
    totals.hash -= hash_of(heap_[at]);
    if (at != --totals.count) sift(at, heap_[totals.count]);
}

// The standard heap functions would write without touching, and differ between libraries.
void Timers::sift(std::size_t hole, const Timer& timer) {
    for (; hole > 0 && before(timer, heap_[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap_.edit(hole) = heap_[(hole - 1) / 2];
    }
    for (std::size_t child = 2 * hole + 1; child < totals_->count; child = 2 * hole + 1) {
        if (child + 1 < totals_->count && before(heap_[child + 1], heap_[child])) ++child;
        if (!before(heap_[child], timer)) break;
        heap_.edit(hole) = heap_[child];
        hole = child;
    }
    heap_.edit(hole) = timer;
}

void Timers::cancel(Entity to, MessageId type) {
    // From the back: a removal moves timers only down from above or up from below, so none that is
    // unseen gets past `at`.
    for (std::size_t at = totals_->count; at-- > 0;) {
        while (at < totals_->count && heap_[at].letter.to == to && heap_[at].letter.type == type) {
            remove(at);
        }
    }
}

bool Timers::take_due(std::int64_t tick, const Entities& entities, Letter& letter) {
    while (totals_->count > 0 && heap_[0].due <= tick) {
        const int repeat_ticks = heap_[0].repeat_ticks;
        letter = heap_[0].letter;
        remove(0);
        if (letter.to && !entities.alive(letter.to)) continue;
        if (repeat_ticks > 0) add(letter, tick + repeat_ticks, repeat_ticks);
        return true;
    }
    return false;
}

PoolUse Timers::use() const {
    return {"timers", static_cast<int>(totals_->count), static_cast<int>(heap_.size()), refused_};
}

std::uint64_t Timers::hash_of(const Timer& timer) const {
    const Layout& layout = types_[static_cast<std::size_t>(timer.letter.type)];
    Digest digest;
    digest.add(layout.name).add(timer.due).add(timer.serial).add(timer.repeat_ticks);
    return hash_fields(layout, timer.letter.body.data(), digest.add(timer.letter.to).value());
}

void Timers::save(ByteWriter& writer) const {
    writer.number(totals_->next_serial);
    writer.number(totals_->count);
    for (const Timer& timer : std::span(heap_.data(), totals_->count)) {
        const Layout& layout = types_[static_cast<std::size_t>(timer.letter.type)];
        writer.number(timer.due);
        writer.number(timer.serial);
        writer.number(timer.repeat_ticks);
        writer.entity(timer.letter.to);
        writer.text(layout.name);
        writer.field_names(layout);
        writer.fields(layout, timer.letter.body.data());
    }
}

void Timers::load(ByteReader& reader) {
    totals_.edit() = {.next_serial = reader.tick()};
    for (int left = reader.count(); left > 0; --left) {
        Timer timer{reader.tick(), reader.tick(), reader.count(), {reader.entity()}};
        const std::string_view name = reader.text();
        const Layout* layout = nullptr;
        for (const Layout& type : types_) layout = type.name == name ? &type : layout;
        if (layout != nullptr) {
            std::copy(layout->defaults.begin(), layout->defaults.end(), timer.letter.body.begin());
            timer.letter.type = static_cast<MessageId>(layout - types_.data());
        }
        reader.fields(reader.field_names(layout), timer.letter.body.data());
        if (layout != nullptr) push(timer);
    }
}

}  // namespace sw
