// A flat, textured mesh that bones bend, and its clips.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/image/image.hpp"

#include "animation/space.hpp"

namespace sw::animation {

struct Bone {
    int parent = -1;  ///< An earlier bone, or -1.
    BonePose rest = neutral_pose;
    Affine fixed;  ///< Applied after its pose, for a node that the file places by a matrix.
};

/// A bone as vertices follow it.
struct Joint {
    int bone = 0;
    Affine from_mesh;  ///< To the bone's own space.
};

struct RigVertex {
    Vec3 position;
    Vec2 uv;  ///< From (0, 0) to (1, 1).
    std::array<std::uint32_t, 4> joints{};
    Vec4 weights{1, 0, 0, 0};  ///< They add up to 1.
};

struct RigTriangle {
    std::array<std::uint32_t, 3> corners{};
    int image = -1;  ///< Among the rig's; -1 for plain colour.
    Color tint;
};

/// How one channel of one bone moves.
struct Track {
    enum class Curve : std::uint8_t { step, linear, spline };

    int bone = 0;
    Channel channel = translation;
    Curve curve = Curve::linear;
    std::vector<double> times;  ///< At least one, in seconds, never falling.
    std::vector<Vec4> values;   ///< For a spline three a key: tangent in, value, tangent out.
};

struct RigClip {
    std::string name;
    double start_seconds = 0;
    double end_seconds = 0;
    std::vector<Track> tracks;
};

struct Rig {
    std::vector<std::filesystem::path> files;  ///< All that it was read from.
    std::vector<Image> images;
    std::vector<Bone> bones;
    std::vector<Joint> joints;
    std::vector<RigVertex> vertices;
    std::vector<RigTriangle> triangles;  ///< From the back to the front.
    std::vector<RigClip> clips;
    Affine to_screen;              ///< Gives x to the right, y down and z towards the viewer.
    double pixels_per_unit = 100;  ///< At which a texel covers a pixel.

    /// The first for an empty name, and null if there is none such.
    [[nodiscard]] const RigClip* clip(std::string_view name) const;
};

/// Whether its name ends in .gltf or .glb.
[[nodiscard]] bool is_rig_file(std::string_view name);

/// Reads glTF 2.0, as JSON or binary.
[[nodiscard]] Rig load_rig(const std::filesystem::path& file);

/// Finds the side from which a rig is flat, the order of its triangles and its natural size.
void face_the_screen(Rig& rig);

/// One clip's share in a pose.
struct ClipBlend {
    const RigClip* clip = nullptr;  ///< Null for the pose at rest.
    double seconds = 0;             ///< Since its start.
    bool loops = true;
    double amount = 1;  ///< How far it replaces what the clips before it gave.
};

/// Works out where a rig's vertices are, without allocating. The rig must outlive it.
class Poser {
public:
    explicit Poser(const Rig& rig);

    /// On the screen, in the rig's units. Good until the next call.
    [[nodiscard]] std::span<const Vec3> pose(std::span<const ClipBlend> blends);

private:
    void lay_over(const ClipBlend& blend);

    const Rig& rig_;
    std::vector<BonePose> poses_;
    std::vector<BonePose> sampled_;
    std::vector<Affine> bones_;
    std::vector<Affine> joints_;
    std::vector<Vec3> points_;
};

}  // namespace sw::animation
