// The container of glTF: its JSON, and the numbers and images that this points to. It is read here
// because the libraries name no line for a fault, and leave an accessor's bounds unchecked.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/image/image.hpp"

#include "animation/json_tree.hpp"

namespace sw::animation {

/// Every function throws, naming the line, at what is missing, mistyped or out of bounds.
class GltfFile {
public:
    explicit GltfFile(const std::filesystem::path& file);

    [[nodiscard]] const JsonNode& root() const { return root_; }
    /// Itself, and those that have been read through it.
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

    [[noreturn]] void fail(const JsonNode& at, const std::string& cause) const;
    [[nodiscard]] const JsonNode& need(const JsonNode& owner, std::string_view name) const;
    /// The items of a member; none if there is no such member.
    [[nodiscard]] static std::span<const JsonNode> list(const JsonNode& owner,
                                                        std::string_view name);
    /// A whole number below `limit`.
    [[nodiscard]] std::size_t index(const JsonNode& value, std::size_t limit) const;
    /// The item of the root's list `name` whose number `link` is.
    [[nodiscard]] const JsonNode& follow(const JsonNode& link, std::string_view name) const;
    /// Fills `out` from a member that has as many numbers. False if there is no such member.
    bool numbers(const JsonNode& owner, std::string_view name, std::span<double> out) const;

    /// All the numbers of the accessor that `link` names, which has `width` for each element.
    [[nodiscard]] std::vector<double> accessor(const JsonNode& link, std::size_t width);
    [[nodiscard]] Image image(const JsonNode& image);

private:
    [[nodiscard]] std::size_t size_in(const JsonNode& owner, std::string_view name) const;
    [[nodiscard]] std::string fetch(const JsonNode& uri);
    [[nodiscard]] std::string_view view_bytes(const JsonNode& view);
    /// `source` names the buffer view and the offset, and `format` the type of the numbers.
    [[nodiscard]] std::vector<double> unpack(const JsonNode& source, const JsonNode& format,
                                             std::size_t count, std::size_t width);

    std::vector<std::filesystem::path> files_;
    JsonNode root_;
    std::string binary_chunk_;
    std::map<const JsonNode*, std::string> buffers_;
    std::size_t numbers_left_ = std::size_t{1} << 23;
};

}  // namespace sw::animation
