#include "gfx/atlas.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "gfx/gl.hpp"

namespace sw {
namespace {

/// What must be stored of `area`: its visible pixels, and one blank pixel around them so that a
/// smooth filter still fades their edge.
Rect part_to_store(const Image& image, Rect area) {
    area = intersection(area, image.area());
    Rect shown;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span<const Color> row = image.row(y);
        int left = area.x;
        int right = area.right();
        while (left < right && row[left].a == 0) ++left;
        while (left < right && row[right - 1].a == 0) --right;
        if (left < right) shown = merged(shown, Rect{left - 1, y - 1, right - left + 2, 3});
    }
    return intersection(shown, area);
}

}  // namespace

Atlas::Atlas(Device& device) : device_(device), table_(device) {
    (void)add_pointer();  // The picture that shows nothing.
    white_ = add({}, Image({1, 1}, Color{}), {.area = {0, 0, 1, 1}}, {});
}

std::string Atlas::name_of(const std::filesystem::path& file) {
    // A file that was saved again is a new image.
    std::error_code error;
    const auto changed = std::filesystem::last_write_time(file, error).time_since_epoch();
    const std::filesystem::path real = std::filesystem::canonical(file, error);
    return fmt::format("{}@{}", to_utf8(error ? file : real),
                       static_cast<std::int64_t>(changed.count()));
}

Atlas::Key Atlas::key_of(const std::string& name, const ImageCut& cut) {
    const auto& [area, trim, full] = cut;
    return {name, {area.x, area.y, area.width, area.height, trim.x, trim.y, full.x, full.y}};
}

std::optional<Picture> Atlas::share(const std::string& name, const ImageCut& cut) {
    const auto found = cache_.find(key_of(name, cut));
    if (found == cache_.end()) return std::nullopt;
    ++slots_[found->second.index].users;
    return found->second;
}

Picture Atlas::add(const std::string& name, const Image& image, const ImageCut& part,
                   const Place& place, Edges edges, std::vector<Unpainted>* later) {
    if (const std::optional<Picture> cached = share(name, part)) return *cached;
    const Rect stored = edges == Edges::kept ? intersection(part.area, image.area())
                                             : part_to_store(image, part.area);
    AtlasPlace placement{
        .offset = stored.empty() ? Point{} : part.trim + stored.corner() - part.area.corner(),
        .size = part.full_size == Point{} ? part.area.size() : part.full_size};
    const int limit = device_.max_texture_size() - 2 * AtlasPage::border;
    if (std::max(placement.size.x, placement.size.y) > limit) {
        throw Error(place, fmt::format("a picture of {} x {} pixels is over this graphics "
                                       "driver's limit of {} a side; cut it into smaller ones",
                                       placement.size.x, placement.size.y, limit));
    }
    if (!stored.empty()) {
        find_room(placement, stored.size());
        const Unpainted room{placement, &image, stored.corner()};
        if (later != nullptr) {
            later->push_back(room);
        } else {
            paint({&room, 1});
        }
    }
    const Picture picture = take_slot(true);
    point(picture, placement);
    if (!name.empty()) cache_.emplace(key_of(name, part), picture);
    return picture;
}

void Atlas::paint(std::span<const Unpainted> rooms) {
    for (const auto& [placement, image, from] : rooms) {
        page(placement.page).paint(placement.texels, *image, from);
    }
}

Picture Atlas::reserve(Point size) {
    AtlasPlace placement{.size = size};
    find_room(placement, size);
    const Picture picture = take_slot(true);
    point(picture, placement);
    return picture;
}

Picture Atlas::add_pointer() {
    return take_slot(false);
}

void Atlas::point(Picture pointer, const AtlasPlace& placement) {
    slots_[pointer.index].placement = placement;
    has_targets_ = has_targets_ || placement.page < 0;
    table_.set(pointer.index,
               {pack_point(placement.texels.corner()), pack_point(placement.texels.size()),
                pack_point(placement.offset), pack_point(placement.size)});
}

void Atlas::release(Picture picture) {
    if (picture.index <= white_.index || picture.index >= slots_.size()) return;
    int& users = slots_[picture.index].users;
    if (users > 0) --users;
}

Picture Atlas::take_slot(bool owns_pixels) {
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
        table_.resize(slots_.size());
    }
    const Picture picture{free_slots_.back()};
    free_slots_.pop_back();
    slots_[picture.index] = {.users = 1, .owns_pixels = owns_pixels};
    return picture;
}

void Atlas::find_room(AtlasPlace& placement, Point size) {
    for (placement.page = 0;; ++placement.page) {
        const bool is_new = placement.page == page_count();
        if (is_new) pages_.push_back(std::make_unique<AtlasPage>(device_));
        if (const std::optional<Rect> room = page(placement.page).place(size)) {
            placement.texels = *room;
            packed_area_ += room->area();
            return;
        }
        if (is_new) throw Error(fmt::format("no texture can hold {} x {} pixels", size.x, size.y));
    }
}

void Atlas::tidy() {
    std::erase_if(cache_, [&](const auto& entry) { return slots_[entry.second.index].users == 0; });
    std::int64_t used_area = 0;
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        Slot& slot = slots_[index];
        if (!slot.owns_pixels) continue;
        if (slot.users > 0) {
            used_area += slot.placement.texels.area();
        } else {
            slot.owns_pixels = false;
            point({index}, {});
            free_slots_.push_back(index);
        }
    }
    if (4 * used_area < 3 * packed_area_) repack();
}

void Atlas::repack() {
    // Offscreen nothing else waits for the driver, whose queued frames would keep the old pages.
    device_.gl().Finish();
    std::vector<Picture> kept;
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        if (slots_[index].placement.page < 0) continue;
        if (!slots_[index].owns_pixels) point({index}, {});
        if (!slots_[index].placement.texels.empty()) kept.push_back({index});
    }
    std::stable_sort(kept.begin(), kept.end(), [&](Picture a, Picture b) {
        return placement(a).texels.height > placement(b).texels.height;
    });
    const std::vector<std::unique_ptr<AtlasPage>> old_pages = std::exchange(pages_, {});
    packed_area_ = 0;
    for (const Picture picture : kept) {
        const AtlasPlace before = placement(picture);
        AtlasPlace after = before;
        find_room(after, before.texels.size());
        page(after.page).copy(after.texels, *old_pages[before.page], before.texels.corner());
        point(picture, after);
    }
    ++revision_;
}

}  // namespace sw
