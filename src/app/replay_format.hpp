// What the recorder and the reader of replays agree on.
//
// A file is the mark, the format's number (4 bytes) and blocks. A block is its kind (1), the size
// of its content (4), a checksum (4), the content, and a checksum (4). Each checksum goes on from
// the one before, so a block that is missing is noticed. The first tells a damaged size from a
// file that was cut short.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "scrollwork/input/record.hpp"

#include "app/file_bytes.hpp"

namespace sw::replay_format {

inline constexpr std::string_view mark = "SWREPLAY";
inline constexpr int version = 1;

inline constexpr char start_block = 'S';
inline constexpr char level_block = 'L';
inline constexpr char ticks_block = 'T';
inline constexpr char spoilt_block = 'X';
inline constexpr char end_block = 'E';
inline constexpr std::size_t block_overhead = 13;

/// The most bytes that `append_input` adds.
inline constexpr std::size_t max_input_size = 2 * sizeof(InputRecord);

/// Appends how `input` differs from `previous.continued()`: one byte if it does not.
void append_input(std::string& out, const InputRecord& previous, const InputRecord& input);

/// Undoes `append_input`. Sets the cursor's `overrun` if the bytes make no record.
[[nodiscard]] InputRecord take_input(ByteCursor& cursor, const InputRecord& previous);

}  // namespace sw::replay_format
