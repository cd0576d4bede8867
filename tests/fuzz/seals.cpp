#include "fuzz/seals.hpp"

#include "app/file_bytes.hpp"
#include "core/digest.hpp"

namespace sw::test {
namespace {

std::string_view part_of(const std::string& file, std::uint64_t offset, std::uint64_t size) {
    return offset > file.size() ? "" : std::string_view{file}.substr(offset, size);
}

std::uint64_t number_at(const std::string& file, std::uint64_t offset, int size) {
    return ByteCursor{part_of(file, offset, size)}.number(size);
}

void put_number(std::string& file, std::uint64_t offset, std::uint64_t number, int size) {
    if (offset + size > file.size()) return;
    std::string bytes;
    append_number(bytes, number, size);
    file.replace(offset, size, bytes);
}

}  // namespace

std::string sealed_save(std::string file) {
    if (file.size() < 12) return file;
    const std::size_t end = file.size() - 4;
    if (const std::size_t level = file.find("Scrollwork level\n"); level < end - 8) {
        put_number(file, end - 8, Digest().add(part_of(file, level, end - 8 - level)).value(), 8);
    }
    put_number(file, end, file_checksum(part_of(file, 0, end)), 4);
    return file;
}

std::string sealed_replay(std::string file) {
    std::uint32_t checksum = 0;
    for (std::uint64_t at = 12; at < file.size();) {
        for (const std::uint64_t size : {std::uint64_t{5}, number_at(file, at + 1, 4)}) {
            checksum = file_checksum(part_of(file, at, size), checksum);
            put_number(file, at + size, checksum, 4);
            at += size + 4;
        }
    }
    return file;
}

std::string sealed_baked_picture(std::string file) {
    constexpr std::uint64_t header = 36;
    std::uint64_t tiles = 0;
    // Each level is half as large as the one before, down to one tile.
    for (std::uint64_t side = 256, count = 0; count != 1 && tiles < 100; side *= 2) {
        const auto across = [&](int at) {
            return (number_at(file, at, 4) - 1) % (1 << 20) / side + 1;
        };
        tiles += count = across(12) * across(16);
    }
    for (std::uint64_t at = header; at < std::min(header + 16 * tiles, file.size()); at += 16) {
        const std::string_view tile =
            part_of(file, number_at(file, at, 8), number_at(file, at + 8, 4));
        put_number(file, at + 12, file_checksum(tile), 4);
    }
    put_number(file, 20, file.size(), 8);
    put_number(file, 28, file_checksum(part_of(file, header, 16 * tiles)), 4);
    put_number(file, 32, file_checksum(part_of(file, 0, 32)), 4);
    return file;
}

}  // namespace sw::test
