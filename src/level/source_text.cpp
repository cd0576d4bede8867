#include "level/source_text.hpp"

#include <cstdint>
#include <cstring>
#include <string_view>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/unpack.hpp"

namespace sw {
namespace {

SourceText gunzipped(std::string_view packed) {
    // The last four bytes state the size. In a cut-off file they are noise, which usually claims
    // more than deflate can pack into so few bytes.
    constexpr std::size_t best_ratio = 1032;
    std::uint32_t size = 0;
    if (packed.size() >= 4) std::memcpy(&size, packed.data() + packed.size() - 4, 4);
    if (size / best_ratio <= packed.size()) {
        if (size > limits::file_bytes) {
            throw Error(fmt::format("it claims to unpack to {} bytes, and the limit is {}", size,
                                    limits::file_bytes));
        }
        SourceText text(size, '\0');
        if (unpack_deflate(packed, std::as_writable_bytes(std::span(text))) == size) return text;
    }
    throw Error("the gzip data is damaged or cut off");
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t i = 0; i < units.size(); ++i) {
        const auto low = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 1 : 0)]);
        const auto high = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 0 : 1)]);
        units[i] = static_cast<char16_t>(high << 8 | low);
    }
    return utf16_to_utf8(units);
}

bool declares_latin1(std::string_view text) {
    if (!text.starts_with("<?xml")) return false;
    const std::string_view declaration = text.substr(0, text.substr(0, 200).find("?>"));
    return declaration.find("8859-1") != std::string_view::npos ||
           declaration.find("atin1") != std::string_view::npos;
}

std::string from_latin1(std::string_view bytes) {
    std::u16string units;
    for (const char byte : bytes) units += static_cast<unsigned char>(byte);
    return utf16_to_utf8(units);
}

}  // namespace

SourceText read_source_text(const std::filesystem::path& file) {
    SourceText bytes;
    bytes.resize(read_file_into(file, limits::file_bytes, [&](std::size_t size) {
        bytes.resize(size);
        return bytes.data();
    }));
    return source_text_of(std::move(bytes), file);
}

SourceText source_text_of(SourceText bytes, const std::filesystem::path& file) {
    try {
        if (is_gzip(bytes)) bytes = gunzipped(bytes);
    } catch (const Error& error) {
        throw Error({file}, "cannot read the file: " + error.problem().cause);
    }
    if (bytes.starts_with("\xff\xfe")) return SourceText(from_utf16(bytes, false));
    if (bytes.starts_with("\xfe\xff")) return SourceText(from_utf16(bytes, true));
    if (declares_latin1(bytes)) return SourceText(from_latin1(bytes));
    return bytes;
}

}  // namespace sw
