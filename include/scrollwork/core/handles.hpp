// Small values that stand for larger things, so that components stay plain data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sw {

/// A thing in a world. Once it is destroyed, no copy of its handle finds anything.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< 0 only in `Entity{}`, which is nothing.

    friend constexpr bool operator==(Entity, Entity) = default;
    /// Whether it names an entity at all. `World::alive` says whether that still exists.
    constexpr explicit operator bool() const { return generation != 0; }
};

/// Interned text: a 64-bit digest that means the same in every level, run and machine. Like a
/// literal, the characters stay until the process ends.
class Text {
public:
    constexpr Text() = default;
    /// Allocates only for new text, and then only beyond what was reserved.
    Text(std::string_view text);
    Text(const char* text) : Text(std::string_view(text)) {}
    Text(const std::string& text) : Text(std::string_view{text}) {}

    /// Makes room for `count` more texts of `bytes` in all.
    static void reserve(std::size_t count, std::size_t bytes);

    friend constexpr bool operator==(Text, Text) = default;
    [[nodiscard]] std::string_view view() const;
    [[nodiscard]] constexpr bool empty() const { return id_ == 0; }
    [[nodiscard]] constexpr std::uint64_t id() const { return id_; }

private:
    std::uint64_t id_ = 0;
};

/// A file, by its path from the game's folder, so that no hash depends on where the game lies.
struct Asset : Text {
    using Text::Text;
};

/// A run of points that a world holds.
struct Polyline {
    std::uint32_t id = 0;  ///< 0 for none.

    friend constexpr bool operator==(Polyline, Polyline) = default;
    constexpr explicit operator bool() const { return id != 0; }
};

}  // namespace sw
