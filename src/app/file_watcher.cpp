#include "app/file_watcher.hpp"

#include <algorithm>
#include <set>

namespace sw {

std::optional<FileWatcher::Stamp> FileWatcher::stamp_of(const std::filesystem::path& file) {
    std::error_code no_time;
    std::error_code no_size;
    const Stamp stamp{std::filesystem::last_write_time(file, no_time),
                      std::filesystem::file_size(file, no_size)};
    return no_time || no_size ? std::nullopt : std::optional(stamp);
}

void FileWatcher::watch(std::span<const std::filesystem::path> files) {
    std::vector<Watched> next;
    auto old = watched_.begin();
    for (const std::filesystem::path& file : std::set(files.begin(), files.end())) {
        old = std::find_if(old, watched_.end(), [&](const Watched& w) { return !(w.file < file); });
        if (old != watched_.end() && old->file == file) {
            next.push_back(*old);
        } else {
            const std::optional<Stamp> stamp = stamp_of(file);
            next.push_back({file, stamp, stamp});
        }
    }
    watched_ = std::move(next);
    changed_.clear();
    changed_.reserve(watched_.size());
}

std::span<const std::filesystem::path* const> FileWatcher::poll(double now_seconds) {
    changed_.clear();
    if (last_look_ && now_seconds - *last_look_ < look_seconds) return {};
    last_look_ = now_seconds;
    for (Watched& watched : watched_) {
        const std::optional<Stamp> stamp = stamp_of(watched.file);
        if (stamp && stamp == watched.seen && stamp != watched.reported) {
            watched.reported = stamp;
            changed_.push_back(&watched.file);
        }
        watched.seen = stamp;
    }
    return changed_;
}

}  // namespace sw
