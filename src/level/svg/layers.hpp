// Groups nest and layers do not. Every object's layer is named for its outermost named group, and
// where a group further in has a role or properties, that stretch of objects gets a layer of its
// own with the same name. So the order of the drawing is kept, and other groups cost nothing.
#pragma once

#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "scrollwork/level/level.hpp"

#include "level/svg/names.hpp"

namespace sw::svg {

/// A layer without its objects.
struct Scope {
    Layer layer;
    const Element* outermost = nullptr;  ///< Null outside all named groups.
};

using ScopePointer = std::shared_ptr<const Scope>;

/// An object on its way to a layer.
struct Placed {
    ScopePointer scope;
    const Element* element = nullptr;  ///< That drew it.
    std::optional<Object> object;      ///< None where a layer is empty.
};

/// For what lies outside all named groups.
[[nodiscard]] ScopePointer root_scope(const Element& root);

struct GroupFacts {
    const Element& element;
    const Name& name;
    bool displayed = true;
    bool may_be_layer = true;  ///< A copy's groups may not.
};

/// `outer` itself, unless the group means something to a layer.
[[nodiscard]] ScopePointer scope_of(const GroupFacts& group, const ScopePointer& outer,
                                    std::span<const RoleName> more_names);

/// Throws if there are too many.
[[nodiscard]] std::vector<Layer> into_layers(std::deque<Placed> placed, const Document& document);

}  // namespace sw::svg
