#include "level/svg/copies.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "level/limits.hpp"
#include "level/svg/limits.hpp"

namespace sw::svg {
namespace {

/// Of an element with all that it holds and uses.
struct Bulk {
    std::uint64_t elements = 0;  ///< Zero until it is known.
    std::uint64_t bytes = 0;
    int depth = 0;
    bool being_weighed = false;
};

std::uint64_t own_bytes(const Element& element) {
    std::uint64_t bytes = 0;
    for (const pugi::xml_attribute attribute : element.node.attributes()) {
        const std::string_view name = attribute.name();
        const bool shared = element.tag == Tag::image && name.ends_with("href");
        bytes += name.size() + (shared ? 0 : std::strlen(attribute.value()));
    }
    for (const pugi::xml_node child : element.node.children()) bytes += std::strlen(child.value());
    return bytes;
}

class CopyChecker {
public:
    explicit CopyChecker(const Document& document)
        : document_(document), bulks_(document.elements().size() + 1) {}

    void check(const Element& element, int depth) {
        if (element.tag == Tag::use) {
            use_ = &element;
            const Bulk bulk = weigh(element, depth);
            copied_.elements += bulk.elements - 1;
            copied_.bytes += bulk.bytes;
            admit(copied_);
        } else if (element.is_drawn()) {
            for (const Element* child = element.first_child; child != nullptr;
                 child = child->next) {
                check(*child, depth + 1);
            }
        }
    }

private:
    Bulk weigh(const Element& element, int depth) {
        Bulk& known = bulks_[element.number];
        if (known.being_weighed) {
            const Element* target = document_.find(last_use_->href());
            throw Error(document_.problem(
                *last_use_, fmt::format("repeats {}, which leads back to it; remove one of them",
                                        in_quotes((*target)["id"]))));
        }
        if (depth + known.depth > limits::depth) {
            throw Error(document_.problem(
                *use_, fmt::format("nests copies deeper than the limit of {}; unlink some",
                                   limits::depth)));
        }
        if (known.elements > 0) return known;

        known.being_weighed = true;
        Bulk bulk{1, own_bytes(element)};
        const auto add = [&](const Element& part) {
            const Bulk inner = weigh(part, depth + 1);
            bulk = {bulk.elements + inner.elements, bulk.bytes + inner.bytes,
                    std::max(bulk.depth, inner.depth + 1)};
            admit(bulk);
        };
        if (const Element* target =
                element.tag == Tag::use ? document_.find(element.href()) : nullptr) {
            last_use_ = &element;
            add(*target);
        }
        for (const Element* child = element.first_child; child != nullptr; child = child->next) {
            add(*child);
        }
        return known = bulk;
    }

    void admit(const Bulk& bulk) const {
        if (bulk.elements <= most::copies && bulk.bytes <= most::copied_bytes) return;
        throw Error(document_.problem(
            *use_, fmt::format("takes the drawing's copies over the limit of {} elements or {} "
                               "bytes; use fewer",
                               most::copies, most::copied_bytes)));
    }

    const Document& document_;
    std::vector<Bulk> bulks_;  // By element number.
    Bulk copied_;
    const Element* use_ = nullptr;  // The one that is drawn.
    const Element* last_use_ = nullptr;
};

}  // namespace

void check_copies(const Document& document) {
    CopyChecker(document).check(document.root(), 1);
}

}  // namespace sw::svg
