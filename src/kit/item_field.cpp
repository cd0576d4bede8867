#include "kit/item_field.hpp"

#include <algorithm>
#include <tuple>

namespace sw {

ItemField* ItemField::find(const Stage& stage) {
    return Annexes::of(stage).find<ItemField>();
}

ItemField::ItemField(Memory& memory, Contents contents)
    : contents_(std::move(contents)), taken_(memory, contents_.items.size()), hash_(memory) {
    const auto region_of = [](const Item& item) {
        return floor_to_point(item.center / region_size);
    };
    std::vector<Item>& items = contents_.items;
    std::stable_sort(items.begin(), items.end(), [&](const Item& a, const Item& b) {
        const Point first = region_of(a);
        const Point second = region_of(b);
        return std::tie(first.y, first.x) < std::tie(second.y, second.x);
    });
    for (std::uint32_t at = 0; at < items.size(); ++at) {
        const Point place = region_of(items[at]);
        Region& region = regions_.obtain(place);
        region = {region.end == 0 ? at : region.first, at + 1};
        extent_ = merged(extent_, Rect{place.x, place.y, 1, 1});
    }
    for (const Group& group : contents_.groups) {
        reach_ = {std::max(reach_.x, group.reach.x), std::max(reach_.y, group.reach.y)};
    }
}

void ItemField::take(const Item& item) {
    const auto at = static_cast<std::size_t>(&item - contents_.items.data());
    if (taken_[at] != 0) return;
    taken_.edit(at) = 1;
    hash_.edit() += mix_bits(at + 1);
}

void ItemField::save(ByteWriter& writer) const {
    const std::span taken(taken_.data(), taken_.size());
    writer.number(std::count(taken.begin(), taken.end(), 1));
    for (std::size_t at = 0; at < taken.size(); ++at) {
        if (taken[at] != 0) writer.number(static_cast<std::int64_t>(at));
    }
}

void ItemField::load(ByteReader& reader) {
    for (int left = reader.count(); left > 0; --left) {
        // A later version of the game may make smaller groups.
        const auto at = static_cast<std::size_t>(reader.count());
        if (at < taken_.size()) take(contents_.items[at]);
    }
}

}  // namespace sw
