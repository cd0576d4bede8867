#include "animation/json_tree.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/json_scanner.hpp"
#include "core/wrong_file.hpp"

namespace sw::animation {
namespace {

JsonNode read_node(JsonScanner& json, const std::filesystem::path& file, int depth,
                   std::string_view key) {
    constexpr int max_depth = 64;
    JsonNode node{.line = json.line(), .key = std::string(key)};
    if (depth > max_depth) {
        throw Error({file, node.line},
                    fmt::format("the JSON is nested more than {} deep", max_depth));
    }
    const auto add_child = [&](std::string_view name = {}) {
        node.children.push_back(read_node(json, file, depth + 1, name));
    };
    if (json.take('{')) {
        node.kind = JsonNode::Kind::object;
        json.members(add_child);
    } else if (json.take('[')) {
        node.kind = JsonNode::Kind::array;
        json.items(add_child);
    } else if (json.take('"')) {
        node.text = json.string();
    } else {
        node.text = json.literal();
        // Scripts write whole numbers with a point too.
        if (node.text.ends_with(".0")) node.text.resize(node.text.size() - 2);
    }
    return node;
}

}  // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const JsonNode& child) { return child.key == name; });
    return found != children.end() ? &*found : nullptr;
}

JsonNode read_json_tree(const std::filesystem::path& file) {
    return parse_json_tree(read_file(file, std::size_t{1} << 26), file);
}

JsonNode parse_json_tree(std::string text, const std::filesystem::path& file) {
    return parse_or_explain(text, file, [&] {
        JsonScanner json(text, file);
        JsonNode root = read_node(json, file, 1, {});
        json.finish();
        return root;
    });
}

}  // namespace sw::animation
