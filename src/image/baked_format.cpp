#include "image/baked_format.hpp"

#include <array>

#include <fmt/format.h>
#include <libdeflate.h>

#include "image/limits.hpp"
#include "image/pyramid.hpp"

namespace sw {
namespace {

constexpr std::size_t baked_header_bytes = 36;
constexpr std::size_t entry_bytes = 16;

template <class Number>
void put_little_endian(std::string& bytes, Number value) {
    for (std::size_t i = 0; i < sizeof value; ++i) bytes += static_cast<char>(value >> 8 * i);
}

template <class Number>
Number take_little_endian(const char*& bytes) {
    Number value = 0;
    for (std::size_t i = 0; i < sizeof value; ++i) {
        value |= Number{static_cast<unsigned char>(*bytes++)} << 8 * i;
    }
    return value;
}

}  // namespace

std::uint32_t baked_checksum(std::span<const char> bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

std::uint64_t index_bytes(int tile_count) {
    return baked_header_bytes + entry_bytes * tile_count;
}

std::string write_index(const BakedIndex& index) {
    std::string entries;
    for (const TileEntry& entry : index.entries) {
        put_little_endian(entries, entry.offset);
        put_little_endian(entries, entry.size);
        put_little_endian(entries, entry.checksum);
    }
    std::string header(baked_signature);
    put_little_endian(header, baked_version);
    put_little_endian<std::uint32_t>(header, index.size.x);
    put_little_endian<std::uint32_t>(header, index.size.y);
    put_little_endian(header, index.file_bytes);
    put_little_endian(header, baked_checksum(entries));
    put_little_endian(header, baked_checksum(header));
    return header + entries;
}

BakedIndex read_index(ByteStore& bytes, const Place& place) {
    const auto failure = [&](std::string_view what) {
        return Error(place, fmt::format("the baked picture's {}; copy or bake it again", what));
    };
    std::array<char, baked_header_bytes> header{};
    const std::string_view start(header.data(), baked_signature.size());
    if (!bytes.read(0, std::span(header).first(start.size())) || start != baked_signature) {
        throw Error(place, "this is not a baked picture; make one with \"scrollwork bake\"");
    }
    if (!bytes.read(0, header)) throw failure("header is cut short");
    const char* next = header.data() + start.size();
    // First, since another version may have another header.
    if (const auto version = take_little_endian<std::uint32_t>(next); version != baked_version) {
        throw Error(place, fmt::format("the baked picture is of version {}, and this engine reads "
                                       "version {}; bake it again, or use a newer Scrollwork",
                                       version, baked_version));
    }
    BakedIndex index;
    index.size.x = static_cast<int>(take_little_endian<std::uint32_t>(next));
    index.size.y = static_cast<int>(take_little_endian<std::uint32_t>(next));
    index.file_bytes = take_little_endian<std::uint64_t>(next);
    const auto entries_checksum = take_little_endian<std::uint32_t>(next);
    const std::uint32_t header_checksum = baked_checksum({header.data(), next});
    if (take_little_endian<std::uint32_t>(next) != header_checksum) {
        throw failure("header is damaged");
    }
    check_baked_size(index.size, place);

    index.entries.resize(Pyramid(index.size).tile_count());
    std::string entries(entry_bytes * index.entries.size(), '\0');
    if (!bytes.read(header.size(), entries)) throw failure("index is cut short");
    if (baked_checksum(entries) != entries_checksum) throw failure("index is damaged");
    next = entries.data();
    for (TileEntry& entry : index.entries) {
        entry.offset = take_little_endian<std::uint64_t>(next);
        entry.size = take_little_endian<std::uint32_t>(next);
        entry.checksum = take_little_endian<std::uint32_t>(next);
    }
    return index;
}

}  // namespace sw
