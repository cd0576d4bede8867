#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <pugixml.hpp>

#include "level/findings.hpp"

namespace sw::svg {

/// The elements that mean something to a level. Those up to `flow_root` are drawn where they stand.
enum class Tag : std::uint8_t {
    svg,
    g,
    a,
    choice,  ///< `switch`.
    use,
    path,
    rect,
    circle,
    ellipse,
    line,
    polyline,
    polygon,
    image,
    text,
    flow_root,
    span,  ///< Any part of a text.
    symbol,
    style,
    gradient,
    stop,
    pattern,
    other,
};

struct Element {
    pugi::xml_node node;
    const Element* parent = nullptr;
    const Element* first_child = nullptr;
    const Element* previous = nullptr;
    const Element* next = nullptr;
    int number = 0;    ///< In the order of the file, from 1.
    int last = 0;      ///< The highest number inside it, or else its own.
    int position = 1;  ///< Among the children of its parent.
    int line = 0;
    Tag tag = Tag::other;

    /// An attribute's value; empty if there is none.
    [[nodiscard]] std::string_view operator[](const char* name) const {
        return node.attribute(name).value();
    }
    [[nodiscard]] bool is_drawn() const { return tag <= Tag::flow_root; }
    [[nodiscard]] std::string_view href() const;
};

/// A parsed SVG file. Whatever prefixes it chose, SVG's elements have none here, and attributes
/// have the usual `xlink:`, `inkscape:`, `sodipodi:` and `serif:`.
class Document {
public:
    /// Throws unless `text` is XML with an `svg` root.
    Document(std::filesystem::path file, std::string_view text, Findings& findings);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document() = default;

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const Element& root() const { return elements_.front(); }
    /// In the order of the file.
    [[nodiscard]] const std::vector<Element>& elements() const { return elements_; }
    /// What a link such as `#stamp` leads to; null if it is not in this file.
    [[nodiscard]] const Element* find(std::string_view link) const;
    /// Something wrong with an element, which `cause` goes on from: `<rect> "tower" CAUSE`.
    [[nodiscard]] Problem problem(const Element& element, std::string_view cause) const;

private:
    std::filesystem::path file_;
    pugi::xml_document tree_;
    std::vector<Element> elements_;
    std::unordered_map<std::string_view, const Element*> by_id_;
};

}  // namespace sw::svg
