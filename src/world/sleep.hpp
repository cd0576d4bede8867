#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"
#include "world/entities.hpp"
#include "world/pool.hpp"

namespace sw {

class ByteReader;
class ByteWriter;

/// Who is asleep, where, and the hash of them all.
///
/// Sleepers are filed by chunk in a fixed table of linked lists. A `ChunkGrid` would have to be
/// copied whole into each snapshot, and could run out of room as things move.
class Sleep {
public:
    Sleep(Memory& memory, const WorldPlan& plan, Entities& entities, std::vector<Pool>& pools);

    /// Says which part of the world the next `update` keeps awake. Until it is called, all is.
    void keep_awake(Box area);
    /// For a world that is passed through once. The next `update` files all that may sleep where
    /// `place_of` says, from 0 up; from then on only `wake_filed` wakes, and nothing falls asleep.
    void file_once(std::function<int(Entity)> place_of);
    /// Has the next `update` wake those filed below `place`.
    void wake_filed(int place) { status_.edit().wanted = {0, 0, place, 1}; }
    /// Wakes the chunks that have entered the window, and puts to sleep what has left it.
    void update(std::int64_t tick);
    /// Takes the noted sleepers back into the hash, or wakes them if they now belong awake.
    void review_noted(std::int64_t tick);

    /// Call it before changing an entity that may be asleep.
    void note(std::uint32_t index);
    /// Call it before an entity that may be asleep is destroyed or gets a parent.
    void unfile(std::uint32_t index);

    [[nodiscard]] std::uint64_t hash() const;
    void save(ByteWriter& writer) const;
    /// After the entities and their components.
    void load(ByteReader& reader);

private:
    enum class Mode : std::uint8_t { all_awake, by_position, filed_once };
    struct Status {
        Mode mode;
        Rect wanted;
        ChunkWindow window;
        std::uint32_t noted_count;
        std::uint64_t hash;
    };

    [[nodiscard]] std::size_t list_of(Point chunk) const;
    [[nodiscard]] Vec2 position_in(const std::byte* placement) const;
    /// Empty for a family that must stay awake.
    [[nodiscard]] std::optional<Point> resting_place(std::uint32_t root) const;
    [[nodiscard]] std::uint64_t hash_of(std::uint32_t index) const;
    void file(std::uint32_t root, Point chunk);
    void set_asleep(std::uint32_t root, bool asleep, std::int64_t tick);
    void review(std::uint32_t root, std::int64_t tick);
    void wake_chunk(Point chunk, std::int64_t tick);
    void retire_strays(std::int64_t tick);
    void file_all(std::int64_t tick);
    [[nodiscard]] bool may_sleep(std::uint32_t root) const;

    Entities& entities_;
    std::vector<Pool>& pools_;
    ComponentId placement_;
    std::size_t position_offset_ = 0;
    double chunk_pixels_;
    ComponentSet sleepless_;
    Tracked<Status> status_;
    Tracked<std::uint32_t> lists_;
    Tracked<Entity> noted_;
    std::vector<std::uint32_t> strays_;
    std::function<int(Entity)> place_of_;
};

}  // namespace sw
