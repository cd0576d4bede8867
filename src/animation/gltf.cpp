// Makes a rig of the scene of a glTF file.
#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>

#include <fmt/format.h>

#include "animation/gltf_file.hpp"
#include "animation/rig.hpp"

namespace sw::animation {
namespace {

Affine from_columns(std::span<const double> m) {
    return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

/// Null unless each of the names leads on.
const JsonNode* find_within(const JsonNode* node, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) node = node != nullptr ? node->find(name) : nullptr;
    return node;
}

/// glTF states colours as amounts of light.
std::uint8_t to_srgb(double light) {
    light = std::clamp(light, 0.0, 1.0);
    const double shade =
        light < 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(255 * shade));
}

class RigReader {
public:
    explicit RigReader(const std::filesystem::path& file)
        : gltf_(file), nodes_(GltfFile::list(gltf_.root(), "nodes")), bone_of_(nodes_.size(), -1) {}

    Rig read() {
        const JsonNode& root = gltf_.root();
        const JsonNode* chosen = root.find("scene");
        const JsonNode first{.line = root.line, .key = "scene", .text = "0"};
        for (const JsonNode& link :
             GltfFile::list(gltf_.follow(chosen != nullptr ? *chosen : first, "scenes"), "nodes")) {
            add_bone(link, -1);
        }
        for (std::size_t bone = 0; bone < node_of_.size(); ++bone) {
            for (const JsonNode& link : GltfFile::list(*node_of_[bone], "children")) {
                add_bone(link, static_cast<int>(bone));
            }
        }
        for (std::size_t bone = 0; bone < node_of_.size(); ++bone) add_mesh(static_cast<int>(bone));
        if (rig_.triangles.empty()) gltf_.fail(root, "the scene has no mesh of triangles");
        for (const JsonNode& animation : GltfFile::list(root, "animations")) add_clip(animation);
        rig_.files = gltf_.files();
        face_the_screen(rig_);
        return std::move(rig_);
    }

private:
    struct Paint {
        int image = -1;
        Color tint;
        std::string uv_name = "TEXCOORD_0";
        Transform uv_map;
    };
    /// A run of the rig's joints.
    struct Joints {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    void add_bone(const JsonNode& link, int parent) {
        const std::size_t number = gltf_.index(link, nodes_.size());
        if (bone_of_[number] >= 0) gltf_.fail(link, fmt::format("node {} is used twice", number));
        const JsonNode& node = nodes_[number];
        bone_of_[number] = static_cast<int>(node_of_.size());
        node_of_.push_back(&node);
        Bone& bone = rig_.bones.emplace_back(Bone{parent});
        gltf_.numbers(node, "translation", std::span(bone.rest[translation]).first(3));
        gltf_.numbers(node, "rotation", bone.rest[rotation]);
        gltf_.numbers(node, "scale", std::span(bone.rest[scale]).first(3));
        bone.rest[rotation] = unit_quaternion(bone.rest[rotation]);
        std::array<double, 16> matrix{};
        if (gltf_.numbers(node, "matrix", matrix)) bone.fixed = from_columns(matrix);
    }

    Joints joints_of(const JsonNode& skin) {
        if (const auto known = skins_.find(&skin); known != skins_.end()) return known->second;
        const std::span<const JsonNode> links = GltfFile::list(skin, "joints");
        const JsonNode* bound = skin.find("inverseBindMatrices");
        const std::vector<double> matrices =
            bound != nullptr ? gltf_.accessor(*bound, 16) : std::vector<double>();
        if (bound != nullptr && matrices.size() < 16 * links.size()) {
            gltf_.fail(*bound, "the skin has fewer matrices than joints");
        }
        const Joints joints{rig_.joints.size(), links.size()};
        for (std::size_t at = 0; at < links.size(); ++at) {
            const int bone = bone_of_[gltf_.index(links[at], nodes_.size())];
            if (bone < 0) gltf_.fail(links[at], "a joint is not in the scene; export its armature");
            rig_.joints.push_back({bone, bound != nullptr
                                             ? from_columns(std::span(matrices).subspan(16 * at))
                                             : Affine{}});
        }
        return skins_[&skin] = joints;
    }

