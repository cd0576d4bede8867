#include "animation/gltf_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/quote.hpp"
#include "core/text.hpp"
#include "core/url.hpp"
#include "core/wrong_file.hpp"

namespace sw::animation {
namespace {

constexpr std::size_t largest_gltf_file = std::size_t{1} << 28;

/// Numbers are stored low byte first, as on every machine that the engine runs on.
template <class T>
double stored(const char* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return static_cast<double>(value);
}

struct NumberType {
    std::string_view code;
    std::size_t bytes;
    double (*read)(const char*);
    double full;  ///< What stands for 1 if it is normalised.
};

constexpr std::array<NumberType, 6> number_types{{{"5120", 1, stored<std::int8_t>, 127},
                                                  {"5121", 1, stored<std::uint8_t>, 255},
                                                  {"5122", 2, stored<std::int16_t>, 32767},
                                                  {"5123", 2, stored<std::uint16_t>, 65535},
                                                  {"5125", 4, stored<std::uint32_t>, 1},
                                                  {"5126", 4, stored<float>, 1}}};

/// Takes one chunk of a .glb: its size, its kind and its content.
std::string_view take_chunk(std::string_view& rest, const std::filesystem::path& file) {
    if (rest.size() < 8 ||
        stored<std::uint32_t>(rest.data()) > static_cast<double>(rest.size() - 8)) {
        throw Error({file}, "the glTF file is cut short; copy or export it again");
    }
    const std::string_view content =
        rest.substr(8, static_cast<std::size_t>(stored<std::uint32_t>(rest.data())));
    rest.remove_prefix(8 + content.size());
    return content;
}

}  // namespace

GltfFile::GltfFile(const std::filesystem::path& file) : files_{file} {
    const std::string bytes = read_file(file, largest_gltf_file);
    std::string_view json = bytes;
    if (bytes.starts_with("glTF")) {
        std::string_view rest = json.substr(std::min<std::size_t>(12, json.size()));
        json = take_chunk(rest, file);
        if (!rest.empty()) binary_chunk_ = take_chunk(rest, file);
    }
    if (!trimmed(without_bom(json)).starts_with('{')) {
        refuse_if_mangled(json, file);
        throw Error({file}, "this is not glTF; in Blender, use File, Export, glTF 2.0");
    }
    root_ = parse_json_tree(std::string(json), file);
    const JsonNode& version = need(need(root_, "asset"), "version");
    if (!version.text.starts_with("2.")) {
        fail(version, fmt::format("this is glTF {}; export it as 2.0", in_quotes(version.text)));
    }
    for (const JsonNode& extension : list(root_, "extensionsRequired")) {
        const std::string& name = extension.text;
        if (name.starts_with("KHR_materials_") || name == "KHR_texture_transform" ||
            name == "KHR_mesh_quantization" || name == "KHR_lights_punctual") {
            continue;
        }
        fail(extension, fmt::format("the extension {} is not supported; export without "
                                    "compression, and with PNG or JPEG images",
                                    in_quotes(name)));
    }
}

void GltfFile::fail(const JsonNode& at, const std::string& cause) const {
    throw Error({files_.front(), at.line}, cause);
}

const JsonNode& GltfFile::need(const JsonNode& owner, std::string_view name) const {
    const JsonNode* member = owner.find(name);
    if (member == nullptr) fail(owner, fmt::format("\"{}\" is missing; export it again", name));
    return *member;
}

std::span<const JsonNode> GltfFile::list(const JsonNode& owner, std::string_view name) {
    const JsonNode* member = owner.find(name);
    return member != nullptr ? member->children : std::span<const JsonNode>();
}

std::size_t GltfFile::index(const JsonNode& value, std::size_t limit) const {
    const std::optional<std::int64_t> number = parse_integer(value.text);
    if (!number || *number < 0 || static_cast<std::uint64_t>(*number) >= limit) {
        fail(value, fmt::format("{} is {}, but must be a whole number below {}",
                                value.key.empty() ? "an index" : in_quotes(value.key),
                                in_quotes(value.text), limit));
    }
    return static_cast<std::size_t>(*number);
}

const JsonNode& GltfFile::follow(const JsonNode& link, std::string_view name) const {
    const std::span<const JsonNode> items = list(root_, name);
    return items[index(link, items.size())];
}

bool GltfFile::numbers(const JsonNode& owner, std::string_view name, std::span<double> out) const {
    const JsonNode* member = owner.find(name);
    if (member == nullptr) return false;
    const std::span<const JsonNode> items =
        member->kind == JsonNode::Kind::array ? member->children : std::span(member, 1);
    for (std::size_t at = 0; at < out.size(); ++at) {
        const auto number =
            items.size() == out.size() ? parse_number(items[at].text) : std::nullopt;
        if (!number) fail(*member, fmt::format("\"{}\" must be {} numbers", name, out.size()));
        out[at] = *number;
    }
    return true;
}

std::size_t GltfFile::size_in(const JsonNode& owner, std::string_view name) const {
    const JsonNode* member = owner.find(name);
    return member != nullptr ? index(*member, largest_gltf_file) : 0;
}

std::string GltfFile::fetch(const JsonNode& uri) {
    const std::string_view link = uri.text;
    const bool is_embedded = link.starts_with("data:");
    try {
        if (is_embedded) return data_url_bytes(link.substr(5));
        return read_file(files_.emplace_back(file_of_url(files_.front(), link)), largest_gltf_file);
    } catch (const Error& error) {
        fail(uri,
             (is_embedded ? "its embedded data" : in_quotes(link)) + ": " + error.problem().cause);
    }
}

std::string_view GltfFile::view_bytes(const JsonNode& view) {
    const JsonNode& buffer = follow(need(view, "buffer"), "buffers");
    std::string_view bytes = binary_chunk_;
    if (const JsonNode* uri = buffer.find("uri")) {
        if (!buffers_.contains(&buffer)) buffers_.emplace(&buffer, fetch(*uri));
        bytes = buffers_.at(&buffer);
    }
    const std::size_t offset = size_in(view, "byteOffset");
    const std::size_t length = size_in(view, "byteLength");
    if (offset + length > bytes.size()) {
        fail(view, fmt::format("this needs {} bytes of a buffer that has {}; export it again",
                               offset + length, bytes.size()));
    }
    return bytes.substr(offset, length);
}

std::vector<double> GltfFile::unpack(const JsonNode& source, const JsonNode& format,
                                     std::size_t count, std::size_t width) {
    if (count > numbers_left_ / width) {
        fail(source, "the mesh and its clips have over 8 million numbers; simplify them");
    }
    numbers_left_ -= count * width;
    std::vector<double> values(count * width);
    const JsonNode* link = source.find("bufferView");
    if (link == nullptr || count == 0) return values;

    const JsonNode& code = need(format, "componentType");
    const auto* type = std::find_if(number_types.begin(), number_types.end(),
                                    [&](const NumberType& it) { return it.code == code.text; });
    if (type == number_types.end()) fail(code, in_quotes(code.text) + " is no type of number");
    const JsonNode& view = follow(*link, "bufferViews");
    const std::string_view bytes = view_bytes(view);
    const std::size_t offset = size_in(source, "byteOffset");
    const std::size_t stride = std::max(size_in(view, "byteStride"), width * type->bytes);
    if (offset + std::uint64_t{count - 1} * stride + width * type->bytes > bytes.size()) {
        fail(source, fmt::format("{} elements do not fit in their buffer view", count));
    }
    const JsonNode* flag = format.find("normalized");
    const bool is_normalised = flag != nullptr && flag->text == "true";
    for (std::size_t at = 0; at < values.size(); ++at) {
        const double value =
            type->read(&bytes[offset + at / width * stride + at % width * type->bytes]);
        if (!std::isfinite(value)) fail(source, "one of these numbers is not finite");
        values[at] = is_normalised ? std::max(value / type->full, -1.0) : value;
    }
    return values;
}

std::vector<double> GltfFile::accessor(const JsonNode& link, std::size_t width) {
    const JsonNode& entry = follow(link, "accessors");
    const std::string wanted = width == 1    ? "SCALAR"
                               : width == 16 ? "MAT4"
                                             : fmt::format("VEC{}", width);
    if (const JsonNode& type = need(entry, "type"); type.text != wanted) {
        fail(type, fmt::format("{} needs {}, but its accessor has {}", in_quotes(link.key), wanted,
                               in_quotes(type.text)));
    }
    const std::size_t count = size_in(entry, "count");
    std::vector<double> values = unpack(entry, entry, count, width);
    const JsonNode* sparse = entry.find("sparse");
    if (sparse == nullptr) return values;

    const std::size_t changes = size_in(*sparse, "count");
    const JsonNode& indices = need(*sparse, "indices");
    const std::vector<double> places = unpack(indices, indices, changes, 1);
    const std::vector<double> others = unpack(need(*sparse, "values"), entry, changes, width);
    for (std::size_t at = 0; at < changes; ++at) {
        if (places[at] < 0 || places[at] >= static_cast<double>(count)) {
            fail(indices, "a sparse index is beyond its accessor");
        }
        std::copy_n(&others[at * width], width,
                    &values[static_cast<std::size_t>(places[at]) * width]);
    }
    return values;
}

Image GltfFile::image(const JsonNode& image) {
    const Place place{files_.front(), image.line};
    if (const JsonNode* uri = image.find("uri")) return decode_image(fetch(*uri), place);
    return decode_image(view_bytes(follow(need(image, "bufferView"), "bufferViews")), place);
}

}  // namespace sw::animation
