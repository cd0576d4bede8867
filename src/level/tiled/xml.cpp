#include <algorithm>
#include <cstdint>
#include <new>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "level/limits.hpp"
#include "level/tiled/document.hpp"

namespace sw::tiled {
namespace {

class XmlParser {
public:
    XmlParser(std::string_view text, Document& document) : text_(text), document_(document) {}

    Node parse() {
        find_line_ends();
        std::string& markup = document_.hold(without_cells());
        pugi::xml_document tree;
        const pugi::xml_parse_result result = tree.load_buffer_inplace(
            markup.data(), markup.size(),
            pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_comments,
            pugi::encoding_utf8);
        if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
        if (!result) {
            const bool at_end = static_cast<std::size_t>(result.offset) + 1 >= markup.size();
            throw Error({document_.file(), line_at(result.offset)},
                        fmt::format("the XML is {}: {}", at_end ? "cut off" : "malformed",
                                    result.description()));
        }
        return convert(tree.document_element(), 1);
    }

private:
    /// The text of a <data> element, which is kept from the XML library.
    struct Cut {
        std::ptrdiff_t name_offset;  ///< Of the element, in the markup that is left.
        std::ptrdiff_t offset;       ///< Where the text would be there.
        std::string_view text;
    };

    void find_line_ends() {
        for (std::size_t at = 0; (at = text_.find('\n', at)) != std::string::npos; ++at) {
            if (line_ends_.size() == limits::lines) too_many(limits::lines, "lines");
            line_ends_.push_back(static_cast<std::uint32_t>(at));
        }
    }

    /// Nearly all of a large map is cells, which the library would only scan, a byte at a time.
    /// This also counts the tags, before they cost memory.
    std::string without_cells() {
        std::string markup;
        std::size_t copied = 0;
        std::size_t tags = 0;
        bool in_doubt = false;  // After a CDATA section starts, a tag may be mere text.
        for (std::size_t at = text_.find('<'), next = 0; at != std::string::npos; at = next) {
            if (++tags > limits::tags) too_many(limits::tags, "tags");
            const bool is_comment = !in_doubt && text_.substr(at).starts_with("<!--");
            next = text_.find('<', is_comment ? text_.find("-->", at) : at + 1);
            const std::string_view piece = text_.substr(at, next - at);
            in_doubt = in_doubt || piece.starts_with("<![");
            if (in_doubt || !piece.starts_with("<data ") || next == std::string::npos) continue;
            const std::size_t tag_size = piece.find('>') + 1;
            const std::string_view cells = piece.substr(tag_size);
            if (tag_size == 0 || !text_.substr(next).starts_with("</data>") ||
                cells.find('&') != std::string::npos || cells.find('>') != std::string::npos) {
                continue;
            }
            markup += text_.substr(copied, at + tag_size - copied);
            const auto offset = static_cast<std::ptrdiff_t>(markup.size());
            cuts_.push_back({offset - static_cast<std::ptrdiff_t>(tag_size) + 1, offset, cells});
            copied = next;
        }
        markup += text_.substr(copied);
        return markup;
    }

    [[noreturn]] void too_many(std::size_t limit, std::string_view what) const {
        throw Error({document_.file()},
                    fmt::format("the file is over the limit of {} {}; save its layers as CSV or "
                                "base64, or split it",
                                limit, what));
    }

    /// The last cut whose element starts at or before an offset in the markup, if any.
    [[nodiscard]] const Cut* cut_before(std::ptrdiff_t offset) const {
        const auto after = std::partition_point(
            cuts_.begin(), cuts_.end(), [&](const Cut& cut) { return cut.name_offset <= offset; });
        return after == cuts_.begin() ? nullptr : &*(after - 1);
    }

    [[nodiscard]] int line_at(std::ptrdiff_t offset) const {
        if (const Cut* cut = cut_before(offset)) {
            const char* const anchor =
                cut->text.data() + (offset < cut->offset ? 0 : cut->text.size());
            offset += anchor - text_.data() - cut->offset;
        }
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
            document_.expect_utf8(node.children.back().text, node.line);
        }
        const bool holds_cells = node.name == "data" || node.name == "chunk";
        std::string cells;
        std::string pieces;          // Comments and CDATA sections split a text.
        std::vector<Node> comments;  // Each stays with the element that follows it.
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_comment) {
                document_.admit(node.line, depth);
                comments.push_back({.text = document_.hold(fmt::format("<!--{}-->", child.value())),
                                    .kind = Node::Kind::comment});
            } else if (child.type() != pugi::node_element) {
                if (pieces.empty()) pieces = node.text;
                node.text = child.value();
                if (!pieces.empty()) pieces += node.text;
            } else if (holds_cells && child.name() == std::string_view("tile")) {
                (cells += child.attribute("gid").value()) += ',';
            } else {
                Node& inner = node.children.emplace_back(convert(child, depth + 1));
                for (const Node& comment : comments) {
                    inner.children.emplace_back(comment).name = "before";
                }
                comments.clear();
            }
        }
        node.children.insert(node.children.end(), comments.begin(), comments.end());
        if (!pieces.empty()) node.text = document_.hold(std::move(pieces));
        if (!holds_cells) document_.expect_utf8(node.text, node.line);
        const Cut* cut = holds_cells ? cut_before(element.offset_debug()) : nullptr;
        if (cut != nullptr && cut->name_offset == element.offset_debug()) node.text = cut->text;
        if (!cells.empty()) {
            node.text = document_.hold(std::move(cells));
            node.kind = Node::Kind::numbers;
        }
        return node;
    }

    std::string_view text_;
    Document& document_;
    std::vector<std::uint32_t> line_ends_;
    std::vector<Cut> cuts_;
};

}  // namespace

Node parse_xml(std::string_view text, Document& document) {
    return XmlParser(text, document).parse();
}

}  // namespace sw::tiled
