#include "level/svg/document.hpp"

#include <algorithm>
#include <map>
#include <new>

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/url.hpp"
#include "core/wrong_file.hpp"
#include "level/limits.hpp"
#include "level/svg/limits.hpp"
#include "level/svg/names.hpp"
#include "level/svg/prolog.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

Tag tag_named(std::string_view name) {
    static const std::unordered_map<std::string_view, Tag> tags{
        {"svg", Tag::svg},
        {"g", Tag::g},
        {"a", Tag::a},
        {"switch", Tag::choice},
        {"use", Tag::use},
        {"path", Tag::path},
        {"rect", Tag::rect},
        {"circle", Tag::circle},
        {"ellipse", Tag::ellipse},
        {"line", Tag::line},
        {"polyline", Tag::polyline},
        {"polygon", Tag::polygon},
        {"image", Tag::image},
        {"text", Tag::text},
        {"flowRoot", Tag::flow_root},
        {"tspan", Tag::span},
        {"textPath", Tag::span},
        {"flowDiv", Tag::span},
        {"flowPara", Tag::span},
        {"flowSpan", Tag::span},
        {"symbol", Tag::symbol},
        {"style", Tag::style},
        {"linearGradient", Tag::gradient},
        {"radialGradient", Tag::gradient},
        {"stop", Tag::stop},
        {"pattern", Tag::pattern},
    };
    const auto found = tags.find(name);
    return found == tags.end() ? Tag::other : found->second;
}

/// The prefix that a namespace is given here, with its colon; nothing for one we do not know.
std::optional<std::string_view> usual_prefix(std::string_view uri) {
    if (uri.empty() || uri == "http://www.w3.org/2000/svg") return "";
    if (uri == "http://www.w3.org/1999/xlink") return "xlink:";
    if (uri == "http://www.inkscape.org/namespaces/inkscape") return "inkscape:";
    if (uri == "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd") return "sodipodi:";
    if (uri == "http://www.serif.com/") return "serif:";
    return std::nullopt;
}

/// Lists the elements of a tree, and settles their namespaces.
class ElementLister {
public:
    ElementLister(const std::filesystem::path& file, std::string_view text,
                  std::vector<Element>& elements)
        : file_(file), text_(text), elements_(elements) {}

    int line_at(std::ptrdiff_t offset) {
        const std::size_t end = std::clamp<std::ptrdiff_t>(offset, counted_, std::ssize(text_));
        line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + end, '\n'));
        counted_ = static_cast<std::ptrdiff_t>(end);
        return line_;
    }

    Element& add(pugi::xml_node node, const Element* parent, int depth) {
        Element& element = elements_.emplace_back(Element{.node = node, .parent = parent});
        element.number = static_cast<int>(elements_.size());
        element.line = line_at(node.offset_debug());
        if (depth > limits::depth) {
            throw Error({file_, element.line},
                        fmt::format("elements are nested deeper than the limit of {}; ungroup some",
                                    limits::depth));
        }
        const std::size_t outer_bindings = declared_.size();
        bind_prefixes(node);
        rename(node, true);
        for (const pugi::xml_attribute attribute : node.attributes()) rename(attribute, false);
        element.tag = tag_named(node.name());

        Element* previous = nullptr;
        for (const pugi::xml_node child : node.children()) {
            if (child.type() != pugi::node_element) continue;
            Element& added = add(child, &element, depth + 1);
            (previous == nullptr ? element.first_child : previous->next) = &added;
            added.previous = previous;
            added.position = previous == nullptr ? 1 : previous->position + 1;
            previous = &added;
        }
        element.last = static_cast<int>(elements_.size());
        for (; declared_.size() > outer_bindings; declared_.pop_back()) {
            bindings_[declared_.back()].pop_back();
        }
        return element;
    }

