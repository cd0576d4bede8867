// The file of the level being edited. Nothing here needs a window.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scrollwork/image/image.hpp"
#include "scrollwork/level/level.hpp"

namespace sw::editor {

/// An image of the level that was painted since the last save.
struct UnsavedImage {
    std::filesystem::path file;  ///< The PNG that the level links to. It need not exist yet.
    const Image* pixels = nullptr;
};

/// All that a save writes. It is only looked at during a call.
struct Work {
    const Level* level = nullptr;
    std::vector<UnsavedImage> images;
    std::uint64_t revision = 0;  ///< Any number that changes with each edit, undo and redo.
    bool modified = true;        ///< Whether it differs from what was last loaded or saved.
    /// If set, it is run on a copy of `level`, later and on any thread, and that copy is written.
    std::function<void(Level&)> finish;
};

/// Unsaved work that an editor left behind when it crashed or was killed.
struct RecoveryOffer {
    std::filesystem::path file;  ///< The recovery file.
    std::chrono::seconds age{};
};

struct RecoveredImage {
    std::filesystem::path file;
    Image pixels;
};

struct RecoveredWork {
    Level level;
    std::vector<RecoveredImage> images;  ///< To be used in place of their files, and saved.
};

struct AutosaveSettings {
    std::chrono::milliseconds delay{2000};  ///< From a change until it is kept.
    std::filesystem::path folder;           ///< Empty for `recovery` in the user's data folder.
};

/// Loads and saves one level, and keeps its unsaved work safe from a crash meanwhile.
class LevelFile {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Notes the file as it is now, which need not exist, and looks for work to recover.
    explicit LevelFile(const std::filesystem::path& file, const AutosaveSettings& settings = {});
    /// Waits for an autosave under way. Only `save` and `discard` remove the recovery file.
    ~LevelFile();
    LevelFile(LevelFile&& other) noexcept;
    LevelFile& operator=(LevelFile&& other) noexcept;

    [[nodiscard]] const std::filesystem::path& path() const;

    /// Reads the level, and takes it and its images for the ones that edits start from.
    [[nodiscard]] Level load(const LoadSettings& settings = {});
    /// The same for a level that has just been read from this file.
    void adopt(const Level& level);
    /// Says that a linked file is now in the editor as it is on disk.
    void note_read(const std::filesystem::path& linked);
    /// Whether another program has changed the level's file since it was loaded or saved. It is
    /// cheap enough to ask in every frame.
    [[nodiscard]] bool changed_on_disk();
    /// The files that `save` would replace although another program has changed them: ask first.
    [[nodiscard]] std::vector<std::filesystem::path> conflicts(const Work& work);

    /// Writes the level and its painted images, and removes the recovery file. If one cannot be
    /// written, this throws an `Error` that says why and what to do, and none is replaced.
    void save(const Work& work);
    /// The same to another file, which is `path()` from then on. The images stay where they are.
    void save_as(const Work& work, const std::filesystem::path& file);

    /// Call it once a frame. A call copies a small part of the work; a thread writes the copy.
    void autosave(const Work& work, Time now = std::chrono::steady_clock::now());
    /// Starts on the recovery file without the delay, as before a game that may hang or crash is
    /// played. For a very large level, `autosave` has to finish the copy.
    void autosave_soon(const Work& work, Time now = std::chrono::steady_clock::now());
    /// Writes the recovery file before it returns.
    void autosave_now(const Work& work);
    /// Why the last autosave failed; empty if it did not. It is tried again.
    [[nodiscard]] std::string autosave_failure() const;
    /// Removes the recovery file, when the user chooses to leave without saving.
    void discard();

    /// The newest work on this level that no running editor owns.
    [[nodiscard]] const std::optional<RecoveryOffer>& offer() const;
    /// Takes the offer: the work is unsaved, and stays recoverable. Throws if it cannot be read.
    [[nodiscard]] RecoveredWork recover(const LoadSettings& settings = {});
    /// Removes the offered work for good. There may then be an older offer.
    void decline();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw::editor
