// One tree for XML and JSON, so that one reader serves both of Tiled's syntaxes.
#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/level/extras.hpp"

#include "level/findings.hpp"
#include "level/source_text.hpp"

namespace sw::tiled {

/// An element, an attribute or a JSON value. Cells get no nodes: the node that holds them is of the
/// kind `numbers`, with their text as in CSV.
struct Node {
    using Kind = Extra::Kind;
    enum class Use : unsigned char { unread, read, kept };

    std::string_view name;
    std::string_view text;
    std::vector<Node> children;
    int line = 0;
    Kind kind = Kind::element;
    mutable Use use = Use::unread;  ///< What is never read goes into `Extras`.
};

/// What the files of one level have used of the limits that they share.
struct Allowance {
    std::size_t file_bytes = 0;
    std::size_t values = 0;
    std::size_t copied_bytes = 0;
    std::size_t layers = 0;
    std::size_t objects = 0;
    std::size_t links = 0;
};

/// Refuses a level that has more than `limit` of something.
[[noreturn]] void over_limit(const Place& place, std::size_t limit, std::string_view what);

/// A parsed file. Its nodes point into it.
class Document {
public:
    /// Throws if `text` is neither XML nor JSON.
    Document(std::filesystem::path file, SourceText text, Allowance& allowance, Findings& findings);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document() = default;

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] bool is_json() const { return is_json_; }
    [[nodiscard]] const Node& root() const { return root_; }
    [[nodiscard]] Findings& findings() const { return *findings_; }

    /// For the parsers: counts a node at a depth against the limits.
    void admit(int line, int depth);
    /// For the parsers: warns of the first text that is not UTF-8.
    void expect_utf8(std::string_view words, int line);
    /// For the parsers: keeps text that is not in the file as it stands.
    std::string& hold(std::string text) { return held_.emplace_back(std::move(text)); }
    /// The memory of a node's text, for a reader that is the last to need it.
    [[nodiscard]] static std::span<char> reuse(std::string_view text) {
        return {const_cast<char*>(text.data()), text.size()};  // NOLINT(*-const-cast): it is ours.
    }

private:
    std::filesystem::path file_;
    SourceText text_;
    std::deque<std::string> held_;
    Allowance* allowance_;
    Findings* findings_;
    bool is_json_ = false;
    bool is_misencoded_ = false;
    Node root_;
};

[[nodiscard]] Node parse_xml(std::string_view text, Document& document);
/// Overwrites `text`, to unescape it where it lies.
[[nodiscard]] Node parse_json(SourceText& text, Document& document);

}  // namespace sw::tiled
