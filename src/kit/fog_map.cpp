#include "kit/fog_map.hpp"

#include "core/chunk_window.hpp"
#include "core/digest.hpp"
#include "kit/sight_range.hpp"

namespace sw {
namespace {

constexpr double fully_explored = 255;

FogSettings fitted_to(FogSettings settings, Box area) {
    constexpr double most_cells = 1 << 24;
    settings.cell_pixels = std::max(1.0, settings.cell_pixels);
    settings.soft_pixels = std::max(1.0, settings.soft_pixels);
    settings.max_scouts = std::clamp(settings.max_scouts, 0, 1 << 16);
    const auto cells = [&] { return area.size() / settings.cell_pixels + Vec2{2, 2}; };
    while (cells().x * cells().y > most_cells) settings.cell_pixels *= 2;
    return settings;
}

// Directions are measured round a diamond, from 0 to 4, which needs no trigonometry.

double diamond_angle(Vec2 way) {
    const double across = way.x / (std::abs(way.x) + std::abs(way.y));
    return way.y >= 0 ? 1 - across : 3 + across;
}

Vec2 diamond_direction(double angle) {
    const double x = angle <= 2 ? 1 - angle : angle - 3;
    return normalized({x, angle <= 2 ? 1 - std::abs(x) : std::abs(x) - 1});
}

}  // namespace

FogMap* FogMap::find(const Stage& stage) {
    return Annexes::of(stage).find<FogMap>();
}

FogMap::FogMap(Memory& memory, const FogSettings& settings, Box area)
    : settings_(fitted_to(settings, area)),
      corner_(area.min),
      nodes_(floor_to_point(area.size() / settings_.cell_pixels) + Point{2, 2}),
      totals_(memory),
      eyes_(memory, settings_.max_scouts),
      explored_(memory, static_cast<std::size_t>(nodes_.x) * nodes_.y) {}

double FogMap::clarity(double depth) const {
    const double t = std::min(std::max(0.0, depth / settings_.soft_pixels), 1.0);
    return t * t * (3 - 2 * t);
}

double FogMap::clarity(const Eye& eye, Vec2 point) const {
    const Vec2 way = point - eye.position;
    if (!(dot(way, way) < eye.farthest * eye.farthest)) return 0;
    if (way == Vec2{}) return clarity(eye.farthest);
    const double at = diamond_angle(way) * (rays / 4.0);
    const int ray = floor_to_int(at);
    const double first = eye.reach[ray % rays];
    return clarity(first + (eye.reach[(ray + 1) % rays] - first) * (at - ray) - length(way));
}

double FogMap::seen(Vec2 point) const {
    double best = 0;
    for (int i = 0; i < totals_->eyes; ++i) best = std::max(best, clarity(eyes_[i], point));
    return best;
}

double FogMap::explored(Vec2 point) const {
    const Vec2 at = (point - corner_) / settings_.cell_pixels;
    const Point whole = floor_to_point(at);
    const Point node{std::clamp(whole.x, 0, nodes_.x - 2), std::clamp(whole.y, 0, nodes_.y - 2)};
    const double across = std::min(std::max(0.0, at.x - node.x), 1.0);
    const double down = std::min(std::max(0.0, at.y - node.y), 1.0);
    const std::uint8_t* top = &explored_[static_cast<std::size_t>(node.y) * nodes_.x + node.x];
    const auto along = [&](const std::uint8_t* row) { return row[0] + (row[1] - row[0]) * across; };
    return (along(top) + (along(top + nodes_.x) - along(top)) * down) / fully_explored;
}

void FogMap::set(std::size_t node, std::uint8_t value) {
    // A sum, so that one node's share can be taken out again.
    totals_.edit().hash += mix_bits(node + 1) * (value - std::uint64_t{explored_[node]});
    explored_.edit(node) = value;
}

template <class Clarity>
void FogMap::remember(Vec2 center, double radius, Clarity clarity_at) {
    const Vec2 cell{settings_.cell_pixels, settings_.cell_pixels};
    const Rect near =
        chunks_touching(Box::around(center - corner_, Vec2{radius, radius} * 2), cell);
    for_each_point(intersection(near, {0, 0, nodes_.x, nodes_.y}), [&](Point at) {
        const std::size_t node = static_cast<std::size_t>(at.y) * nodes_.x + at.x;
        if (explored_[node] == fully_explored) return;
        const int value =
            floor_to_int(clarity_at(corner_ + to_vec(at) * cell) * fully_explored + 0.5);
        if (value > explored_[node]) set(node, static_cast<std::uint8_t>(value));
    });
}

void FogMap::look(const Obstacles& ground, const Sight& sight, Vec2 feet) {
    if (totals_->eyes == settings_.max_scouts) {
        ++refused_;
        return;
    }
    Eye& eye = eyes_.edit(totals_.edit().eyes++);
    eye = {feet - Vec2{0, sight.eye_height}, 0, {}};
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = diamond_direction(ray * 4.0 / rays);
        double reach = std::max(0.0, range_towards(sight, way));
        if (settings_.shadows) {
            // The middle of the soft edge lies on the wall, so the wall shows and no more.
            if (const std::optional<Hit> hit =
                    ground.raycast(eye.position, way * reach, OneWay::ignored))
                reach = std::min(reach, reach * hit->fraction + settings_.soft_pixels / 2);
        }
        eye.reach[ray] = reach;
        eye.farthest = std::max(eye.farthest, reach);
    }
    remember(eye.position, eye.farthest, [&](Vec2 point) { return clarity(eye, point); });
}

