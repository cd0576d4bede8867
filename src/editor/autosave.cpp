#include "editor/autosave.hpp"

#include <exception>
#include <limits>
#include <utility>

namespace sw::editor {
namespace {

/// About half a millisecond's worth.
constexpr std::int64_t bytes_copied_a_frame = std::int64_t{1} << 20;
constexpr std::int64_t all_bytes = std::numeric_limits<std::int32_t>::max();
/// All of a usual level, in a small part of the time that going to play may take.
constexpr int hurried_parts = 8;
/// If edits interrupt every copy for this many delays, one frame pays for a whole copy.
constexpr int most_delays_overdue = 15;

/// Runs it on a thread, or where there is none, when it is first waited for.
template <class Job>
std::future<void> in_background(Job job) {
    return std::async(std::launch::async | std::launch::deferred, std::move(job));
}

}  // namespace

Autosave::Autosave(const std::filesystem::path& level, const AutosaveSettings& settings)
    : level_(full_path(level)), delay_(settings.delay), slot_(level, settings.folder) {}

void Autosave::update(const Work& work, const FileStamps& stamps, LevelFile::Time now) {
    if (work.modified && kept_ != work.revision && !due_) due_ = now + delay_;
    if (job_.valid() && job_.wait_for(std::chrono::seconds{}) == std::future_status::timeout)
        return;
    finish_job();
    if (copy_ && (!work.modified || !copy_->is_of(work))) {
        job_ = in_background([stale = std::move(copy_)]() mutable { stale.reset(); });
    } else if (!work.modified) {
        stop().clear();
    } else if (kept_ != work.revision && due_ && now >= *due_) {
        if (!copy_) copy_ = std::make_unique<WorkCopy>(work);
        const bool is_overdue = now > *due_ + most_delays_overdue * delay_;
        if (is_overdue || copy_->advance(work, bytes_copied_a_frame)) start_writing(work, stamps);
    }
}

void Autosave::hurry(const Work& work, const FileStamps& stamps, LevelFile::Time now) {
    if (!work.modified || kept_ == work.revision) return;
    due_ = std::min(due_.value_or(now), now);
    for (int part = 0; part < hurried_parts && kept_ != work.revision; ++part) {
        if (job_.valid()) job_.wait_for(std::chrono::milliseconds(2));
        update(work, stamps, now);
    }
}

void Autosave::write_now(const Work& work, const FileStamps& stamps) {
    finish_job();
    if (!work.modified) return stop().clear();
    if (kept_ == work.revision) return;
    if (!copy_ || !copy_->is_of(work)) copy_ = std::make_unique<WorkCopy>(work);
    start_writing(work, stamps);
    finish_job();
}

RecoverySlot& Autosave::stop() {
    finish_job();
    copy_.reset();
    due_.reset();
    kept_.reset();
    failure_.clear();
    return slot_;
}

void Autosave::start_writing(const Work& work, const FileStamps& stamps) {
    while (!copy_->advance(work, all_bytes)) {
    }
    due_.reset();
    kept_ = work.revision;
    is_writing_ = true;
    job_ = in_background([this, stamps, held = std::move(copy_)]() mutable {
        const std::unique_ptr<WorkCopy> copy = std::move(held);  // So that this thread frees it.
        slot_.write(recovery_bytes(level_, {copy->take_level(), copy->take_images()}, stamps));
    });
}

void Autosave::finish_job() {
    if (!job_.valid()) return;
    const bool was_writing = std::exchange(is_writing_, false);
    try {
        job_.get();
        if (was_writing) failure_.clear();
    } catch (const std::exception& error) {
        failure_ = error.what();
        kept_.reset();
    }
}

}  // namespace sw::editor
