#include <algorithm>
#include <cstdint>
#include <new>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/tiled/document.hpp"

namespace sw::tiled {
namespace {

class XmlParser {
public:
    XmlParser(std::string& text, Document& document) : text_(text), document_(document) {}

    Node parse() {
        survey();
        pugi::xml_document tree;
        const pugi::xml_parse_result result = tree.load_buffer_inplace(
            text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
            pugi::encoding_utf8);
        if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
        if (!result) {
            const bool at_end = static_cast<std::size_t>(result.offset) + 1 >= text_.size();
            throw Error({document_.file(), line_at(result.offset)},
                        fmt::format("the XML is {}: {}", at_end ? "cut off" : "malformed",
                                    result.description()));
        }
        return convert(tree.document_element(), 1);
    }

private:
    /// Notes where the lines end, which parsing overwrites, and counts tags before they cost
    /// memory.
    void survey() {
        for (std::size_t at = 0; (at = text_.find('\n', at)) != std::string::npos; ++at) {
            if (line_ends_.size() == limits::lines) too_many(limits::lines, "lines");
            line_ends_.push_back(static_cast<std::uint32_t>(at));
        }
        std::size_t tags = 0;
        for (std::size_t at = 0; (at = text_.find('<', at)) != std::string::npos; ++at) {
            if (++tags > limits::values) too_many(limits::values, "tags");
        }
    }

    [[noreturn]] void too_many(std::size_t limit, std::string_view what) const {
        throw Error({document_.file()},
                    fmt::format("the file is over the limit of {} {}; save its layers as CSV or "
                                "base64, or split it",
                                limit, what));
    }

    [[nodiscard]] int line_at(std::ptrdiff_t offset) const {
        const auto end = std::lower_bound(line_ends_.begin(), line_ends_.end(), offset);
        return static_cast<int>(end - line_ends_.begin()) + 1;
    }

    Node convert(pugi::xml_node element, int depth) {
        Node node{.name = element.name(), .line = line_at(element.offset_debug())};
        document_.admit(node.line, depth);
        for (const pugi::xml_attribute attribute : element.attributes()) {
            document_.admit(node.line, depth);
            node.children.push_back(
                {attribute.name(), attribute.value(), {}, node.line, Node::Kind::attribute});
        }
        const bool holds_cells = node.name == "data" || node.name == "chunk";
        std::string cells;
        std::string pieces;  // Comments and CDATA sections split a text.
        for (const pugi::xml_node child : element.children()) {
            if (child.type() != pugi::node_element) {
                if (pieces.empty()) pieces = node.text;
                node.text = child.value();
                if (!pieces.empty()) pieces += node.text;
            } else if (holds_cells && child.name() == std::string_view("tile")) {
                (cells += child.attribute("gid").value()) += ',';
            } else {
                node.children.push_back(convert(child, depth + 1));
            }
        }
        if (!pieces.empty()) node.text = document_.hold(std::move(pieces));
        if (!cells.empty()) {
            node.text = document_.hold(std::move(cells));
            node.kind = Node::Kind::numbers;
        }
        return node;
    }

    std::string& text_;
    Document& document_;
    std::vector<std::uint32_t> line_ends_;
};

}  // namespace

Node parse_xml(std::string& text, Document& document) {
    return XmlParser(text, document).parse();
}

}  // namespace sw::tiled
