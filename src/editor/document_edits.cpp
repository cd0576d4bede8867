// The changes that all editing is made of.
#include <algorithm>
#include <bit>
#include <cctype>

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "editor/changes.hpp"
#include "editor/inheritance.hpp"
#include "editor/links.hpp"
#include "level/findings.hpp"
#include "level/limits.hpp"

namespace sw::editor {
namespace {

bool is_storable(Vec2 v) {
    return std::abs(v.x) <= limits::number && std::abs(v.y) <= limits::number;
}

void check_numbers(const Object& object) {
    if (is_storable(object.position) && is_storable(object.size) &&
        is_storable({object.rotation, object.opacity}) &&
        std::all_of(object.points.begin(), object.points.end(), is_storable)) {
        return;
    }
    throw Error(fmt::format("the numbers of {} must stay within {:g} of zero", describe(object),
                            limits::number));
}

bool same_content_settings(const Layer& a, const Layer& b) {
    if (const auto* things = std::get_if<ObjectLayer>(&a.content)) {
        const auto& other = std::get<ObjectLayer>(b.content);
        return things->sorted_by_y == other.sorted_by_y && things->color == other.color;
    }
    const auto* picture = std::get_if<ImageLayer>(&a.content);
    if (picture == nullptr) return true;
    const auto parts = [](const ImageLayer& of) {
        return std::tie(of.repeat_x, of.repeat_y, of.image.file, of.image.embedded, of.image.size,
                        of.image.color_key);
    };
    return parts(*picture) == parts(std::get<ImageLayer>(b.content));
}

/// Empty if the two are the same.
std::optional<LayerSettingsChange::Depth> depth_between(const Layer& a, const Layer& b) {
    using Depth = LayerSettingsChange::Depth;
    if (a.name != b.name || a.class_name != b.class_name || a.look.visible != b.look.visible ||
        !same_properties(a.properties, b.properties) || !same_content_settings(a, b)) {
        return Depth::all;
    }
    if (a.look.offset != b.look.offset || a.look.parallax != b.look.parallax) {
        return Depth::position;
    }
    if (a.look.opacity != b.look.opacity || a.look.tint != b.look.tint ||
        a.look.blend != b.look.blend) {
        return Depth::look;
    }
    if (a.locked != b.locked) return Depth::nothing;
    const auto* tiles = std::get_if<TileLayer>(&a.content);
    if (tiles == nullptr) return {};
    const auto& other = std::get<TileLayer>(b.content);
    if (tiles->area != other.area || tiles->encoding != other.encoding) return Depth::nothing;
    return {};
}

std::string as_file_name(std::string_view words) {
    std::string name(words.substr(0, 100));
    for (char& letter : name) {
        if (std::isalnum(static_cast<unsigned char>(letter)) == 0 && letter != '_') letter = '-';
    }
    return name;
}

}  // namespace

void Document::set_cells(LayerId id, std::span<const PlacedCell> cells) {
    TilePlane& plane = std::get<TileLayer>(own_layer(id).content).cells;
    // A cell may be listed twice, so the flips are found by making them, and then taken back.
    BitFlips flips;
    for (const auto& [at, wanted] : cells) {
        const Cell before = plane.at(at);
        if (before == wanted || (before.empty() && wanted.empty())) continue;
        const Cell after = wanted.empty() ? Cell{} : wanted;
        plane.set(at, after);
        flips.add(at, before.bits ^ after.bits);
    }
    if (flips.empty()) return;
    flips.for_each(
        [&](Point at, std::uint32_t bits) { plane.set(at, {plane.at(at).bits ^ bits}); });
    make({CellsChange{id, std::move(flips)}});
}

void Document::change_pixels(const ImageLink& image, Rect area,
                             const std::function<void(Point, std::span<Color>)>& paint) {
    open_painting(image);
    Painting& painting = paintings_.at(image.file);
    area = intersection(area, painting.pixels.area());
    BitFlips flips;
    std::vector<Color> run;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span<const Color> old = painting.pixels.row(y).subspan(area.x, area.width);
        run.assign(old.begin(), old.end());
        paint({area.x, y}, run);
        for (int i = 0; i < area.width; ++i) {
            const std::uint32_t bits =
                std::bit_cast<std::uint32_t>(old[i]) ^ std::bit_cast<std::uint32_t>(run[i]);
            if (bits != 0) flips.add({area.x + i, y}, bits);
        }
    }
    if (!flips.empty()) make({PixelsChange{&painting, std::move(flips)}});
}

const Painting& Document::open_painting(const ImageLink& image) {
    if (const Painting* open = find_painting(image)) return *open;
    Painting read{.pixels = load_image(image), .saved_sum = 0};
    const Painting& painting = paintings_[image.file] = std::move(read);
    tell(&Follower::level_changed);
    return painting;
}

ImageLink Document::add_painting(Image pixels, std::string_view stem,
                                 const std::filesystem::path& level_file) {
    const std::filesystem::path& saved = saved_as_.empty() ? level_.file : saved_as_;
    const std::filesystem::path& beside = level_file.empty() ? saved : level_file;
    const std::string name = to_utf8(beside.stem()) + "-" + as_file_name(stem);
    std::filesystem::path file = follow_link(beside, name + ".png");
    std::error_code ignored;
    for (int number = 2; paintings_.contains(file) || exists(file, ignored); ++number) {
        file = follow_link(beside, fmt::format("{}-{}.png", name, number));
    }
    const Point size = pixels.size();
    paintings_[file] = {.pixels = std::move(pixels), .touched = true};
    return {.source = link_to(level_, file), .file = file, .size = size, .place = {level_.file}};
}

