// All of a world's state lies in arrays that are told before each write. That one fact gives
// restarts, snapshots and undo at the cost of what changed, and exact down to the order of rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <type_traits>
#include <vector>

#include "scrollwork/world/snapshot.hpp"

namespace sw {

struct FreePages {
    void operator()(void* pages) const { std::free(pages); }
};

/// Zeroed memory that the system backs only once it is written, so that spare room costs little.
template <class T>
using Pages = std::unique_ptr<T[], FreePages>;

class Memory {
public:
    static constexpr std::size_t block_bytes = 64;

    struct Region {
        Pages<std::byte> bytes;
        Pages<std::uint32_t> stamps;  ///< By block: the epoch of its last write; 0 if original.
        std::uint32_t number = 0;
    };

    /// Adds zeroed memory. Only before `seal`.
    Region& add_region(std::size_t bytes);
    /// Call it before writing to these bytes.
    void touch(Region& region, std::size_t offset, std::size_t bytes) {
        for (std::size_t at = offset / block_bytes; at * block_bytes < offset + bytes; ++at) {
            if (region.stamps[at] != epoch_) note(region, static_cast<std::uint32_t>(at));
        }
    }

    /// Ends loading: what is here now is the original. `undo_bytes` bounds the log for `undo_to`.
    void seal(std::size_t undo_bytes);

    // After each of these five, a pointer from before must be touched again. All but `undo_to`
    // and `mark` make earlier marks void.

    /// Goes back to the original.
    void reset();
    /// Throws, changing nothing, if the snapshot is not of this memory.
    void restore(const Snapshot& snapshot);
    /// Stops counting as changed the blocks that are as they were. It allocates.
    void forget_rewrites();
    /// Names this moment.
    [[nodiscard]] std::uint64_t mark();
    /// Goes back to a mark that `can_undo_to`, which makes later ones void.
    void undo_to(std::uint64_t mark);

    [[nodiscard]] bool can_undo_to(std::uint64_t mark) const { return mark >= oldest_undo_; }
    void take(Snapshot& snapshot) const;
    [[nodiscard]] std::size_t snapshot_bytes() const;

private:
    struct Run {
        std::uint32_t region = 0;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };
    struct Undo {
        std::uint32_t region;
        std::uint32_t block;
        std::byte before[block_bytes];
    };

    void note(Region& region, std::uint32_t block);
    void add_changed(std::uint32_t region, std::uint32_t block, const std::byte* original);
    void begin_epoch();
    void void_marks();
    [[nodiscard]] std::byte* address(std::uint32_t region, std::uint32_t block) const {
        return &regions_[region]->bytes[block * block_bytes];
    }

    std::vector<std::unique_ptr<Region>> regions_;
    std::size_t blocks_ = 0;
    std::uint64_t identity_ = 0;
    std::uint32_t epoch_ = 0;  // 0 while loading, like every stamp, so that nothing is noted.

    std::vector<Run> changed_;
    std::size_t changed_blocks_ = 0;
    Pages<std::byte> originals_;  // Of the changed blocks, in order.

    Pages<Undo> undo_;  // A ring.
    std::size_t undo_capacity_ = 0;
    std::uint64_t undo_count_ = 0;
    std::uint64_t oldest_undo_ = 0;
    bool logging_ = false;
};

/// An array in a `Memory`. It starts as zero bytes, whatever the defaults of `T`.
template <class T>
class Tracked {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    explicit Tracked(Memory& memory, std::size_t count = 1)
        : memory_(&memory),
          region_(&memory.add_region(count * sizeof(T))),
          items_(reinterpret_cast<T*>(region_->bytes.get())),
          size_(count) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const T* data() const { return items_; }
    const T& operator[](std::size_t at) const { return items_[at]; }
    const T* operator->() const { return items_; }

    T& edit(std::size_t at = 0) { return *edit_range(at, 1); }
    T* edit_range(std::size_t first, std::size_t count) {
        memory_->touch(*region_, first * sizeof(T), count * sizeof(T));
        return items_ + first;
    }
    /// For items that have been touched in this epoch already.
    [[nodiscard]] T* touched() const { return items_; }

private:
    Memory* memory_;
    Memory::Region* region_;
    T* items_;
    std::size_t size_;
};

}  // namespace sw
