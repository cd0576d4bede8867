#include <cerrno>
#include <system_error>

#include "scrollwork/core/error.hpp"

#include "app/replay_file.hpp"
#include "app/replay_format.hpp"
#include "core/system.hpp"

namespace sw {

ReplayRecorder::ReplayRecorder(std::filesystem::path file, const ReplayStart& start)
    : file_(std::move(file)) {
    constexpr std::size_t most = ticks_per_write * (replay_format::max_input_size + 8);
    ticks_.reserve(most);
    block_.reserve(most + replay_format::block_overhead);
    std::string head(replay_format::mark);
    append_number(head, replay_format::version, 4);
    std::string content;
    append_text(content, start.game);
    append_number(content, start.seed, 8);
    append_text(content, start.saved_state);
    append_number(content, start.settings_hash, 8);
    for (const std::string& action : start.actions) append_text(content, action);

    stream_ = os::open_stream(file_, "wb");
    // Unbuffered, so that each block is with the system as soon as it is written.
    if (stream_ == nullptr || std::setvbuf(stream_, nullptr, _IONBF, 0) != 0) failure_ = errno;
    write_bytes(head);
    write_block(replay_format::start_block, content);
    if (failure_ != 0) finish();
}

ReplayRecorder::~ReplayRecorder() {
    close();
}

void ReplayRecorder::enter_level(const ReplayLevel& level) {
    write_ticks();
    std::string content;
    append_text(content, level.path);
    append_number(content, level.number, 4);
    append_text(content, level.spot);
    append_number(content, level.hash, 8);
    write_block(replay_format::level_block, content);
}

void ReplayRecorder::record(const InputRecord& input, std::uint64_t state_hash) {
    replay_format::append_input(ticks_, previous_, input);
    append_number(ticks_, state_hash, 8);
    previous_ = input;
    if (++waiting_ticks_ == ticks_per_write) write_ticks();
}

void ReplayRecorder::spoil(std::string_view cause) {
    write_ticks();
    std::string content;
    append_text(content, cause);
    write_block(replay_format::spoilt_block, content);
}

void ReplayRecorder::finish() {
    close();
    if (failure_ == 0) return;
    throw Error({file_}, "cannot write the replay: " + std::generic_category().message(failure_));
}

void ReplayRecorder::write_bytes(std::string_view bytes) {
    if (stream_ == nullptr || failure_ != 0) return;
    if (std::fwrite(bytes.data(), bytes.size(), 1, stream_) != 1) failure_ = errno;
}

void ReplayRecorder::write_block(char kind, std::string_view content) {
    block_.assign(1, kind);
    append_number(block_, content.size(), 4);
    checksum_ = file_checksum(block_, checksum_);
    append_number(block_, checksum_, 4);
    block_.append(content);
    checksum_ = file_checksum(content, checksum_);
    append_number(block_, checksum_, 4);
    write_bytes(block_);
}

void ReplayRecorder::write_ticks() {
    if (waiting_ticks_ > 0) write_block(replay_format::ticks_block, ticks_);
    ticks_.clear();
    waiting_ticks_ = 0;
}

void ReplayRecorder::close() {
    if (stream_ == nullptr) return;
    write_ticks();
    write_block(replay_format::end_block, {});
    if (std::fclose(stream_) != 0 && failure_ == 0) failure_ = errno;
    stream_ = nullptr;
}

}  // namespace sw
