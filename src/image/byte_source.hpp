#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <span>
#include <string_view>
#include <vector>

#include "scrollwork/core/error.hpp"

namespace sw {

/// Bytes in order, from memory or from a file that is read a piece at a time. Only opening throws,
/// so C libraries can call the rest.
class ByteSource {
public:
    /// `bytes` must outlast the source.
    ByteSource(std::string_view bytes, Place place);
    explicit ByteSource(const std::filesystem::path& file);

    /// What errors should name.
    [[nodiscard]] const Place& place() const { return place_; }
    /// Whether the bytes are those of the place's file. If not, `peek` shows them all.
    [[nodiscard]] bool is_file() const { return file_.is_open(); }

    /// The next bytes, without taking them. At the start that is the first 16 KiB or more, if there
    /// are so many. Empty at the end.
    [[nodiscard]] std::string_view peek();
    /// Takes what `peek` shows. It stays valid until the next call.
    std::string_view take();
    /// Fills `into` and returns the count, which is less than asked for only at the end.
    std::size_t read(std::span<char> into);
    void skip(std::size_t count);

private:
    std::string_view take_up_to(std::size_t count);

    Place place_;
    std::ifstream file_;
    std::vector<char> buffer_;
    std::string_view unread_;
};

}  // namespace sw
