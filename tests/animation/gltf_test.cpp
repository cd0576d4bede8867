#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/core/random.hpp"

#include "animation/rig.hpp"
#include "support/scratch.hpp"

namespace sw::animation {
namespace {

using testing::HasSubstr;

const std::filesystem::path from_blender = SW_SOURCE_DIR "/tests/animation/blender";

/// One triangle on a node that slides from x = 0 to x = 2 in a second, with words replaced.
struct SlidingTriangle {
    Rig load(std::initializer_list<std::pair<std::string, std::string>> changes = {}) {
        const std::array<float, 35> numbers{
            0, 0, 0, 1, 0, 0, 0, 1, 0,                             // Corners.
            0, 1,                                                  // Times.
            0, 0, 0, 2, 0, 0,                                      // Values.
            0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0,  // With tangents.
        };
        scratch.write("a b.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
        std::string text = R"({"asset": {"version": "2.0"},
"scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"animations": [{"name": "slide", "samplers": [{"input": 1, "output": 2}],
    "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
    {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
    {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"},
    {"bufferView": 0, "byteOffset": 68, "componentType": 5126, "count": 6, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 140}],
"buffers": [{"uri": "a%20b.bin"}]})";
        for (const auto& [from, to] : changes) text.replace(text.find(from), from.size(), to);
        return load_rig(scratch.write("mesh.gltf", text));
    }
    std::string error(const std::string& from, const std::string& to) {
        return test::error_of([&] { return load({{from, to}}); });
    }

    test::Scratch scratch;
};

double slid(const Rig& rig, double seconds, bool loops = true, double amount = 1) {
    const ClipBlend blend{rig.clip("slide"), seconds, loops, amount};
    return Poser(rig).pose({&blend, 1})[0].x;
}

}  // namespace

TEST(Gltf, VerticesAreWhereBlenderPutsThemFromAnySideAndInAnyContainer) {
    std::ifstream lines(from_blender / "vertices.txt");
    std::string file;
    std::string clip;
    int checked = 0;
    for (double seconds = 0, x = 0, y = 0; lines >> file >> clip >> seconds >> x >> y; ++checked) {
        const Rig rig = load_rig(from_blender / file);
        ASSERT_NE(rig.clip(clip), nullptr);
        const ClipBlend blend{rig.clip(clip), seconds};
        Poser poser(rig);
        double nearest = 1;
        for (const Vec3 point : poser.pose({&blend, 1})) {
            nearest = std::min(nearest, length(Vec2{point.x - x, point.y - y}));
        }
        EXPECT_LT(nearest, 0.001) << file << " " << clip << " at " << seconds;
    }
    EXPECT_EQ(checked, 120);
}

TEST(Gltf, ItsTextureGivesItsSizeAndItsFilesAreKnown) {
    const Rig rig = load_rig(from_blender / "top.gltf");
    EXPECT_NEAR(rig.pixels_per_unit, 16, 1e-4);
    EXPECT_EQ(rig.images.at(0).size(), (Point{64, 16}));
    EXPECT_EQ(rig.files.size(), 3);
}

TEST(Gltf, KeysAreFollowedByStepsLinesOrSplines) {
    SlidingTriangle file;
    const Rig linear = file.load();
    EXPECT_EQ(slid(linear, 0.25), 0.5);
    EXPECT_EQ(slid(linear, 3.25), 0.5);
    EXPECT_EQ(slid(linear, -0.25), 1.5);
    EXPECT_EQ(slid(linear, 3.25, false), 2);
    EXPECT_EQ(slid(linear, 0.5, true, 0.25), 0.25);
    EXPECT_EQ(slid(file.load({{R"("output": 2)", R"("output": 2, "interpolation": "STEP")"}}), 0.9),
              0);
    EXPECT_EQ(
        slid(file.load({{R"("output": 2)", R"("output": 3, "interpolation": "CUBICSPLINE")"}}),
             0.5),
        2);
}

TEST(Gltf, PartsAreDrawnFromTheBackAndInTheirMaterialsColour) {
    const Rig rig = SlidingTriangle().load(
        {{R"("nodes": [0])", R"("nodes": [0, 1])"},
         {R"([{"mesh": 0}])",
          R"([{"mesh": 0}, {"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,-0.1,1]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.216, 0, 1]}}])"},
         {R"("attributes")", R"("material": 0, "attributes")"}});
    EXPECT_EQ(Poser(rig).pose({})[rig.triangles.at(0).corners[0]].x, 5);
    EXPECT_TRUE(rig.triangles[0].tint == Color::rgb(0xff8000));
}

TEST(Gltf, AFaultIsNamedWithItsLine) {
    SlidingTriangle file;
    EXPECT_THAT(file.error("2.0", "1.0"), HasSubstr("mesh.gltf:1: this is glTF \"1.0\""));
    EXPECT_THAT(file.error(R"("mesh": 0)", R"("mesh": 7)"), HasSubstr(R"(:3: "mesh" is "7")"));
    EXPECT_THAT(file.error(R"("mesh": 0)", R"("children": [0])"),
                HasSubstr(":3: node 0 is used twice"));
    EXPECT_THAT(file.error(R"("mesh": 0)", ""), HasSubstr("no mesh"));
    EXPECT_THAT(file.error(R"("count": 3)", R"("count": 30)"),
                HasSubstr(":7: 30 elements do not fit"));
    EXPECT_THAT(file.error(R"("count": 3)", R"("count": 30000000)"), HasSubstr("8 million"));
    EXPECT_THAT(file.error("140", "141"), HasSubstr(":11: this needs 141 bytes"));
    EXPECT_THAT(file.error("a%20b", "lost"), HasSubstr(R"(:12: "lost.bin")"));
    EXPECT_THAT(file.error(R"("output": 2)", R"("output": 3)"), HasSubstr(":5: a clip's keys"));
    EXPECT_THAT(file.error(R"("scenes")",
                           R"("extensionsRequired": ["KHR_draco_mesh_compression"], "scenes")"),
                HasSubstr("without compression"));
}

TEST(Gltf, ADamagedFileIsReadOrRefused) {
    test::Scratch scratch;
    const std::string whole = read_file(from_blender / "front.glb");
    Random random(8);
    int refused = 0;
    for (int round = 0; round < 400; ++round) {
        std::string bytes = whole;
        const auto place = [&] { return random.below(static_cast<int>(whole.size())); };
        for (int i = 0; i < 3; ++i) bytes[place()] = static_cast<char>('0' + random.below(10));
        if (round % 10 == 0) bytes.resize(place());
        const std::string outcome = test::error_of([&] {
            const Rig rig = load_rig(scratch.write("worm.glb", bytes));
            const ClipBlend blend{rig.clip(""), 0.1};
            return Poser(rig).pose({&blend, 1}).size();
        });
        refused += outcome.find("worm.glb") != std::string::npos ? 1 : 0;
    }
    EXPECT_GT(refused, 100);
    EXPECT_LT(refused, 400);
}

}  // namespace sw::animation
