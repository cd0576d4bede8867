#include "editor/file_stamp.hpp"

#include <cstring>
#include <string>
#include <system_error>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/digest.hpp"

namespace sw::editor {
namespace {

std::int64_t digest_of_bytes(std::string_view bytes) {
    Digest digest(bytes.size());
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        digest.add(word);
    }
    return static_cast<std::int64_t>(digest.add(bytes).value() >> 1 | 1);
}

bool same_size_and_time(const FileStamp& a, const FileStamp& b) {
    return a.size == b.size && a.time == b.time;
}

}  // namespace

FileStamp stamp_of(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) return {};
    const auto time = std::filesystem::last_write_time(file, error).time_since_epoch();
    return {static_cast<std::int64_t>(size), static_cast<std::int64_t>(time.count())};
}

FileStamp stamp_of(const std::filesystem::path& file, std::string_view bytes) {
    FileStamp stamp = stamp_of(file);
    stamp.digest = digest_of_bytes(bytes);
    return stamp;
}

FileStamp read_stamp(const std::filesystem::path& file) {
    FileStamp stamp = stamp_of(file);  // First, so that a change during the read shows later.
    try {
        if (stamp.size >= 0) stamp.digest = digest_of_bytes(read_file(file));
    } catch (const Error&) {
        stamp.digest = 0;
    }
    return stamp;
}

bool has_changed(const std::filesystem::path& file, const FileStamp& known, FileStamp& seen) {
    const FileStamp now = stamp_of(file);
    if (now.size < 0 || same_size_and_time(now, known)) return false;
    if (known.digest == 0 || now.size != known.size) return true;
    if (!same_size_and_time(now, seen)) seen = read_stamp(file);
    return seen.digest != known.digest;
}

}  // namespace sw::editor