    Paint paint_of(const JsonNode& primitive) {
        Paint paint;
        const JsonNode* link = primitive.find("material");
        if (link == nullptr) return paint;
        const JsonNode& material = gltf_.follow(*link, "materials");
        const JsonNode* surface = material.find("pbrMetallicRoughness");
        const JsonNode* use = find_within(surface, {"baseColorTexture"});
        Vec4 light{1, 1, 1, 1};
        if (use == nullptr && material.find("emissiveTexture") != nullptr) {
            use = material.find("emissiveTexture");
        } else if (surface != nullptr) {
            gltf_.numbers(*surface, "baseColorFactor", light);
        }
        paint.tint =
            Color{to_srgb(light[0]), to_srgb(light[1]), to_srgb(light[2]), 255}.faded(light[3]);
        if (use == nullptr) return paint;

        const JsonNode& texture = gltf_.follow(gltf_.need(*use, "index"), "textures");
        const JsonNode& image = gltf_.follow(gltf_.need(texture, "source"), "images");
        const auto [known, is_new] = images_.emplace(&image, static_cast<int>(rig_.images.size()));
        if (is_new) rig_.images.push_back(gltf_.image(image));
        paint.image = known->second;
        if (const JsonNode* set = use->find("texCoord")) paint.uv_name = "TEXCOORD_" + set->text;
        if (const JsonNode* map = find_within(use, {"extensions", "KHR_texture_transform"})) {
            std::array<double, 2> offset{};
            std::array<double, 2> by{1, 1};
            std::array<double, 1> radians{};
            gltf_.numbers(*map, "offset", offset);
            gltf_.numbers(*map, "scale", by);
            gltf_.numbers(*map, "rotation", radians);
            paint.uv_map = Transform::translation({offset[0], offset[1]}) *
                           Transform::rotation(-radians[0] * 180 / std::numbers::pi) *
                           Transform::scaling({by[0], by[1]});
        }
        return paint;
    }

    /// Empty if the primitive has none of that name.
    std::vector<double> attribute(const JsonNode& attributes, std::string_view name,
                                  std::size_t width, std::size_t count) {
        const JsonNode* link = attributes.find(name);
        if (link == nullptr) return {};
        std::vector<double> values = gltf_.accessor(*link, width);
        if (values.size() != width * count) {
            gltf_.fail(*link, fmt::format("\"{}\" is for {} vertices, but there are {}", name,
                                          values.size() / width, count));
        }
        return values;
    }

    /// What no joint of the skin pulls goes with the mesh's own node, which is the last joint.
    void add_vertices(const JsonNode& attributes, const Paint& paint, Joints skin) {
        const std::vector<double> at = gltf_.accessor(gltf_.need(attributes, "POSITION"), 3);
        const std::size_t count = at.size() / 3;
        const std::vector<double> uvs = attribute(attributes, paint.uv_name, 2, count);
        const std::vector<double> joints = attribute(attributes, "JOINTS_0", 4, count);
        const std::vector<double> weights = attribute(attributes, "WEIGHTS_0", 4, count);
        if (paint.image >= 0 && uvs.size() != 2 * count) {
            gltf_.fail(attributes, "the mesh has a texture but no UV map; export it with UVs");
        }
        const bool is_skinned = skin.count > 0 && !joints.empty() && !weights.empty();
        for (std::size_t i = 0; i < count; ++i) {
            RigVertex& vertex = rig_.vertices.emplace_back();
            vertex.position = {at[3 * i], at[3 * i + 1], at[3 * i + 2]};
            vertex.joints[0] = static_cast<std::uint32_t>(rig_.joints.size() - 1);
            if (!uvs.empty()) {
                const Vec2 uv = paint.uv_map(Vec2{uvs[2 * i], uvs[2 * i + 1]});
                vertex.uv = {std::clamp(uv.x, 0.0, 1.0), std::clamp(uv.y, 0.0, 1.0)};
            }
            const double total =
                is_skinned ? std::accumulate(&weights[4 * i], &weights[4 * i + 3] + 1, 0.0) : 0;
            for (std::size_t k = 0; k < 4 && total > 0; ++k) {
                const double joint = joints[4 * i + k];
                if (joint < 0 || joint >= static_cast<double>(skin.count)) {
                    gltf_.fail(attributes,
                               fmt::format("a vertex follows joint {}, but the skin has {}", joint,
                                           skin.count));
                }
                vertex.joints[k] =
                    static_cast<std::uint32_t>(skin.first + static_cast<std::size_t>(joint));
                vertex.weights[k] = weights[4 * i + k] / total;
            }
        }
    }

    void add_triangles(const JsonNode& primitive, const Paint& paint, std::size_t first_vertex) {
        const std::size_t count = rig_.vertices.size() - first_vertex;
        std::vector<double> order(count);
        std::iota(order.begin(), order.end(), 0.0);
        if (const JsonNode* link = primitive.find("indices")) order = gltf_.accessor(*link, 1);
        const auto corner = [&](std::size_t at) {
            if (order[at] < 0 || order[at] >= static_cast<double>(count)) {
                gltf_.fail(primitive, fmt::format("a triangle has vertex {}, but there are {}",
                                                  order[at], count));
            }
            return static_cast<std::uint32_t>(first_vertex + static_cast<std::size_t>(order[at]));
        };
        for (std::size_t at = 0; at + 2 < order.size(); at += 3) {
            rig_.triangles.push_back(
                {{corner(at), corner(at + 1), corner(at + 2)}, paint.image, paint.tint});
        }
    }

