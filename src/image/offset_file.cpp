#include "image/offset_file.hpp"

#include <cerrno>
#include <system_error>

#include <unistd.h>

#include "core/system.hpp"
#include "image/byte_source.hpp"
#include "image/fetched_file.hpp"

namespace sw {
namespace {

/// Repeats `read_at` or `write_at` until all of `bytes` is done.
template <class Bytes, class Call>
bool transfer_all(int handle, std::uint64_t offset, Bytes bytes, Call call) {
    while (!bytes.empty()) {
        const std::ptrdiff_t done = call(handle, offset, bytes);
        if (done < 0 && errno == EINTR) continue;
        if (done <= 0) return false;
        bytes = bytes.subspan(done);
        offset += done;
    }
    return true;
}

}  // namespace

OffsetFile::OffsetFile(const std::filesystem::path& file) : file_(file) {
    (void)ByteSource(file);  // Refuses what is not a plain file, in the usual words.
    handle_ = os::open_to_read(file);
    if (handle_ < 0) {
        throw Error({file}, "cannot read the file: " + std::generic_category().message(errno));
    }
}

OffsetFile::OffsetFile(const std::filesystem::path& draft, std::filesystem::path file)
    : file_(std::move(file)) {
    // In a shared folder, it could be a link that someone has left.
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    handle_ = os::create_new(draft);
    if (handle_ < 0) throw write_failure();
}

OffsetFile::~OffsetFile() {
    close(handle_);
}

bool OffsetFile::read(std::uint64_t offset, std::span<char> into) noexcept {
    return transfer_all(handle_, offset, into, os::read_at);
}

void OffsetFile::write(std::uint64_t offset, std::span<const char> bytes) {
    if (!transfer_all(handle_, offset, bytes, os::write_at)) throw write_failure();
}

void OffsetFile::flush() {
    if (!os::flush_to_disk(handle_)) throw write_failure();
}

Error OffsetFile::write_failure() const {
    const std::string why = std::generic_category().message(errno);
    return {{file_}, "cannot write the file: " + why};
}

std::unique_ptr<ByteStore> open_byte_store(const std::filesystem::path& file) {
    if (std::unique_ptr<ByteStore> fetched = open_fetched(file)) return fetched;
    return std::make_unique<OffsetFile>(file);
}

}  // namespace sw
