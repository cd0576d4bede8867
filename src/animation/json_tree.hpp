// JSON that remembers its order and its lines, which messages need.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sw::animation {

struct JsonNode {
    enum class Kind { scalar, array, object };

    Kind kind = Kind::scalar;
    int line = 0;
    std::string key;   ///< If it is a member of an object.
    std::string text;  ///< A string's content, or any other scalar as it is written.
    std::vector<JsonNode> children;

    /// The member of that name, or null.
    [[nodiscard]] const JsonNode* find(std::string_view name) const;
};

[[nodiscard]] JsonNode read_json_tree(const std::filesystem::path& file);
/// The same from memory. Errors name `file`.
[[nodiscard]] JsonNode parse_json_tree(std::string text, const std::filesystem::path& file);

}  // namespace sw::animation