private:
    void bind_prefixes(pugi::xml_node node) {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            std::string_view prefix = attribute.name();
            if (!take_prefix(prefix, "xmlns") || !(prefix.empty() || take_prefix(prefix, ":"))) {
                continue;
            }
            bindings_[prefix].push_back(usual_prefix(trimmed(attribute.value())));
            declared_.push_back(prefix);
        }
    }

    template <class Named>
    void rename(Named named, bool is_element) {
        const std::string_view name = named.name();
        const std::size_t local = name.find(':') + 1;
        if (local == 0 && !is_element) return;
        const auto bound = bindings_.find(name.substr(0, local == 0 ? 0 : local - 1));
        if (bound == bindings_.end() || bound->second.empty()) return;
        const std::string_view written = name.substr(0, local);
        const std::string_view usual =
            bound->second.back().value_or(written.empty() ? "foreign:" : written);
        if (usual != written) named.set_name((std::string(usual) += name.substr(local)).c_str());
    }

    const std::filesystem::path& file_;
    std::string_view text_;
    std::vector<Element>& elements_;
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
    std::map<std::string_view, std::vector<std::optional<std::string_view>>> bindings_;
    std::vector<std::string_view> declared_;
};

}  // namespace

std::string_view Element::href() const {
    const std::string_view plain = (*this)["href"];
    return trimmed(plain.empty() ? (*this)["xlink:href"] : plain);
}

Document::Document(std::filesystem::path file, std::string_view text, Findings& findings)
    : file_(std::move(file)) {
    if (trimmed(without_bom(text)).empty()) {
        throw Error({file_, 1}, "the file is empty; export the drawing again");
    }
    const Prolog prolog = read_prolog(text);
    std::string expanded;
    if (!prolog.entities.empty()) text = expanded = expand_entities(text, prolog, file_, findings);
    const auto tags = static_cast<std::size_t>(std::count(text.begin(), text.end(), '<'));
    if (tags > most::tags) {
        throw Error({file_},
                    fmt::format("the drawing is over the limit of {} tags; split it", most::tags));
    }

    ElementLister lister(file_, text, elements_);
    const pugi::xml_parse_result result = tree_.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) {
        refuse_if_mangled(text, file_);
        const bool cut_off =
            text.substr(std::min<std::size_t>(result.offset, text.size())).find("svg>") ==
            std::string_view::npos;
        throw Error({file_, lister.line_at(result.offset)},
                    fmt::format("the XML is {}: {}; export the drawing again, as SVG",
                                cut_off && !prolog.root_name.empty() ? "cut off" : "malformed",
                                result.description()));
    }
    elements_.reserve(tags);  // They point at each other, so they must never move.
    if (const Element& top = lister.add(tree_.document_element(), nullptr, 1);
        top.tag != Tag::svg) {
        refuse_if_mangled(text, file_);
        throw Error({file_, top.line},
                    fmt::format("this file holds {}, not SVG; export the drawing again, as SVG",
                                in_quotes(top.node.name())));
    }
    for (const Element& element : elements_) {
        if (const std::string_view id = element["id"]; !id.empty()) by_id_.emplace(id, &element);
    }
}

const Element* Document::find(std::string_view link) const {
    if (!take_prefix(link, "#")) return nullptr;
    auto found = by_id_.find(link);
    if (found == by_id_.end()) found = by_id_.find(percent_decoded(link));
    return found == by_id_.end() ? nullptr : found->second;
}

Problem Document::problem(const Element& element, std::string_view cause) const {
    const Element* named = &element;
    while (named != nullptr && name_of(*named).shown.empty()) named = named->parent;
    std::string subject = fmt::format("<{}>", element.node.name());
    if (named != nullptr) {
        const std::string name = name_of(*named).shown;
        const std::string_view id = (*named)["id"];
        subject += (named == &element ? " " : " in ") + in_quotes(name);
        if (!id.empty() && id != name) subject += " (id " + in_quotes(id) + ")";
    }
    return {{file_, element.line}, fmt::format("{} {}", subject, cause)};
}

}  // namespace sw::svg
