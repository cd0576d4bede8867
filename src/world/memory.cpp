#include "world/memory.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

namespace sw {
namespace {

template <class T>
Pages<T> zeroed_pages(std::size_t count) {
    Pages<T> pages(static_cast<T*>(std::calloc(std::max<std::size_t>(count, 1), sizeof(T))));
    if (pages) return pages;
    throw Error(fmt::format("no memory for {} MB of the world's pools; ask for less room",
                            count * sizeof(T) >> 20));
}

}  // namespace

Memory::Region& Memory::add_region(std::size_t bytes) {
    if (epoch_ != 0) throw Error("state can be added to a world only while it is loading");
    const std::size_t blocks = (bytes + block_bytes - 1) / block_bytes;
    blocks_ += blocks;
    Region region{zeroed_pages<std::byte>(blocks * block_bytes),
                  zeroed_pages<std::uint32_t>(blocks), static_cast<std::uint32_t>(regions_.size())};
    return *regions_.emplace_back(std::make_unique<Region>(std::move(region)));
}

void Memory::seal(std::size_t undo_bytes) {
    static std::atomic<std::uint64_t> sealed = 0;
    identity_ = ++sealed;
    changed_.reserve(blocks_);
    originals_ = zeroed_pages<std::byte>(blocks_ * block_bytes);
    undo_capacity_ = undo_bytes / sizeof(Undo);
    undo_ = zeroed_pages<Undo>(undo_capacity_);
    begin_epoch();
}

void Memory::add_changed(std::uint32_t region, std::uint32_t block, const std::byte* original) {
    std::memmove(&originals_[changed_blocks_++ * block_bytes], original, block_bytes);
    const bool continues = !changed_.empty() && changed_.back().region == region &&
                           changed_.back().first + changed_.back().count == block;
    if (!continues) changed_.push_back({region, block, 0});
    ++changed_.back().count;
}

void Memory::note(Region& region, std::uint32_t block) {
    const std::byte* bytes = &region.bytes[block * block_bytes];
    if (region.stamps[block] == 0) add_changed(region.number, block, bytes);
    region.stamps[block] = epoch_;
    if (!logging_) return;

    Undo& entry = undo_[undo_count_++ % undo_capacity_];
    entry.region = region.number;
    entry.block = block;
    std::memcpy(entry.before, bytes, block_bytes);
    if (undo_count_ - oldest_undo_ > undo_capacity_) ++oldest_undo_;
}

void Memory::begin_epoch() {
    if (++epoch_ != 0) return;
    // The count has wrapped, so an old stamp might pass for a new one.
    for (const Run& run : changed_) {
        std::fill_n(&regions_[run.region]->stamps[run.first], run.count, 1);
    }
    epoch_ = 2;
}

void Memory::reset() {
    const std::byte* original = originals_.get();
    for (const Run& run : changed_) {
        std::memcpy(address(run.region, run.first), original, run.count * block_bytes);
        std::fill_n(&regions_[run.region]->stamps[run.first], run.count, 0);
        original += run.count * block_bytes;
    }
    changed_.clear();
    changed_blocks_ = 0;
    void_marks();
}

void Memory::void_marks() {
    logging_ = false;
    oldest_undo_ = ++undo_count_;
}

void Memory::forget_rewrites() {
    const std::vector<Run> runs = changed_;
    changed_.clear();
    changed_blocks_ = 0;
    const std::byte* original = originals_.get();
    for (const Run& run : runs) {
        for (std::uint32_t block = run.first; block < run.first + run.count; ++block) {
            if (std::memcmp(address(run.region, block), original, block_bytes) == 0) {
                regions_[run.region]->stamps[block] = 0;
            } else {
                add_changed(run.region, block, original);
            }
            original += block_bytes;
        }
    }
    void_marks();
}

std::size_t Memory::snapshot_bytes() const {
    return changed_.size() * sizeof(Run) + changed_blocks_ * block_bytes;
}

void Memory::take(Snapshot& snapshot) const {
    snapshot.reserve(snapshot_bytes());
    snapshot.size_ = snapshot_bytes();
    snapshot.source_ = identity_;
    std::byte* to = snapshot.buffer_.data();
    for (const Run& run : changed_) {
        std::memcpy(to, &run, sizeof run);
        std::memcpy(to + sizeof run, address(run.region, run.first), run.count * block_bytes);
        to += sizeof run + run.count * block_bytes;
    }
}

void Memory::restore(const Snapshot& snapshot) {
    if (snapshot.source_ == 0 || snapshot.size_ > snapshot.buffer_.size()) {
        throw Error("this snapshot is empty; take it before restoring it");
    }
    if (snapshot.source_ != identity_) {
        throw Error("this snapshot is of another stage; use save and resume to go between stages");
    }
    reset();
    for (std::size_t at = 0; at < snapshot.size_;) {
        Run run;
        std::memcpy(&run, &snapshot.buffer_[at], sizeof run);
        const std::size_t bytes = run.count * block_bytes;
        std::byte* blocks = address(run.region, run.first);
        std::memcpy(&originals_[changed_blocks_ * block_bytes], blocks, bytes);
        std::memcpy(blocks, &snapshot.buffer_[at + sizeof run], bytes);
        std::fill_n(&regions_[run.region]->stamps[run.first], run.count, epoch_);
        changed_.push_back(run);
        changed_blocks_ += run.count;
        at += sizeof run + bytes;
    }
}

std::uint64_t Memory::mark() {
    begin_epoch();
    logging_ = undo_capacity_ > 0;
    if (!logging_) oldest_undo_ = undo_count_ + 1;
    return undo_count_;
}

void Memory::undo_to(std::uint64_t mark) {
    while (undo_count_ > mark) {
        const Undo& entry = undo_[--undo_count_ % undo_capacity_];
        std::memcpy(address(entry.region, entry.block), entry.before, block_bytes);
    }
    begin_epoch();
}

}  // namespace sw
