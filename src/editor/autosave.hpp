#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "editor/level_file.hpp"
#include "editor/recovery_format.hpp"
#include "editor/recovery_slot.hpp"
#include "editor/work_copy.hpp"

namespace sw::editor {

/// Keeps a level's recovery file up to date, at little cost to any one frame.
class Autosave {
public:
    Autosave(const std::filesystem::path& level, const AutosaveSettings& settings);

    void update(const Work& work, const FileStamps& stamps, LevelFile::Time now);
    void hurry(const Work& work, const FileStamps& stamps, LevelFile::Time now);
    void write_now(const Work& work, const FileStamps& stamps);
    /// Forgets what it was doing, and gives the slot once no thread is using it.
    RecoverySlot& stop();
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    void start_writing(const Work& work, const FileStamps& stamps);
    void finish_job();

    std::filesystem::path level_;
    std::chrono::milliseconds delay_;
    RecoverySlot slot_;
    std::optional<LevelFile::Time> due_;
    std::unique_ptr<WorkCopy> copy_;
    std::optional<std::uint64_t> kept_;  // The revision that is written, or being written.
    std::string failure_;
    bool is_writing_ = false;  // Otherwise a job only frees a copy that was overtaken.
    std::future<void> job_;    // Last, so that it is waited for first.
};

}  // namespace sw::editor
