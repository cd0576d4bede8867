#include "world/sleep.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "scrollwork/core/error.hpp"

#include "core/digest.hpp"
#include "world/bytes.hpp"

namespace sw {
namespace {

/// Bounds the cost of moving the window, however far a camera zooms out.
constexpr int widest_window = 2048;
constexpr int longest_strip = 1 << 24;

Rect narrowed_window(Rect area) {
    const int width = std::min(area.width, widest_window);
    const int height = std::min(area.height, widest_window);
    return {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

}  // namespace

Sleep::Sleep(Memory& memory, const WorldPlan& plan, Entities& entities, std::vector<Pool>& pools)
    : entities_(entities),
      pools_(pools),
      placement_(plan.placement),
      chunk_pixels_(plan.chunk_pixels),
      status_(memory),
      lists_(memory, std::bit_ceil(entities.capacity() / 2 + 1)),
      noted_(memory, entities.capacity()) {
    strays_.reserve(entities.capacity());
    for (std::size_t type = 0; type < plan.components.size(); ++type) {
        sleepless_.set(type, plan.components[type].settings.never_sleeps);
    }
    if (placement_ == ComponentId::none) return;
    const Layout& layout = plan.components.at(static_cast<std::size_t>(placement_)).layout;
    const Field* position = layout.find("position");
    if (position == nullptr || position->type != FieldType::vec2) {
        throw Error('"' + layout.name + R"(" places entities, so it needs a Vec2 "position")");
    }
    position_offset_ = position->offset;
}

void Sleep::keep_awake(Box area) {
    if (placement_ == ComponentId::none || status_->mode == Mode::filed_once) return;
    Status& status = status_.edit();
    status.mode = Mode::by_position;
    status.wanted = narrowed_window(chunks_touching(area, {chunk_pixels_, chunk_pixels_}));
}

void Sleep::file_once(std::function<int(Entity)> place_of) {
    if (placement_ == ComponentId::none) return;
    status_.edit().mode = Mode::filed_once;
    place_of_ = std::move(place_of);
}

void Sleep::file_all(std::int64_t tick) {
    const Column placed = pools_[static_cast<std::size_t>(placement_)].column();
    for (std::uint32_t row = placed.count; row-- > 0;) {
        const std::uint32_t index = placed.owners[row].index;
        if (entities_.records[index].parent == 0 && may_sleep(index)) strays_.push_back(index);
    }
    for (const std::uint32_t root : strays_) {
        const Point place{place_of_(entities_.handle(root)), 0};
        set_asleep(root, true, tick);
        file(root, place);
    }
    strays_.clear();
    place_of_ = {};
}

void Sleep::update(std::int64_t tick) {
    if (status_->mode == Mode::all_awake) return;
    if (place_of_) file_all(tick);
    status_.edit().window.move_to(
        status_->wanted, [&](Point chunk) { wake_chunk(chunk, tick); }, [](Point) {});
    review_noted(tick);
    if (status_->mode == Mode::by_position) retire_strays(tick);
}

void Sleep::wake_chunk(Point chunk, std::int64_t tick) {
    for (std::uint32_t next = lists_[list_of(chunk)]; next != 0;) {
        const std::uint32_t index = next;
        next = entities_.records[index].next;
        if (entities_.records[index].chunk == chunk) set_asleep(index, false, tick);
    }
}

void Sleep::retire_strays(std::int64_t tick) {
    // One chunk of slack, so that nothing flickers between the two states at the edge.
    const Rect window = status_->window.area();
    const Rect slack{window.x - 1, window.y - 1, window.width + 2, window.height + 2};
    const Box inside{to_box(slack).min * chunk_pixels_, to_box(slack).max * chunk_pixels_};

    // From the back, where removing a row moves no other.
    const Column placed = pools_[static_cast<std::size_t>(placement_)].column();
    for (std::uint32_t row = placed.count; row-- > 0;) {
        if (inside.contains(position_in(placed.rows + row * placed.stride))) continue;
        const std::uint32_t index = placed.owners[row].index;
        if (entities_.records[index].parent == 0) strays_.push_back(index);
    }
    for (const std::uint32_t root : strays_) {
        const std::optional<Point> chunk = resting_place(root);
        if (!chunk) continue;
        set_asleep(root, true, tick);
        file(root, *chunk);
    }
    strays_.clear();
}

void Sleep::note(std::uint32_t index) {
    if (!entities_.records[index].asleep || entities_.records[index].noted) return;
    entities_.records.edit(index).noted = true;
    Status& status = status_.edit();
    status.hash -= hash_of(index);
    noted_.edit(status.noted_count++) = entities_.handle(index);
}

void Sleep::review_noted(std::int64_t tick) {
    if (status_->noted_count == 0) return;
    for (std::uint32_t at = 0; at < status_->noted_count; ++at) {
        const Entity entity = noted_[at];
        if (entities_.alive(entity) && entities_.records[entity.index].noted) {
            review(entities_.root_of(entity.index), tick);
        }
    }
    status_.edit().noted_count = 0;
}

void Sleep::review(std::uint32_t root, std::int64_t tick) {
    bool all_asleep = true;
    for (std::uint32_t at = root; at != 0; at = entities_.next_in_family(at, root)) {
        all_asleep = all_asleep && entities_.records[at].asleep;
        if (!entities_.records[at].noted) continue;
        entities_.records.edit(at).noted = false;
        status_.edit().hash += hash_of(at);
    }
    const std::optional<Point> chunk = all_asleep ? resting_place(root) : std::nullopt;
    if (!chunk) {
        set_asleep(root, false, tick);
    } else if (!entities_.records[root].filed || entities_.records[root].chunk != *chunk) {
        unfile(root);
        file(root, *chunk);
    }
}

void Sleep::set_asleep(std::uint32_t root, bool asleep, std::int64_t tick) {
    unfile(root);
    for (std::uint32_t at = root; at != 0; at = entities_.next_in_family(at, root)) {
        if (entities_.records[at].asleep == asleep) continue;
        Record& record = entities_.records.edit(at);
        if (!asleep && !record.noted) status_.edit().hash -= hash_of(at);
        record.components.each(
            [&](std::size_t type) { pools_[type].move_across(entities_.handle(at), tick); });
        record.asleep = asleep;
        record.noted = false;
        if (asleep) status_.edit().hash += hash_of(at);
    }
}

bool Sleep::may_sleep(std::uint32_t root) const {
    for (std::uint32_t at = root; at != 0; at = entities_.next_in_family(at, root)) {
        if (entities_.records[at].components.meets(sleepless_)) return false;
    }
    return true;
}

std::optional<Point> Sleep::resting_place(std::uint32_t root) const {
    if (status_->mode == Mode::all_awake || !may_sleep(root)) return std::nullopt;
    if (status_->mode == Mode::filed_once) {
        const Record& record = entities_.records[root];
        return record.filed ? std::optional(record.chunk) : std::nullopt;
    }
    const Pool& placed = pools_[static_cast<std::size_t>(placement_)];
    const std::uint32_t row = placed.row_of(entities_.handle(root));
    if (row == Pool::absent) return std::nullopt;
    const Point chunk = floor_to_point(position_in(placed.read(row)) / chunk_pixels_);
    return status_->window.area().contains(chunk) ? std::nullopt : std::optional(chunk);
}

void Sleep::file(std::uint32_t root, Point chunk) {
    Record& record = entities_.records.edit(root);
    record.filed = true;
    record.chunk = chunk;
    entities_.push_front(lists_.edit(list_of(chunk)), root);
}

void Sleep::unfile(std::uint32_t index) {
    if (!entities_.records[index].filed) return;
    entities_.records.edit(index).filed = false;
    entities_.unlink(lists_.edit(list_of(entities_.records[index].chunk)), index);
}

std::size_t Sleep::list_of(Point chunk) const {
    // The chunks of a column share cache lines, since most games scroll sideways.
    return static_cast<std::size_t>((mix_bits(chunk.x) + chunk.y) & (lists_.size() - 1));
}

Vec2 Sleep::position_in(const std::byte* placement) const {
    Vec2 position;
    std::memcpy(&position, placement + position_offset_, sizeof position);
    return position;
}

std::uint64_t Sleep::hash_of(std::uint32_t index) const {
    const Entity entity = entities_.handle(index);
    std::uint64_t sum = 0;
    entities_.records[index].components.each(
        [&](std::size_t type) { sum += pools_[type].hash_row(pools_[type].row_of(entity)); });
    return sum;
}

std::uint64_t Sleep::hash() const {
    std::uint64_t sum = status_->hash;
    for (std::uint32_t at = 0; at < status_->noted_count; ++at) {
        if (entities_.alive(noted_[at])) sum += hash_of(noted_[at].index);
    }
    return sum;
}

void Sleep::save(ByteWriter& writer) const {
    writer.number(static_cast<int>(status_->mode));
    for (const Rect area : {status_->wanted, status_->window.area()}) {
        for (const int part : {area.x, area.y, area.width, area.height}) writer.number(part);
    }
    for (std::size_t list = 0; list < lists_.size(); ++list) {
        entities_.each_backwards(lists_[list], [&](std::uint32_t index) {
            writer.number(index);
            writer.number(entities_.records[index].chunk.x);
            writer.number(entities_.records[index].chunk.y);
        });
    }
    writer.number(0);
    for (std::uint32_t at = 0; at < status_->noted_count; ++at) {
        if (entities_.alive(noted_[at])) writer.number(noted_[at].index);
    }
    writer.number(0);
}

void Sleep::load(ByteReader& reader) {
    const auto read_area = [&] {
        const bool is_strip = status_->mode == Mode::filed_once;
        return Rect{reader.coordinate(), reader.coordinate(),
                    reader.count(is_strip ? longest_strip : widest_window),
                    reader.count(is_strip ? 1 : widest_window)};
    };
    Status& status = status_.edit();
    status = {};
    status.mode = static_cast<Mode>(reader.count(placement_ == ComponentId::none ? 0 : 2));
    status.wanted = read_area();
    const auto ignore = [](Point) {};
    status.window.move_to(read_area(), ignore, ignore);

    const std::uint32_t highest = entities_.totals->highest;
    for (std::uint32_t index = 1; index <= highest; ++index) {
        if (entities_.records[index].asleep) status.hash += hash_of(index);
    }
    for (std::size_t list = 0; list < lists_.size(); ++list) {
        if (lists_[list] != 0) lists_.edit(list) = 0;
    }
    while (const std::uint32_t index = reader.count(highest)) {
        const Record& record = entities_.records[index];
        reader.expect(record.asleep && record.parent == 0 && !record.filed);
        file(index, {reader.coordinate(), reader.coordinate()});
    }
    while (const std::uint32_t index = reader.count(highest)) note(index);
}

}  // namespace sw
