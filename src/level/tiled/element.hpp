#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

#include "level/tiled/document.hpp"

namespace sw::tiled {

/// A node, as the reader sees it: XML attributes and JSON members are both its fields. A field that
/// is absent or empty reads as nothing. So does one that makes no sense, with a warning, as Tiled
/// passes over those too.
class Element {
public:
    Element(const Document& document, const Node& node) : document_(&document), node_(&node) {}
    explicit Element(const Document& document) : Element(document, document.root()) {}

    [[nodiscard]] const Node& node() const { return *node_; }
    [[nodiscard]] bool is_json() const { return document_->is_json(); }
    [[nodiscard]] Place place() const { return {document_->file(), node_->line}; }
    void warn(std::string cause) const { document_->findings().warn({place(), std::move(cause)}); }
    [[noreturn]] void fail(std::string cause) const { throw Error(place(), std::move(cause)); }

    /// The field itself, even if it is empty, or in JSON an array or an object.
    [[nodiscard]] std::optional<Element> field(std::string_view name) const;
    [[nodiscard]] std::string_view text(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    [[nodiscard]] std::optional<std::int64_t> whole(std::string_view name) const;
    /// Throws if it is out of range.
    [[nodiscard]] std::optional<int> integer(std::string_view name, int least, int most) const;
    /// A number that only names something. It is 0 if it is out of range.
    [[nodiscard]] int id(std::string_view name) const;
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const;
    [[nodiscard]] std::optional<Color> color(std::string_view name) const;
    [[nodiscard]] Vec2 pair(std::string_view x, std::string_view y, double otherwise = 0) const {
        return {number(x).value_or(otherwise), number(y).value_or(otherwise)};
    }
    /// Which of `words` it is, as an enumerator in the same order; the first if it is none.
    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view name,
                              std::initializer_list<std::string_view> words) const {
        return static_cast<Enum>(index_among(name, words));
    }

    /// The last child element, or JSON object or array, of that name.
    [[nodiscard]] std::optional<Element> child(std::string_view name) const;
    /// The child elements named `tag`, or in JSON what the member `list` holds.
    [[nodiscard]] std::vector<Element> each(std::string_view tag, std::string_view list) const;
    /// All child elements, or all that a JSON object or array holds.
    [[nodiscard]] std::vector<Element> children() const;
    /// Those of them that have not been read so far.
    [[nodiscard]] std::vector<Element> others() const;

    /// Leaves this to the extras after all.
    void put_back() const { node_->use = Node::Use::unread; }
    /// What has not been read, here and further in, less what earlier calls returned.
    [[nodiscard]] Extras extras() const;

private:
    [[nodiscard]] Element visit(const Node& node) const;
    [[nodiscard]] std::optional<Element> filled(std::string_view name) const;
    std::nullopt_t ignore(std::string_view expected) const;
    [[nodiscard]] std::size_t index_among(std::string_view name,
                                          std::initializer_list<std::string_view> words) const;

    const Document* document_;
    const Node* node_;
};

}  // namespace sw::tiled
