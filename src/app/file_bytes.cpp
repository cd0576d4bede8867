#include "app/file_bytes.hpp"

#include <libdeflate.h>

namespace sw {

std::uint32_t file_checksum(std::string_view bytes, std::uint32_t before) {
    return bytes.empty() ? before : libdeflate_crc32(before, bytes.data(), bytes.size());
}

void append_number(std::string& out, std::uint64_t number, int byte_count) {
    for (int i = 0; i < byte_count; ++i) out.push_back(static_cast<char>(number >> 8 * i));
}

void append_text(std::string& out, std::string_view text) {
    append_number(out, text.size(), 4);
    out.append(text);
}

std::string_view ByteCursor::bytes(std::uint64_t count) {
    if (count > rest.size()) {
        *this = {.overrun = true};
        return {};
    }
    const std::string_view taken = rest.substr(0, static_cast<std::size_t>(count));
    rest.remove_prefix(taken.size());
    return taken;
}

std::uint64_t ByteCursor::number(int byte_count) {
    const std::string_view taken = bytes(byte_count);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < taken.size(); ++i) {
        value |= std::uint64_t{static_cast<unsigned char>(taken[i])} << 8 * i;
    }
    return value;
}

}  // namespace sw