    void add_mesh(int bone) {
        const JsonNode& node = *node_of_[bone];
        const JsonNode* mesh = node.find("mesh");
        if (mesh == nullptr) return;
        const JsonNode* skin = node.find("skin");
        const Joints joints = skin != nullptr ? joints_of(gltf_.follow(*skin, "skins")) : Joints{};
        rig_.joints.push_back({bone});
        for (const JsonNode& primitive :
             GltfFile::list(gltf_.follow(*mesh, "meshes"), "primitives")) {
            constexpr std::size_t triangles = 4;  // Those below are loose points and edges.
            const JsonNode* mode = primitive.find("mode");
            const std::size_t kind = mode != nullptr ? gltf_.index(*mode, 7) : triangles;
            if (kind < triangles) continue;
            if (kind > triangles) gltf_.fail(*mode, "export triangles, not strips or fans");
            const Paint paint = paint_of(primitive);
            const std::size_t first_vertex = rig_.vertices.size();
            add_vertices(gltf_.need(primitive, "attributes"), paint, joints);
            add_triangles(primitive, paint, first_vertex);
        }
    }

    Track read_track(int bone, Channel channel, const JsonNode& sampler) {
        Track track{bone, channel};
        const JsonNode* curve = sampler.find("interpolation");
        if (curve != nullptr && curve->text == "STEP") track.curve = Track::Curve::step;
        if (curve != nullptr && curve->text == "CUBICSPLINE") track.curve = Track::Curve::spline;
        const bool is_spline = track.curve == Track::Curve::spline;
        const std::size_t width = channel == rotation ? 4 : 3;
        track.times = gltf_.accessor(gltf_.need(sampler, "input"), 1);
        const std::vector<double> values = gltf_.accessor(gltf_.need(sampler, "output"), width);
        track.values.resize(track.times.size() * (is_spline ? 3 : 1));
        if (track.times.empty() || values.size() != track.values.size() * width ||
            !std::is_sorted(track.times.begin(), track.times.end())) {
            gltf_.fail(sampler, "a clip's keys must have rising times, and a value for each");
        }
        for (std::size_t at = 0; at < track.values.size(); ++at) {
            Vec4& value = track.values[at];
            std::copy_n(&values[at * width], width, value.begin());
            if (channel == rotation && (!is_spline || at % 3 == 1)) value = unit_quaternion(value);
        }
        return track;
    }

    void add_clip(const JsonNode& animation) {
        constexpr std::array<std::string_view, channel_count> paths{"translation", "rotation",
                                                                    "scale"};
        const JsonNode* name = animation.find("name");
        RigClip clip{name != nullptr ? name->text : std::to_string(rig_.clips.size())};
        const std::span<const JsonNode> samplers = GltfFile::list(animation, "samplers");
        for (const JsonNode& entry : GltfFile::list(animation, "channels")) {
            const JsonNode& target = gltf_.need(entry, "target");
            const auto* path =
                std::find(paths.begin(), paths.end(), gltf_.need(target, "path").text);
            const JsonNode* node = target.find("node");
            const int bone = node != nullptr ? bone_of_[gltf_.index(*node, nodes_.size())] : -1;
            if (path == paths.end() || bone < 0) continue;
            const JsonNode& sampler =
                samplers[gltf_.index(gltf_.need(entry, "sampler"), samplers.size())];
            Track track = read_track(bone, static_cast<Channel>(path - paths.begin()), sampler);
            const bool is_first = clip.tracks.empty();
            if (is_first || track.times.front() < clip.start_seconds)
                clip.start_seconds = track.times.front();
            if (is_first || track.times.back() > clip.end_seconds)
                clip.end_seconds = track.times.back();
            clip.tracks.push_back(std::move(track));
        }
        rig_.clips.push_back(std::move(clip));
    }

    GltfFile gltf_;
    std::span<const JsonNode> nodes_;
    std::vector<int> bone_of_;  // By node; -1 if it is not in the scene.
    std::vector<const JsonNode*> node_of_;
    std::map<const JsonNode*, Joints> skins_;
    std::map<const JsonNode*, int> images_;
    Rig rig_;
};

}  // namespace

Rig load_rig(const std::filesystem::path& file) {
    return RigReader(file).read();
}

}  // namespace sw::animation
