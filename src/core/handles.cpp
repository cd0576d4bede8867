#include "scrollwork/core/handles.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <vector>

#include "core/digest.hpp"

namespace sw {
namespace {

/// The characters of each `Text`. It only grows, and an id never changes its meaning, so sharing
/// it between worlds cannot make one affect another.
class Spellings {
public:
    void add(std::uint64_t id, std::string_view text) {
        const std::lock_guard lock(mutex_);
        if (!slots_.empty() && slot_of(id).id == id) return;
        make_room(1, text.size());
        std::vector<char>& page = pages_.back();
        page.insert(page.end(), text.begin(), text.end());
        slot_of(id) = {id, {&page[page.size() - text.size()], text.size()}};
        ++count_;
    }
    std::string_view find(std::uint64_t id) {
        const std::lock_guard lock(mutex_);
        return slots_.empty() ? std::string_view() : slot_of(id).text;
    }
    void reserve(std::size_t count, std::size_t bytes) {
        const std::lock_guard lock(mutex_);
        make_room(count, bytes);
    }

private:
    struct Slot {
        std::uint64_t id = 0;
        std::string_view text;
    };

    Slot& slot_of(std::uint64_t id) {
        const std::size_t mask = slots_.size() - 1;
        auto at = static_cast<std::size_t>(id & mask);
        while (slots_[at].id != 0 && slots_[at].id != id) at = (at + 1) & mask;
        return slots_[at];
    }
    void make_room(std::size_t count, std::size_t bytes) {
        if (pages_.empty() || pages_.back().capacity() - pages_.back().size() < bytes) {
            pages_.emplace_back().reserve(std::max<std::size_t>(2 * bytes, 1 << 16));
        }
        std::size_t size = std::max<std::size_t>(slots_.size(), 256);
        while (size < 2 * (count_ + count)) size *= 2;
        if (size == slots_.size()) return;
        std::vector<Slot> old(size);
        old.swap(slots_);
        for (const Slot& slot : old) {
            if (slot.id != 0) slot_of(slot.id) = slot;
        }
    }

    std::mutex mutex_;
    std::vector<Slot> slots_;  // Open addressing: a power of two, at most half full.
    std::deque<std::vector<char>> pages_;
    std::size_t count_ = 0;
};

Spellings& spellings() {
    static Spellings all;
    return all;
}

}  // namespace

Text::Text(std::string_view text) {
    if (text.empty()) return;
    id_ = std::max<std::uint64_t>(Digest().add(text).value(), 1);
    spellings().add(id_, text);
}

void Text::reserve(std::size_t count, std::size_t bytes) {
    spellings().reserve(count, bytes);
}

std::string_view Text::view() const {
    return empty() ? std::string_view() : spellings().find(id_);
}

}  // namespace sw
