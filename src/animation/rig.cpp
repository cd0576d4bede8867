#include "animation/rig.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace sw::animation {
namespace {

Vec4 between(Channel channel, const Vec4& a, const Vec4& b, double fraction) {
    return channel == rotation ? slerp(a, b, fraction) : weighted_sum(a, 1 - fraction, b, fraction);
}

Vec4 sample(const Track& track, double seconds) {
    const bool is_spline = track.curve == Track::Curve::spline;
    const auto value = [&](std::size_t key) { return track.values[is_spline ? 3 * key + 1 : key]; };
    const std::vector<double>& times = track.times;
    const auto next = static_cast<std::size_t>(
        std::upper_bound(times.begin(), times.end(), seconds) - times.begin());
    if (next == 0) return value(0);
    if (next == times.size() || track.curve == Track::Curve::step) return value(next - 1);
    const double span = times[next] - times[next - 1];
    const double t = (seconds - times[next - 1]) / span;
    if (!is_spline) return between(track.channel, value(next - 1), value(next), t);

    const double eased = t * t * (3 - 2 * t);
    const Vec4 slopes = weighted_sum(track.values[3 * next - 1], t * (1 - t) * (1 - t),
                                     track.values[3 * next], t * t * (t - 1));
    const Vec4 result =
        weighted_sum(weighted_sum(value(next - 1), 1 - eased, value(next), eased), 1, slopes, span);
    return track.channel == rotation ? unit_quaternion(result) : result;
}

/// Looks along the axis in which the points spread least, from where Blender's front, top or side
/// view looks.
Affine flattest_view(std::span<const Vec3> points) {
    const auto spread = [&](double Vec3::*axis) {
        const auto [least, most] = std::minmax_element(
            points.begin(), points.end(), [&](Vec3 a, Vec3 b) { return a.*axis < b.*axis; });
        return (*most).*axis - (*least).*axis;
    };
    const Vec3 size{spread(&Vec3::x), spread(&Vec3::y), spread(&Vec3::z)};
    if (size.z <= std::min(size.x, size.y)) return {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}};
    if (size.y <= size.x) return {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}};
    return {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}};
}

double doubled_area(Vec2 a, Vec2 b, Vec2 c) {
    return std::abs(cross(b - a, c - a));
}

}  // namespace

const RigClip* Rig::clip(std::string_view name) const {
    for (const RigClip& each : clips) {
        if (name.empty() || each.name == name) return &each;
    }
    return nullptr;
}

bool is_rig_file(std::string_view name) {
    const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
    return same_letters(ending, ".gltf") || same_letters(ending, ".glb");
}

void face_the_screen(Rig& rig) {
    Poser poser(rig);
    rig.to_screen = {};
    rig.to_screen = flattest_view(poser.pose({}));
    const std::span<const Vec3> points = poser.pose({});

    // In steps, so that rounding errors do not shuffle what lies in one plane.
    const auto depth = [&](const RigTriangle& triangle) {
        const auto [a, b, c] = triangle.corners;
        const double steps = std::round((points[a].z + points[b].z + points[c].z) * 1e4);
        return std::isnan(steps) ? 0 : steps;
    };
    std::stable_sort(rig.triangles.begin(), rig.triangles.end(),
                     [&](const auto& a, const auto& b) { return depth(a) < depth(b); });

    double texels = 0;
    double units = 0;
    for (const RigTriangle& triangle : rig.triangles) {
        if (triangle.image < 0) continue;
        const Vec2 size = to_vec(rig.images[triangle.image].size());
        const auto texel = [&](std::uint32_t at) { return rig.vertices[at].uv * size; };
        const auto point = [&](std::uint32_t at) { return Vec2{points[at].x, points[at].y}; };
        const auto [a, b, c] = triangle.corners;
        texels += doubled_area(texel(a), texel(b), texel(c));
        units += doubled_area(point(a), point(b), point(c));
    }
    if (texels > 0 && units > 0) rig.pixels_per_unit = std::sqrt(texels / units);
}

Poser::Poser(const Rig& rig)
    : rig_(rig),
      poses_(rig.bones.size()),
      sampled_(rig.bones.size()),
      bones_(rig.bones.size()),
      joints_(rig.joints.size()),
      points_(rig.vertices.size()) {}

void Poser::lay_over(const ClipBlend& blend) {
    for (std::size_t at = 0; at < sampled_.size(); ++at) sampled_[at] = rig_.bones[at].rest;
    if (const RigClip* clip = blend.clip) {
        const double length = clip->end_seconds - clip->start_seconds;
        double seconds = blend.seconds;
        if (blend.loops && length > 0) seconds -= std::floor(seconds / length) * length;
        for (const Track& track : clip->tracks) {
            sampled_[track.bone][track.channel] = sample(track, clip->start_seconds + seconds);
        }
    }
    if (blend.amount >= 1) return poses_.swap(sampled_);
    for (std::size_t at = 0; at < poses_.size(); ++at) {
        for (const Channel channel : {translation, rotation, scale}) {
            Vec4& value = poses_[at][channel];
            value = between(channel, value, sampled_[at][channel], blend.amount);
        }
    }
}

std::span<const Vec3> Poser::pose(std::span<const ClipBlend> blends) {
    lay_over({});
    for (const ClipBlend& blend : blends) {
        if (blend.amount > 0) lay_over(blend);
    }
    for (std::size_t at = 0; at < bones_.size(); ++at) {
        const Bone& bone = rig_.bones[at];
        const Affine& parent = bone.parent < 0 ? rig_.to_screen : bones_[bone.parent];
        bones_[at] = parent * bone.fixed * to_affine(poses_[at]);
    }
    for (std::size_t at = 0; at < joints_.size(); ++at) {
        joints_[at] = bones_[rig_.joints[at].bone] * rig_.joints[at].from_mesh;
    }
    for (std::size_t at = 0; at < points_.size(); ++at) {
        const RigVertex& vertex = rig_.vertices[at];
        Vec3 sum;
        for (std::size_t i = 0; i < vertex.joints.size(); ++i) {
            if (vertex.weights[i] == 0) continue;
            sum = sum + joints_[vertex.joints[i]](vertex.position) * vertex.weights[i];
        }
        points_[at] = sum;
    }
    return points_;
}

}  // namespace sw::animation