void FogMap::explore(Vec2 center, double radius) {
    remember(center, radius, [&](Vec2 point) { return clarity(radius - length(point - center)); });
}

std::uint64_t FogMap::hash() const {
    Digest digest(totals_->hash);
    for (const Eye& eye : std::span(eyes_.data(), totals_->eyes)) {
        digest.add_real(eye.position.x).add_real(eye.position.y);
        for (const double reach : eye.reach) digest.add_real(reach);
    }
    return digest.value();
}

void FogMap::save(ByteWriter& writer) const {
    writer.number(totals_->eyes);
    for (const Eye& eye : std::span(eyes_.data(), totals_->eyes)) {
        for (const double part : {eye.position.x, eye.position.y, eye.farthest}) writer.real(part);
        for (const double reach : eye.reach) writer.real(reach);
    }
    writer.real(settings_.cell_pixels);
    writer.number(nodes_.x);
    writer.number(nodes_.y);
    for (std::size_t first = 0, next = 0; first < explored_.size(); first = next) {
        while (next < explored_.size() && explored_[next] == explored_[first]) ++next;
        writer.number(static_cast<std::int64_t>(next - first));
        writer.number(explored_[first]);
    }
}

void FogMap::load(ByteReader& reader) {
    close_eyes();
    for (int left = reader.count(); left > 0; --left) {
        Eye eye{{reader.real(), reader.real()}, reader.real(), {}};
        for (double& reach : eye.reach) reach = reader.real();
        if (totals_->eyes < settings_.max_scouts) eyes_.edit(totals_.edit().eyes++) = eye;
    }
    // A later version of the game may have cells of another size.
    const double scale = settings_.cell_pixels / reader.real();
    const Point size{static_cast<int>(reader.number(2, 1 << 24)),
                     static_cast<int>(reader.number(2, 1 << 24))};
    const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
    reader.expect(count <= 1 << 25);
    std::vector<std::uint8_t> saved;
    while (saved.size() < count) {
        const auto run = reader.number(1, static_cast<std::int64_t>(count - saved.size()));
        saved.insert(saved.end(), run, static_cast<std::uint8_t>(reader.count(255)));
    }
    std::size_t node = 0;
    for_each_point({0, 0, nodes_.x, nodes_.y}, [&](Point at) {
        const Point from = floor_to_point(to_vec(at) * scale + Vec2{0.5, 0.5});
        const std::uint8_t value =
            saved[std::clamp(from.y, 0, size.y - 1) * static_cast<std::size_t>(size.x) +
                  std::clamp(from.x, 0, size.x - 1)];
        if (value != explored_[node]) set(node, value);
        ++node;
    });
}

void FogMap::each_pool(const std::function<void(const PoolUse&)>& visit) const {
    visit({"scouts", totals_->eyes, settings_.max_scouts, refused_, "FogSettings::max_scouts"});
}

}  // namespace sw
