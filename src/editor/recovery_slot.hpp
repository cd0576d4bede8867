// Each editor has a recovery file of its own, so that two on one level do not harm each other. It
// holds a lock beside that file, which the system releases however the editor ends.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "editor/level_file.hpp"

namespace sw::editor {

class RecoverySlot {
public:
    /// It touches no file. An empty `folder` is the user's; if they have none, `write` throws.
    RecoverySlot(const std::filesystem::path& level, std::filesystem::path folder);
    RecoverySlot(const RecoverySlot&) = delete;
    RecoverySlot& operator=(const RecoverySlot&) = delete;
    /// It leaves the recovery file, for the next editor to offer.
    ~RecoverySlot();

    void write(std::string_view bytes);
    /// Makes an abandoned recovery file its own. If it cannot, that file stays as it is.
    void take_over(const std::filesystem::path& abandoned);
    void clear();

    /// The newest recovery file of the level that no editor owns.
    [[nodiscard]] std::optional<RecoveryOffer> find_abandoned() const;

private:
    void claim();
    void release();

    std::filesystem::path folder_;
    std::string prefix_;  // Of all the level's recovery files.
    std::string name_;
    int lock_ = -1;
};

}  // namespace sw::editor
