#pragma once

#include "nav/exact.hpp"

namespace sw::nav {

/// A heap of numbered items, cheapest first, that holds each at most once. Unlike the standard
/// library's, it breaks ties in the same way everywhere.
class OpenList {
public:
    struct Entry {
        double cost = 0;
        Index item = 0;
    };

    explicit OpenList(std::size_t items) : places_(items, none) { heap_.reserve(items); }

    [[nodiscard]] bool empty() const { return heap_.empty(); }

    void clear() {
        for (const Entry& entry : heap_) places_[entry.item] = none;
        heap_.clear();
    }

    /// Adds an item, or lowers its cost.
    void offer(Entry entry) {
        if (places_[entry.item] == none) {
            heap_.push_back(entry);
            rise(heap_.size() - 1, entry);
        } else {
            rise(places_[entry.item], entry);
        }
    }

    Entry pop() {
        const Entry least = heap_[0];
        const Entry last = heap_.back();
        heap_.pop_back();
        if (!heap_.empty()) {
            std::size_t hole = 0;
            for (std::size_t child = 1; child < heap_.size(); child = 2 * hole + 1) {
                if (child + 1 < heap_.size()) {
                    child += heap_[child + 1].cost < heap_[child].cost ? 1 : 0;
                }
                put(hole, heap_[child]);
                hole = child;
            }
            rise(hole, last);
        }
        places_[least.item] = none;
        return least;
    }

private:
    void put(std::size_t place, Entry entry) {
        heap_[place] = entry;
        places_[entry.item] = static_cast<Index>(place);
    }

    void rise(std::size_t place, Entry entry) {
        for (; place > 0 && entry.cost <= heap_[(place - 1) / 2].cost; place = (place - 1) / 2) {
            put(place, heap_[(place - 1) / 2]);
        }
        put(place, entry);
    }

    std::vector<Entry> heap_;
    std::vector<Index> places_;
};

}  // namespace sw::nav
