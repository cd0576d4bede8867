#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "scrollwork/world/blackboard.hpp"

#include "app/notices.hpp"

namespace sw {

/// What a game keeps between runs: its persistent fields, and perhaps a suspended level. A run
/// reads them once, at its start, so a replay that holds them needs no other file.
class Progress {
public:
    explicit Progress(Notices& notices) : notices_(notices) {}

    /// Reads the saves in `folder`, and writes there from now on. Otherwise nothing is written.
    void open(const std::filesystem::path& folder);
    /// To and from what a replay holds.
    [[nodiscard]] std::string pack() const;
    void unpack(std::string_view bytes);

    /// Gives a new blackboard its saved fields.
    void fill(Blackboard& board) { fill(fields_, board); }
    /// Writes its persistent fields, if they changed. A failure is a notice.
    void keep(const Blackboard& board);
    void keep_suspended(std::string bytes);
    [[nodiscard]] const std::string& suspended() const { return level_.bytes; }
    /// The same for the player's preferences, which no replay holds.
    void fill_preferences(Blackboard& board) { fill(preferences_, board); }
    void keep_preferences(std::string lines) { write(preferences_, std::move(lines)); }

private:
    struct Slot {
        std::string bytes;
        std::filesystem::path file;  ///< Empty if it is not to be written.
        bool unwritten = false;
    };

    void read(Slot& slot, const std::filesystem::path& file);
    void fill(Slot& slot, Blackboard& board);
    void write(Slot& slot, std::string bytes);
    /// Keeps a copy of fields that could not all be read.
    void set_aside(Slot& slot, const std::string& cause);

    Notices& notices_;
    Slot fields_;
    Slot level_;
    Slot preferences_;
};

}  // namespace sw
