#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "scrollwork/stage/stage.hpp"

namespace sw {

/// A struct that properties may fill.
struct FillTarget {
    const Layout* layout = nullptr;
    void* object = nullptr;
    bool built_in = false;  ///< It gets a property only if none of the game's components does.
};

/// Sets fields from the properties that name them, as `field` or as `component.field`.
struct Filler {
    std::filesystem::path file;
    /// Says whose properties they are, for messages: `object "bat"`.
    std::function<std::string()> owner;
    /// May give the value of a link to a file or an object. The default reads it as text.
    std::function<std::optional<FieldValue>(const Field&, const Property&)> resolve;
    /// Whether a property may be no field's.
    std::function<bool(const Property&)> allowed;
    ObjectProblems problems;

    void fill(std::span<const FillTarget> targets, const Properties& properties);
};

}  // namespace sw
