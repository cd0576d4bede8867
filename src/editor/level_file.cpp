#include "editor/level_file.hpp"

#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/parallel.hpp"
#include "core/write_files.hpp"
#include "editor/autosave.hpp"
#include "image/png_writer.hpp"
#include "level/save.hpp"

namespace sw::editor {
namespace {

std::string_view remedy_for(std::error_code error) {
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large) {
        return "free some space, or save to another disk";
    }
    if (error == std::errc::permission_denied || error == std::errc::read_only_file_system) {
        return "make its folder writable, or save to another";
    }
    if (error == std::errc::no_such_file_or_directory) return "make its folder, or save to another";
    return "save to another place";
}

/// Renaming would replace it all the same, but version control marks files so to protect them.
void refuse_if_read_only(const std::filesystem::path& file) {
    using std::filesystem::perms;
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(file, ignored);
    if (!std::filesystem::exists(status)) return;
    if (!std::filesystem::is_regular_file(status)) {
        throw Error({file}, "cannot save: it is not a plain file; save under another name");
    }
    if ((status.permissions() & perms::owner_write) != perms::none) return;
    throw Error({file},
                "cannot save: it is read-only; make it writable, or save under another name");
}

std::string text_of_work(const Work& work, const std::filesystem::path& file) {
    if (!work.finish) return level_text(*work.level, file);
    Level copy = *work.level;
    work.finish(copy);
    return level_text(copy, file);
}

}  // namespace

struct LevelFile::Parts {
    std::filesystem::path file;
    AutosaveSettings settings;
    std::optional<Autosave> autosave;
    std::optional<RecoveryOffer> offer;
    FileStamps known;  ///< As the files were when they were loaded or saved.
    FileStamps seen;

    void start_on(const std::filesystem::path& level) {
        file = level;
        offer = autosave.emplace(level, settings).stop().find_abandoned();
    }

    void note_linked_files(const Level& level) {
        for (const std::filesystem::path& linked : level_files(level)) {
            known.emplace(full_path(linked), stamp_of(linked));
        }
    }

    bool changed(const std::filesystem::path& path) {
        const std::filesystem::path key = full_path(path);
        return has_changed(key, known[key], seen[key]);
    }
};

LevelFile::LevelFile(const std::filesystem::path& file, const AutosaveSettings& settings)
    : parts_(std::make_unique<Parts>()) {
    parts_->settings = settings;
    parts_->known[full_path(file)] = read_stamp(file);
    parts_->start_on(file);
}

LevelFile::~LevelFile() = default;
LevelFile::LevelFile(LevelFile&& other) noexcept = default;
LevelFile& LevelFile::operator=(LevelFile&& other) noexcept = default;

const std::filesystem::path& LevelFile::path() const {
    return parts_->file;
}

Level LevelFile::load(const LoadSettings& settings) {
    const FileStamp before = read_stamp(path());  // So that a change during the load shows later.
    Level level = load_level(path(), settings);
    parts_->autosave->stop();
    parts_->known = {{full_path(path()), before}};
    parts_->note_linked_files(level);
    return level;
}

void LevelFile::adopt(const Level& level) {
    parts_->autosave->stop();
    parts_->known = {{full_path(path()), read_stamp(path())}};
    parts_->note_linked_files(level);
}

void LevelFile::note_read(const std::filesystem::path& linked) {
    parts_->known[full_path(linked)] = stamp_of(linked);
}

bool LevelFile::changed_on_disk() {
    return parts_->changed(path());
}

std::vector<std::filesystem::path> LevelFile::conflicts(const Work& work) {
    std::vector<std::filesystem::path> files;
    if (changed_on_disk()) files.push_back(path());
    for (const UnsavedImage& image : work.images) {
        if (parts_->changed(image.file)) files.push_back(image.file);
    }
    return files;
}

void LevelFile::save(const Work& work) {
    save_as(work, path());
}

void LevelFile::save_as(const Work& work, const std::filesystem::path& file) {
    std::vector<std::string> pngs(work.images.size());
    parallel_for(pngs.size(), [&](std::size_t i) {
        pngs[i] = encode_png(*work.images[i].pixels, {work.images[i].file});
    });
    const std::string text = text_of_work(work, file);
    // The map goes last, so that it never links to an image that is not there.
    std::vector<FileContent> files;
    for (std::size_t i = 0; i < pngs.size(); ++i) files.push_back({work.images[i].file, pngs[i]});
    files.push_back({file, text});
    for (const FileContent& content : files) {
        refuse_if_read_only(content.file);
        remove_stale_drafts(content.file);
    }
    if (const std::optional<WriteFailure> failure = write_files(files)) {
        throw Error({failure->file}, fmt::format("cannot save: {}; {}", failure->error.message(),
                                                 remedy_for(failure->error)));
    }
    for (const auto& [written, bytes] : files) {
        parts_->known[full_path(written)] = stamp_of(written, bytes);
    }
    discard();
    if (full_path(file) != full_path(path())) parts_->start_on(file);
}

void LevelFile::autosave(const Work& work, Time now) {
    parts_->autosave->update(work, parts_->known, now);
}

void LevelFile::autosave_soon(const Work& work, Time now) {
    parts_->autosave->hurry(work, parts_->known, now);
}

void LevelFile::autosave_now(const Work& work) {
    parts_->autosave->write_now(work, parts_->known);
}

std::string LevelFile::autosave_failure() const {
    return parts_->autosave->failure();
}

void LevelFile::discard() {
    parts_->autosave->stop().clear();
}

const std::optional<RecoveryOffer>& LevelFile::offer() const {
    return parts_->offer;
}

RecoveredWork LevelFile::recover(const LoadSettings& settings) {
    if (!parts_->offer) throw Error({path()}, "there is no unsaved work on this level to recover");
    FileStamps started_from;
    RecoveredWork work = read_recovery(parts_->offer->file, path(), settings, started_from);
    parts_->autosave->stop().take_over(parts_->offer->file);
    parts_->offer.reset();
    parts_->known = std::move(started_from);
    parts_->note_linked_files(work.level);
    return work;
}

void LevelFile::decline() {
    if (!parts_->offer) return;
    std::error_code error;
    std::filesystem::remove(parts_->offer->file, error);
    parts_->offer = error ? std::nullopt : parts_->autosave->stop().find_abandoned();
}

}  // namespace sw::editor
