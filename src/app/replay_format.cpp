#include "app/replay_format.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace sw::replay_format {
namespace {

static_assert(sizeof(InputRecord) == 368, "a new layout needs a new version of the format");
static_assert(std::endian::native == std::endian::little);

/// Two bytes a word, so that a word's place and a count of words each fit in one byte.
using RecordWords = std::array<std::uint16_t, sizeof(InputRecord) / 2>;

RecordWords words_of(const InputRecord& record) {
    RecordWords words{};
    std::memcpy(words.data(), &record, sizeof record);
    return words;
}

}  // namespace

// Each run of changed words is its length, its place and the words. A length of 0 ends the record.
void append_input(std::string& out, const InputRecord& previous, const InputRecord& input) {
    const RecordWords expected = words_of(previous.continued());
    const RecordWords actual = words_of(input);
    for (std::size_t first = 0; first < actual.size(); ++first) {
        std::size_t end = first;
        while (end < actual.size() && actual[end] != expected[end]) ++end;
        if (end == first) continue;
        append_number(out, end - first, 1);
        append_number(out, first, 1);
        for (; first < end; ++first) append_number(out, actual[first], 2);
    }
    append_number(out, 0, 1);
}

InputRecord take_input(ByteCursor& cursor, const InputRecord& previous) {
    RecordWords words = words_of(previous.continued());
    while (const std::uint64_t count = cursor.number(1)) {
        const std::uint64_t first = cursor.number(1);
        if (first + count > words.size()) cursor = {.overrun = true};
        for (std::uint64_t i = first; i < first + count && !cursor.overrun; ++i) {
            words[i] = static_cast<std::uint16_t>(cursor.number(2));
        }
    }
    InputRecord input;
    std::memcpy(static_cast<void*>(&input), words.data(), sizeof input);
    return input;
}

}  // namespace sw::replay_format
