#include "world/entities.hpp"

#include <algorithm>

#include "core/digest.hpp"

namespace sw {

std::uint32_t Entities::root_of(std::uint32_t index) const {
    while (records[index].parent != 0) index = records[index].parent;
    return index;
}

bool Entities::within(std::uint32_t index, std::uint32_t ancestor) const {
    if (records[ancestor].first_child == 0) return index == ancestor;
    while (index != 0 && index != ancestor) index = records[index].parent;
    return index != 0;
}

std::uint32_t Entities::next_in_family(std::uint32_t index, std::uint32_t root) const {
    if (records[index].first_child != 0) return records[index].first_child;
    while (index != root && records[index].next == 0) index = records[index].parent;
    return index == root ? 0 : records[index].next;
}

Entity Entities::create() {
    std::uint32_t index = totals->first_free;
    if (index != 0) {
        totals.edit().first_free = records[index].next;
    } else if (totals->highest < capacity()) {
        index = ++totals.edit().highest;
    } else {
        ++refused;
        return {};
    }
    const Entity entity{index, std::max(records[index].generation + 1, 1U)};
    revive(entity);
    return entity;
}

void Entities::revive(Entity entity) {
    records.edit(entity.index) = {.generation = entity.generation, .alive = true};
    Totals& all = totals.edit();
    ++all.alive;
    all.hash += tie_hash(entity.index, 0);
}

void Entities::release(std::uint32_t index) {
    detach(index);
    Totals& all = totals.edit();
    --all.alive;
    all.hash -= tie_hash(index, 0);
    records.edit(index) = {.generation = records[index].generation, .next = all.first_free};
    all.first_free = index;
}

void Entities::attach(std::uint32_t child, std::uint32_t parent) {
    records.edit(child).parent = parent;
    push_front(records.edit(parent).first_child, child);
    totals.edit().hash += tie_hash(child, parent);
}

void Entities::detach(std::uint32_t child) {
    const std::uint32_t parent = records[child].parent;
    if (parent == 0) return;
    totals.edit().hash -= tie_hash(child, parent);
    unlink(records.edit(parent).first_child, child);
    records.edit(child).parent = 0;
}

void Entities::clear() {
    std::fill_n(records.edit_range(1, totals->highest), totals->highest, Record{});
    totals.edit() = {};
}

void Entities::push_front(std::uint32_t& head, std::uint32_t index) {
    records.edit(index).next = head;
    if (head != 0) records.edit(head).previous = index;
    head = index;
}

void Entities::unlink(std::uint32_t& head, std::uint32_t index) {
    Record& record = records.edit(index);
    (record.previous == 0 ? head : records.edit(record.previous).next) = record.next;
    if (record.next != 0) records.edit(record.next).previous = record.previous;
    record.next = record.previous = 0;
}

std::uint64_t Entities::tie_hash(std::uint32_t index, std::uint32_t parent) const {
    return Digest().add(handle(index)).add(parent).value();
}

}  // namespace sw
