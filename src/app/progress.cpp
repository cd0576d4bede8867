#include "app/progress.hpp"

#include "app/file_bytes.hpp"
#include "app/save_file.hpp"

namespace sw {

void Progress::open(const std::filesystem::path& folder) {
    read(fields_, folder / "progress.save");
    read(level_, folder / "level.save");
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

void Progress::fill(Blackboard& board) {
    try {
        board.load_persistent(fields_.bytes, fields_.file);
    } catch (const Error& error) {
        const auto& [place, cause] = error.problem();
        notices_.show({place, cause + "; the save is left as it is, and this run saves nothing"});
        fields_.file.clear();
    }
    // Until a field changes there is nothing to write, so fields that are gone stay in the file.
    fields_.bytes = board.save_persistent();
}

void Progress::keep(const Blackboard& board) {
    write(fields_, board.save_persistent());
}

void Progress::keep_suspended(std::string bytes) {
    write(level_, std::move(bytes));
}

}  // namespace sw
