// State that is too bulky to be components. An annex keeps it in `Tracked` arrays, which gives it
// snapshots, rewind and restarts, and adds it to the hash and to saves. One with no name has no
// state: it is a cache that lasts as long as the stage.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "scrollwork/stage/stage.hpp"

#include "world/bytes.hpp"
#include "world/memory.hpp"

namespace sw {

class Annex {
public:
    Annex() = default;
    Annex(const Annex&) = delete;
    Annex& operator=(const Annex&) = delete;
    virtual ~Annex() = default;

    /// What finds its part of a save.
    [[nodiscard]] virtual std::string_view name() const { return {}; }
    [[nodiscard]] virtual std::uint64_t hash() const { return 0; }
    virtual void save(ByteWriter& /*writer*/) const {}
    /// The memory is as it was when the level had just loaded, and `after_restore` has been told.
    virtual void load(ByteReader& /*reader*/) {}
    /// Mends what is derived from the memory, once that has been put back.
    virtual void after_restore() {}
    virtual void each_pool(const std::function<void(const PoolUse&)>& /*visit*/) const {}
};

/// A stage's annexes, at most one of each type.
class Annexes {
public:
    [[nodiscard]] static Annexes& of(const Stage& stage);
    [[nodiscard]] static const Rules& rules_of(const Stage& stage);

    explicit Annexes(Memory& memory) : memory_(memory) {}

    /// Makes `T(memory, arguments...)`. Only while the stage loads, as in `Rules::on_load`.
    template <class T, class... Arguments>
    T& add(Arguments&&... arguments) {
        auto annex = std::make_unique<T>(memory_, std::forward<Arguments>(arguments)...);
        T& added = *annex;
        entries_.push_back({type_number<T>(), std::move(annex)});
        return added;
    }
    /// Null if there is none.
    template <class T>
    [[nodiscard]] T* find() const {
        for (const Entry& entry : entries_) {
            if (entry.type == type_number<T>()) return static_cast<T*>(entry.annex.get());
        }
        return nullptr;
    }

    /// Adds their hashes to `seed`.
    [[nodiscard]] std::uint64_t hash(std::uint64_t seed) const;
    void save(ByteWriter& writer) const;
    /// Reads to the end. The part of an annex that the game no longer has is skipped.
    void load(ByteReader& reader);
    void after_restore();
    void each_pool(const std::function<void(const PoolUse&)>& visit) const;

private:
    struct Entry {
        int type;
        std::unique_ptr<Annex> annex;
    };

    Memory& memory_;
    std::vector<Entry> entries_;
};

}  // namespace sw