int Document::rank_beyond(LayerId id, bool front) {
    const Order& ranks = order(id);
    if (ranks.empty()) return 0;
    if (std::max(-ranks.begin()->first, ranks.rbegin()->first) > 1 << 30) {
        int rank = 0;
        for (const auto& [old, each] : Order(ranks)) set_rank(each, id, rank += rank_step);
    }
    return front ? ranks.rbegin()->first + rank_step : ranks.begin()->first - rank_step;
}

ObjectId Document::add_object(LayerId holder, Object added) {
    if (!std::holds_alternative<ObjectLayer>(layer(holder).content)) {
        throw Error(describe(layer(holder)) + " cannot hold objects; choose an object layer");
    }
    check_numbers(added);
    const Step step(*this, "Add object");
    const ObjectId id = added.id = level_.next_object_id;
    added.line = 0;
    added.element = rank_beyond(holder, true);
    make({ObjectChange{id, std::make_unique<SitedObject>(SitedObject{holder, std::move(added)})}});
    ++level_.next_object_id;
    return id;
}

void Document::set_object(Object changed) {
    check_numbers(changed);
    const ObjectId id = changed.id;
    changed.element = rank_of(id);
    SitedObject sited{layer_of(id), std::move(changed)};
    make({ObjectChange{id, std::make_unique<SitedObject>(std::move(sited))}});
}

void Document::set_rank(ObjectId id, LayerId holder, int rank) {
    auto sited = std::make_unique<SitedObject>(SitedObject{holder, object(id)});
    sited->object.element = rank;
    make({ObjectChange{id, std::move(sited)}});
}

void Document::remove_object(ObjectId id) {
    make({ObjectChange{object(id).id, nullptr}});
}

LayerPlace Document::nearest_place(LayerPlace place, LayerId leaving) const {
    // A drawing's layers stay in front, so that reloading them moves no other.
    const std::span<const Layer> siblings = layers_in(place.group);
    const auto stays = [&](const Layer& each) { return !each.borrowed && each.id != leaving; };
    const auto count = std::count_if(siblings.begin(), siblings.end(), stays);
    return {place.group, std::min(place.index, static_cast<std::size_t>(count))};
}

LayerId Document::add_layer(Layer added, LayerPlace place) {
    place = nearest_place(place, 0);
    if (auto* things = std::get_if<ObjectLayer>(&added.content)) things->objects.clear();
    if (auto* group = std::get_if<GroupLayer>(&added.content)) group->layers.clear();
    const Step step(*this, "Add layer");
    const LayerId id = added.id = level_.next_layer_id;
    added.line = 0;
    added.borrowed = false;
    make({LayerPresenceChange{place, std::make_unique<Layer>(std::move(added))}});
    ++level_.next_layer_id;
    return id;
}

void Document::remove_layer(LayerId id) {
    make({LayerPresenceChange{place_of(id)}});
}

void Document::move_layer(LayerId id, LayerPlace to) {
    for (LayerId around = to.group; around != 0; around = place_of(around).group) {
        if (around == id) throw Error("a group cannot go inside itself");
    }
    to = nearest_place(to, id);
    if (to != place_of(id)) make({LayerPlaceChange{id, to}});
}

Layer Document::hollow_copy(LayerId id) {
    Layer& own = own_layer(id);
    Layer holder;
    std::visit([&]<class Content>(const Content&) { holder.content = Content{}; }, own.content);
    swap_contents(own, holder);
    Layer copy = own;
    swap_contents(own, holder);
    return copy;
}

void Document::change_layer(LayerId id, const std::function<void(Layer&)>& change) {
    auto changed = std::make_unique<Layer>(hollow_copy(id));
    change(*changed);
    Layer& own = own_layer(id);
    changed->id = id;
    if (changed->content.index() != own.content.index()) {
        throw Error("a layer cannot change its kind; add another");
    }
    LayerLook& look = changed->look;
    if (!is_storable(look.offset) || !is_storable(look.parallax) || std::isnan(look.opacity)) {
        throw Error(fmt::format("the numbers of {} must stay within {:g} of zero", describe(own),
                                limits::number));
    }
    look.opacity = std::clamp(look.opacity, 0.0, 1.0);
    if (const auto depth = depth_between(own, *changed)) {
        make({LayerSettingsChange{std::move(changed), *depth}});
    }
}

void Document::set_map_settings(MapSettings settings) {
    make({MapChange{std::make_unique<MapSettings>(std::move(settings))}});
}

void Document::set_tileset(std::size_t index, Tileset tileset) {
    make({TilesetChange{index, std::make_unique<Tileset>(std::move(tileset))}});
}

std::size_t Document::add_template(ObjectTemplate base) {
    make({TemplateChange{std::make_unique<ObjectTemplate>(std::move(base))}});
    return level_.templates.size() - 1;
}

}  // namespace sw::editor
