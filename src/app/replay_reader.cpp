#include <optional>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "app/replay_file.hpp"
#include "app/replay_format.hpp"

namespace sw {
namespace {

enum class BlockResult { read, cut_short, damaged };

ReplayStart take_replay_start(ByteCursor& content) {
    ReplayStart start{content.text(), content.number(8), content.text(), content.number(8)};
    while (!content.rest.empty()) start.actions.push_back(content.text());
    return start;
}

/// False if the content is not what a block of that kind holds.
bool add_replay_block(Replay& replay, char kind, ByteCursor content) {
    if (kind == replay_format::start_block) {
        replay.start = take_replay_start(content);
    } else if (kind == replay_format::level_block) {
        replay.levels.push_back({content.text(), static_cast<int>(content.number(4)),
                                 content.text(), content.number(8), replay.ticks.size()});
    } else if (kind == replay_format::ticks_block) {
        while (!content.rest.empty()) {
            const InputRecord previous =
                replay.ticks.empty() ? InputRecord{} : replay.ticks.back().input;
            replay.ticks.push_back(
                {replay_format::take_input(content, previous), content.number(8)});
        }
    } else if (kind == replay_format::spoilt_block) {
        replay.spoilt_by = content.text();
    } else if (kind == replay_format::end_block) {
        replay.complete = true;
    } else {
        return false;
    }
    return !content.overrun && content.rest.empty();
}

BlockResult take_replay_block(ByteCursor& file, std::uint32_t& checksum, Replay& replay) {
    // After a power cut, a file can be longer than what reached the disk.
    if (file.rest.find_first_not_of('\0') == std::string_view::npos) return BlockResult::cut_short;
    const auto take_checked = [&](std::uint64_t size) -> std::optional<ByteCursor> {
        const std::string_view bytes = file.bytes(size);
        checksum = file_checksum(bytes, checksum);
        if (file.number(4) != checksum || file.overrun) return std::nullopt;
        return ByteCursor{bytes};
    };
    if (std::optional<ByteCursor> head = take_checked(5)) {
        const auto kind = static_cast<char>(head->number(1));
        const std::optional<ByteCursor> content = take_checked(head->number(4));
        if (content && add_replay_block(replay, kind, *content)) return BlockResult::read;
    }
    return file.overrun ? BlockResult::cut_short : BlockResult::damaged;
}

}  // namespace

Replay load_replay(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    ByteCursor cursor{bytes};
    if (cursor.bytes(replay_format::mark.size()) != replay_format::mark) {
        throw Error({file},
                    "this is not a replay; --record makes one, and --input takes a text script");
    }
    if (const std::uint64_t version = cursor.number(4);
        version != replay_format::version && !cursor.overrun) {
        throw Error({file}, fmt::format("this replay has format {}, and this engine reads format "
                                        "{}; play it with the version that recorded it",
                                        version, replay_format::version));
    }
    Replay replay;
    std::uint32_t checksum = 0;
    for (bool first = true; !replay.complete; first = false) {
        const std::size_t offset = bytes.size() - cursor.rest.size();
        const BlockResult result = take_replay_block(cursor, checksum, replay);
        if (result == BlockResult::damaged) {
            throw Error({file}, fmt::format("this replay is damaged in the block at byte {}, after "
                                            "{} ticks; get a fresh copy, or record it again",
                                            offset, replay.ticks.size()));
        }
        if (result != BlockResult::cut_short) continue;
        if (first) throw Error({file}, "this replay is cut off before its start; record it again");
        break;
    }
    return replay;
}

}  // namespace sw
