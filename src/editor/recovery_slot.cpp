#include "editor/recovery_slot.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "scrollwork/core/files.hpp"

#include "core/digest.hpp"
#include "core/system.hpp"
#include "core/user_folders.hpp"
#include "core/write_files.hpp"
#include "editor/recovery_format.hpp"

namespace sw::editor {
namespace {

std::filesystem::path users_recovery_folder() {
    return engine_folder(UserFolder::data) / "recovery";
}

/// The level's name, for people, and a digest of its path.
std::string recovery_prefix(const std::filesystem::path& level) {
    std::error_code error;
    std::filesystem::path real = std::filesystem::weakly_canonical(full_path(level), error);
    if (error) real = full_path(level);
    std::string name = to_utf8(real.stem()).substr(0, 40);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c < '0' || c > 'z'; }, '_');
    return fmt::format("{}-{:016x}", name, Digest().add(to_utf8(real)).value());
}

std::filesystem::path lock_beside(std::filesystem::path recovery) {
    return recovery.replace_extension(".lock");
}

/// Removes the lock file if it is abandoned.
bool is_abandoned(const std::filesystem::path& lock_file) {
    std::error_code ignored;
    if (!std::filesystem::exists(lock_file, ignored)) return true;
    const int lock = os::open_locked(lock_file);
    if (lock < 0) return false;
    close(lock);
    std::filesystem::remove(lock_file, ignored);
    return true;
}

}  // namespace

RecoverySlot::RecoverySlot(const std::filesystem::path& level, std::filesystem::path folder)
    : folder_(std::move(folder)), prefix_(recovery_prefix(level)) {
    static std::atomic<unsigned> count = 0;
    name_ =
        fmt::format("{}.{:x}-{}-{}.recovery", prefix_,
                    std::chrono::system_clock::now().time_since_epoch().count(), getpid(), count++);
    try {
        folder_ = folder_.empty() ? users_recovery_folder() : full_path(folder_);
    } catch (const Error&) {
        folder_.clear();  // Editing goes on, and each autosave says why it fails.
    }
}

RecoverySlot::~RecoverySlot() {
    release();
}

void RecoverySlot::claim() {
    if (lock_ >= 0) return;
    if (folder_.empty()) folder_ = users_recovery_folder();
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (!error) lock_ = os::open_locked(lock_beside(folder_ / name_));
    if (lock_ >= 0) return;
    if (!error) error = {errno, std::generic_category()};
    throw Error({folder_}, "cannot keep unsaved work in this folder: " + error.message());
}

void RecoverySlot::release() {
    if (lock_ < 0) return;
    close(std::exchange(lock_, -1));
    std::error_code ignored;
    std::filesystem::remove(lock_beside(folder_ / name_), ignored);
}

void RecoverySlot::write(std::string_view bytes) {
    try {
        claim();
        write_file(folder_ / name_, bytes);
    } catch (const Error&) {
        // If the folder was removed, the next try must make it again.
        std::error_code ignored;
        if (!std::filesystem::exists(folder_ / name_, ignored)) release();
        throw;
    }
}

void RecoverySlot::take_over(const std::filesystem::path& abandoned) {
    try {
        claim();
    } catch (const Error&) {
        return;  // A full disk must not keep anyone from their work.
    }
    (void)os::move_over(abandoned, folder_ / name_);
}

void RecoverySlot::clear() {
    if (lock_ < 0) return;
    std::error_code ignored;
    std::filesystem::remove(folder_ / name_, ignored);
    release();
}

std::optional<RecoveryOffer> RecoverySlot::find_abandoned() const {
    namespace fs = std::filesystem;
    if (folder_.empty()) return std::nullopt;
    remove_stale_drafts(folder_ / to_path(prefix_));
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (to_utf8(entry->path().filename()).starts_with(prefix_ + '.')) files.push_back(*entry);
    }
    std::optional<std::pair<fs::file_time_type, fs::path>> newest;
    for (const fs::path& file : files) {
        if (!is_abandoned(lock_beside(file)) || file.extension() != ".recovery") continue;
        const std::pair found{fs::last_write_time(file, error), file};
        if (!error && (!newest || *newest < found)) newest = found;
    }
    if (!newest) return std::nullopt;
    const auto age = std::chrono::duration_cast<std::chrono::seconds>(
        fs::file_time_type::clock::now() - newest->first);
    return RecoveryOffer{newest->second, std::max(age, std::chrono::seconds{})};
}

}  // namespace sw::editor
