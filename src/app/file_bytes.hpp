// The pieces of the engine's own binary files. Numbers are stored low byte first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sw {

/// The CRC-32 of `bytes`, or of them after the bytes whose CRC-32 is `before`.
[[nodiscard]] std::uint32_t file_checksum(std::string_view bytes, std::uint32_t before = 0);

void append_number(std::string& out, std::uint64_t number, int byte_count);
/// Its length in four bytes, then its bytes.
void append_text(std::string& out, std::string_view text);

/// Takes back what was appended. Reading past the end gives zeros, and sets `overrun`.
struct ByteCursor {
    std::string_view rest;
    bool overrun = false;

    std::string_view bytes(std::uint64_t count);
    std::uint64_t number(int byte_count);
    std::string text() { return std::string(bytes(number(4))); }
};

}  // namespace sw
