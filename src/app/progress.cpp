#include "app/progress.hpp"

#include <sstream>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "app/file_bytes.hpp"
#include "app/save_file.hpp"

namespace sw {

void Progress::open(const std::filesystem::path& folder) {
    read(fields_, folder / "progress.save");
    read(level_, folder / "level.save");
    read(preferences_, folder / "preferences.save");
}

void Progress::read(Slot& slot, const std::filesystem::path& file) {
    LoadedSave loaded = load_save(file);
    for (const Problem& problem : loaded.problems) notices_.show(problem);
    slot = {loaded.bytes.value_or(""), loaded.writable ? file : std::filesystem::path()};
}

void Progress::write(Slot& slot, std::string bytes) {
    if (bytes == slot.bytes && !slot.unwritten) return;
    slot.bytes = std::move(bytes);
    if (slot.file.empty()) return;
    try {
        for (const Problem& problem : write_save(slot.file, slot.bytes)) notices_.show(problem);
        slot.unwritten = false;
    } catch (const Error& error) {
        notices_.show(error.problem());
        slot.unwritten = true;
    }
}

std::string Progress::pack() const {
    std::string bytes;
    append_text(bytes, fields_.bytes);
    append_text(bytes, level_.bytes);
    return bytes;
}

void Progress::unpack(std::string_view bytes) {
    ByteCursor cursor{bytes};
    fields_ = {cursor.text()};
    level_ = {cursor.text()};
}

void Progress::fill(Slot& slot, Blackboard& board) {
    // Line by line, so that a field whose type has changed costs no other.
    std::istringstream lines(slot.bytes);
    for (std::string line; std::getline(lines, line);) {
        try {
            board.load_persistent(line);
        } catch (const Error& error) {
            set_aside(slot, error.problem().cause);
        }
    }
    // Until a field changes there is nothing to write, so fields that are gone stay in the file.
    slot.bytes = board.save_persistent();
}

void Progress::set_aside(Slot& slot, const std::string& cause) {
    if (slot.file.empty()) return;
    std::filesystem::path copy = slot.file;
    copy += fmt::format(".unread-{:08x}", file_checksum(slot.bytes));
    try {
        write_file(copy, slot.bytes);
        notices_.show({{slot.file},
                       fmt::format(R"({}, so it is left out; the old values are in "{}")", cause,
                                   to_utf8(copy.filename()))});
    } catch (const Error& error) {
        notices_.show({error.problem().place, error.problem().cause + "; this run saves nothing"});
        slot.file.clear();
    }
}

void Progress::keep(const Blackboard& board) {
    write(fields_, board.save_persistent());
}

void Progress::keep_suspended(std::string bytes) {
    write(level_, std::move(bytes));
}

}  // namespace sw
