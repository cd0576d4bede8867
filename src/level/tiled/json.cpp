#include "core/json_scanner.hpp"
#include "core/text.hpp"
#include "level/tiled/document.hpp"

namespace sw::tiled {
namespace {

/// Tiled reads cells in quotes too.
void join_quoted_numbers(Node& array, Document& document) {
    std::string text;
    for (const Node& item : array.children) {
        if (!parse_number(item.text)) return;
        (text += text.empty() ? "" : ",") += item.text;
    }
    if (text.empty()) return;
    array = {array.name, document.hold(std::move(text)), {}, array.line, Node::Kind::numbers};
}

Node read_json_value(JsonScanner& json, Document& document, int depth, std::string_view name) {
    Node node{.name = name, .line = json.line()};
    document.admit(node.line, depth);
    const auto add_child = [&](std::string_view child = {}) {
        node.children.push_back(read_json_value(json, document, depth + 1, child));
    };
    if (json.take('{')) {
        json.members(add_child);
    } else if (json.take('[')) {
        if (name == "data") node.text = json.plain_numbers();
        node.kind = node.text.empty() ? Node::Kind::array : Node::Kind::numbers;
        if (node.text.empty()) json.items(add_child);
        if (name == "data") join_quoted_numbers(node, document);
    } else if (json.take('"')) {
        node.kind = Node::Kind::string;
        node.text = json.string();
        document.expect_utf8(node.text, node.line);
    } else {
        node.kind = Node::Kind::literal;
        node.text = json.literal();
    }
    return node;
}

}  // namespace

Node parse_json(SourceText& text, Document& document) {
    JsonScanner json(text, document.file());
    Node root = read_json_value(json, document, 1, {});
    json.finish();
    return root;
}

}  // namespace sw::tiled
