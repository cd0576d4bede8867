#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "scrollwork/world/plan.hpp"

#include "world/memory.hpp"

namespace sw {

/// A set of component types.
struct ComponentSet {
    std::array<std::uint64_t, max_component_types / 64> words{};

    void set(std::size_t type, bool member) {
        const std::uint64_t bit = std::uint64_t{1} << type % 64;
        words[type / 64] = member ? words[type / 64] | bit : words[type / 64] & ~bit;
    }
    [[nodiscard]] bool meets(const ComponentSet& other) const {
        for (std::size_t at = 0; at < words.size(); ++at) {
            if ((words[at] & other.words[at]) != 0) return true;
        }
        return false;
    }
    template <class Visit>
    void each(Visit&& visit) const {
        for (std::size_t at = 0; at < words.size(); ++at) {
            for (std::uint64_t left = words[at]; left != 0; left &= left - 1) {
                visit(at * 64 + std::countr_zero(left));
            }
        }
    }
};

/// What a world knows of each entity. Links are indices, with 0 for none.
struct Record {
    std::uint32_t generation;
    bool alive;
    bool asleep;
    bool noted;  ///< A sleeper that may have been written to, and so is not in the sleepers' hash.
    bool filed;  ///< The sleeping head of a family, listed under `chunk`.
    std::uint32_t parent;
    std::uint32_t first_child;
    std::uint32_t next;  ///< Among siblings, else among those filed together, else among the free.
    std::uint32_t previous;
    Point chunk;
    ComponentSet components;
};

/// Handles and families.
class Entities {
public:
    struct Totals {
        std::uint32_t highest;  ///< No index above it has been used.
        std::uint32_t alive;
        std::uint32_t first_free;
        std::uint64_t hash;  ///< The sum over the living, and over their ties to parents.
    };

    Entities(Memory& memory, std::uint32_t capacity)
        : records(memory, std::size_t{capacity} + 1), totals(memory) {}

    [[nodiscard]] std::uint32_t capacity() const {
        return static_cast<std::uint32_t>(records.size() - 1);
    }
    [[nodiscard]] bool alive(Entity entity) const {
        return entity.index < records.size() && records[entity.index].alive &&
               records[entity.index].generation == entity.generation;
    }
    [[nodiscard]] Entity handle(std::uint32_t index) const {
        return {index, records[index].generation};
    }
    [[nodiscard]] std::uint32_t root_of(std::uint32_t index) const;
    /// Whether `index` is `ancestor` or descends from it.
    [[nodiscard]] bool within(std::uint32_t index, std::uint32_t ancestor) const;
    /// Walks `root` and its descendants, parents first; 0 at the end.
    [[nodiscard]] std::uint32_t next_in_family(std::uint32_t index, std::uint32_t root) const;

    /// `Entity{}` if there is no room.
    Entity create();
    /// Brings a slot that is in no list to life.
    void revive(Entity entity);
    /// Frees one that has no children and is not filed.
    void release(std::uint32_t index);
    /// `child` has no parent and is not filed.
    void attach(std::uint32_t child, std::uint32_t parent);
    void detach(std::uint32_t child);
    void clear();

    /// For the lists that `next` and `previous` make, given the place that holds the head.
    void push_front(std::uint32_t& head, std::uint32_t index);
    void unlink(std::uint32_t& head, std::uint32_t index);
    /// In the order in which `push_front` would make the same list.
    template <class Visit>
    void each_backwards(std::uint32_t head, Visit&& visit) const {
        std::uint32_t last = head;
        while (last != 0 && records[last].next != 0) last = records[last].next;
        for (; last != 0; last = records[last].previous) visit(last);
    }

    Tracked<Record> records;
    Tracked<Totals> totals;
    std::int64_t refused = 0;

private:
    [[nodiscard]] std::uint64_t tie_hash(std::uint32_t index, std::uint32_t parent) const;
};

}  // namespace sw
