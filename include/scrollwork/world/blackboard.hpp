#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/fields.hpp"

namespace sw {

/// Internal: a kind of struct that a blackboard can host.
struct BoardType {
    Layout layout;
    std::function<std::shared_ptr<void>()> make;  ///< If empty, the layout's defaults are copied.

    template <class T>
    [[nodiscard]] static BoardType of() {
        return {layout_of<T>(), [] { return std::make_shared<T>(); }};
    }
};

/// Hosts the game's own structs, one of each type, for longer than a level lasts. They may hold
/// anything; the engine hashes, rewinds and saves only the fields that they list.
class Blackboard {
public:
    /// Internal.
    struct Part {
        Layout layout;
        std::shared_ptr<void> object;
    };

    void* host(const BoardType& type);  ///< Internal.
    /// Makes a `T`, unless there is one already. It never moves.
    template <class T>
    T& host() {
        return *static_cast<T*>(host(BoardType::of<T>()));
    }

    /// Costs one array access. Throws if no `T` is hosted.
    template <class T>
    [[nodiscard]] T& get() const {
        const auto number = static_cast<std::size_t>(type_number<T>());
        if (number >= by_type_.size() || by_type_[number] == nullptr) missing(type_name<T>());
        return *static_cast<T*>(by_type_[number]);
    }
    /// Internal.
    [[nodiscard]] std::span<const Part> parts() const { return parts_; }

    /// The persistent fields, as lines of `part.field = value`.
    [[nodiscard]] std::string save_persistent() const;
    /// Reads those lines. Fields that are gone are skipped, and new ones keep their values. A bad
    /// line throws, naming `file`, and then nothing has changed.
    void load_persistent(std::string_view text, const std::filesystem::path& file = {});

private:
    [[noreturn]] static void missing(const std::string& name);

    std::vector<Part> parts_;
    std::vector<void*> by_type_;
};

}  // namespace sw
