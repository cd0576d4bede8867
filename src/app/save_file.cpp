#include "app/save_file.hpp"

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "app/file_bytes.hpp"
#include "core/write_files.hpp"

namespace sw {
namespace {

// Every format, now and later, starts with the mark and its own number, and ends with a checksum
// of all before it. That is how a newer file is told from one whose number was damaged.
constexpr std::string_view save_mark = "SWSAVE\r\n";
constexpr std::uint32_t save_format = 1;
constexpr std::size_t save_header_size = save_mark.size() + 8;
constexpr std::size_t save_checksum_size = 4;
constexpr std::size_t max_save_size = std::size_t{1} << 30;

/// A file that was found where a save belongs.
struct FoundSave {
    enum class State { missing, damaged, whole };

    State state = State::missing;
    std::string stored;  ///< All of the file.
    std::uint32_t version = 0;

    [[nodiscard]] std::string content() const {
        return stored.substr(save_header_size,
                             stored.size() - save_header_size - save_checksum_size);
    }
};

std::filesystem::path with_suffix(std::filesystem::path file, std::string_view suffix) {
    return file += suffix;
}

/// Throws if the file has to be left alone.
FoundSave examine_save(const std::filesystem::path& file, std::uint32_t newest_version) {
    std::error_code error;
    if (!std::filesystem::exists(file, error) && !error) return {};
    FoundSave found{FoundSave::State::damaged, read_file(file, max_save_size)};
    if (found.stored.size() < save_header_size + save_checksum_size) return found;
    ByteCursor whole{found.stored};
    ByteCursor body{whole.bytes(found.stored.size() - save_checksum_size)};
    if (whole.number(4) != file_checksum(body.rest) || body.bytes(save_mark.size()) != save_mark) {
        return found;
    }
    const std::uint64_t format = body.number(4);
    found.version = static_cast<std::uint32_t>(body.number(4));
    if (format > save_format || found.version > newest_version) {
        throw Error({file},
                    "this save is from a newer version of the game, so it is left as it is and "
                    "nothing is saved; use that version, or move the file away to start afresh");
    }
    found.state = FoundSave::State::whole;
    return found;
}

/// Copies a damaged file to a name that nothing has yet. The file itself stays until something
/// whole replaces it, so that a crash in between cannot look like a fresh start.
Problem keep_damaged(const std::filesystem::path& file, const FoundSave& found) {
    for (int number = 1;; ++number) {
        const std::filesystem::path aside = with_suffix(file, fmt::format(".damaged-{}", number));
        std::error_code ignored;
        if (std::filesystem::exists(aside, ignored)) continue;
        write_file(aside, found.stored);
        return {{file},
                fmt::format("this save is damaged, and was set aside as \"{}\"",
                            to_utf8(aside.filename()))};
    }
}

void recover_save(const std::filesystem::path& file, const FoundSave& damaged,
                  std::uint32_t version, LoadedSave& loaded) {
    const std::filesystem::path backup_file = with_suffix(file, ".bak");
    const FoundSave backup = examine_save(backup_file, version);
    if (backup.state == FoundSave::State::whole) {
        loaded.bytes = backup.content();
        loaded.version = backup.version;
    }
    const std::string_view outcome = loaded.bytes
                                         ? "; the save before it is used"
                                         : "; it has no whole backup, so play starts afresh";
    loaded.problems.push_back({{file}, fmt::format("this save is damaged{}", outcome)});
    try {
        loaded.problems.back().cause = keep_damaged(file, damaged).cause.append(outcome);
        std::error_code ignored;
        if (loaded.bytes) {
            write_file(file, backup.stored);
        } else {
            std::filesystem::remove(file, ignored);
        }
    } catch (const Error& error) {
        // The disk may have room again by the next save, which then sets the file aside.
        loaded.problems.push_back(error.problem());
    }
}

}  // namespace

LoadedSave load_save(const std::filesystem::path& file, std::uint32_t version) {
    remove_stale_drafts(file);
    LoadedSave loaded;
    try {
        const FoundSave found = examine_save(file, version);
        if (found.state == FoundSave::State::damaged) {
            recover_save(file, found, version, loaded);
        } else if (found.state == FoundSave::State::whole) {
            loaded.bytes = found.content();
            loaded.version = found.version;
        }
    } catch (const Error& error) {
        loaded.writable = false;
        loaded.problems.push_back(error.problem());
    }
    return loaded;
}

std::vector<Problem> write_save(const std::filesystem::path& file, std::string_view bytes,
                                std::uint32_t version) {
    if (bytes.size() > max_save_size - save_header_size - save_checksum_size) {
        throw Error({file}, fmt::format("cannot save {} bytes: the limit is 1 GiB", bytes.size()));
    }
    std::string stored(save_mark);
    append_number(stored, save_format, 4);
    append_number(stored, version, 4);
    stored.append(bytes);
    append_number(stored, file_checksum(stored), 4);

    const std::filesystem::path backup_file = with_suffix(file, ".bak");
    const FoundSave old = examine_save(file, version);
    // Saving the same again would only push the one different save out of the backup.
    if (old.stored == stored) return {};
    std::vector<Problem> problems;
    if (old.state != FoundSave::State::missing) {
        const FoundSave backup = examine_save(backup_file, version);
        if (old.state == FoundSave::State::damaged) {
            problems.push_back(keep_damaged(file, old));
        } else {
            if (backup.state == FoundSave::State::damaged) {
                problems.push_back(keep_damaged(backup_file, backup));
            }
            write_file(backup_file, old.stored);
        }
    }
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
    write_file(file, stored);
    return problems;
}

}  // namespace sw
