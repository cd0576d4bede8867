#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/error.hpp"
#include "scrollwork/level/property.hpp"

namespace sw {

/// A value in a settings file. Asking for it as what it is not throws, with its line and its key.
struct Setting {
    const Property* value = nullptr;
    const std::filesystem::path* file = nullptr;
    std::string key;  ///< In full, such as `display.size`; empty for the file as a whole.

    [[nodiscard]] Error error(std::string cause) const;
    /// "KEY must be `wanted`, not VALUE".
    [[nodiscard]] Error mismatch(std::string_view wanted) const;
    /// Runs `action`, and gives any error from it this setting's place.
    template <class Work>
    auto here(Work&& action) const {
        try {
            return action();
        } catch (const Error& failure) {
            throw error(failure.problem().cause);
        }
    }

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double low, double high) const;
    [[nodiscard]] int whole(int low, int high) const;
    /// Of a list. Anything else counts as a list of one.
    [[nodiscard]] std::vector<Setting> items() const;
    /// Of a table.
    [[nodiscard]] std::vector<Setting> members() const;
    [[nodiscard]] std::optional<Setting> find(std::string_view name) const;
    /// Throws, with the nearest name, if this table has a key that is not one of `names`.
    void allow_only(std::span<const std::string_view> names) const;
};

}  // namespace sw
