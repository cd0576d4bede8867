#include "image/offset_file.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "image/byte_source.hpp"

namespace sw {
namespace {

/// Repeats `pread` or `pwrite` until all of `bytes` is done.
template <class Bytes, class Call>
bool transfer_all(int handle, std::uint64_t offset, Bytes bytes, Call call) {
    while (!bytes.empty()) {
        const ssize_t done = call(handle, bytes.data(), bytes.size(), static_cast<off_t>(offset));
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
    handle_ = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle_ < 0) {
        throw Error({file}, "cannot read the file: " + std::generic_category().message(errno));
    }
}

OffsetFile::OffsetFile(const std::filesystem::path& draft, std::filesystem::path file)
    : file_(std::move(file)) {
    unlink(draft.c_str());  // In a shared folder, it could be a link that someone has left.
    handle_ = open(draft.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (handle_ < 0) throw write_failure();
}

OffsetFile::~OffsetFile() {
    close(handle_);
}

bool OffsetFile::read(std::uint64_t offset, std::span<char> into) noexcept {
    return transfer_all(handle_, offset, into, pread);
}

void OffsetFile::write(std::uint64_t offset, std::span<const char> bytes) {
    if (!transfer_all(handle_, offset, bytes, pwrite)) throw write_failure();
}

void OffsetFile::flush() {
    if (fsync(handle_) != 0) throw write_failure();
}

Error OffsetFile::write_failure() const {
    const std::string why = std::generic_category().message(errno);
    return {{file_}, "cannot write the file: " + why};
}

std::unique_ptr<ByteStore> open_byte_store(const std::filesystem::path& file) {
    return std::make_unique<OffsetFile>(file);
}

}  // namespace sw
