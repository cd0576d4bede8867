#include "scrollwork/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <limits>
#include <memory>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "scrollwork/core/error.hpp"

#include "core/system.hpp"
#include "core/text.hpp"

namespace sw {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { (void)std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_bytes(const fs::path& file, std::string_view bytes, bool to_disk) {
    const OpenFile stream(os::open_stream(file, "wb"));
    const bool written =
        stream &&
        (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) == 1) &&
        std::fflush(stream.get()) == 0 && (!to_disk || os::flush_to_disk(fileno(stream.get())));
    return written ? std::error_code{} : last_error();
}

std::error_code replace_file(fs::path file, std::string_view bytes) {
    std::error_code ignored;
    if (fs::path target = fs::canonical(file, ignored); !ignored) file = std::move(target);
    fs::path draft = file;
    draft += fmt::format(".{}.tmp", getpid());
    std::error_code error = write_bytes(draft, bytes, true);
    if (const fs::file_status old = fs::status(file, ignored); fs::exists(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    if (!error) error = os::move_over(draft, file);
    if (error) fs::remove(draft, ignored);
    return error;
}

/// Whether `name` is that of a draft whose writer has ended.
bool is_stale_draft(const fs::path& name) {
    const std::string dotted = to_utf8(name.stem().extension());
    if (name.extension() != ".tmp" || dotted.empty()) return false;
    const std::int64_t writer = parse_integer(dotted.substr(1)).value_or(0);
    return writer > 0 && writer <= std::numeric_limits<int>::max() &&
           os::process_has_ended(static_cast<int>(writer));
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t max_bytes) {
    std::string bytes;
    bytes.resize(read_file_into(file, max_bytes, [&](std::size_t size) {
        bytes.resize(size);
        return bytes.data();
    }));
    return bytes;
}

std::size_t read_file_into(const fs::path& file, std::size_t max_bytes,
                           const std::function<char*(std::size_t)>& room) {
    const auto failure = [&](const std::string& why) {
        return Error({file}, "cannot read the file: " + why);
    };
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (error) throw failure(error.message());
    if (fs::is_directory(status)) throw failure("it is a folder");
    if (!fs::is_regular_file(status)) throw failure("it is not a plain file");
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) throw failure(error.message());
    if (size > max_bytes) {
        throw failure(fmt::format("it has {} bytes, and the limit is {}", size, max_bytes));
    }
    const OpenFile stream(os::open_stream(file, "rb"));
    if (!stream) throw failure(last_error().message());
    const auto wanted = static_cast<std::size_t>(size);
    const std::size_t count = std::fread(room(wanted), 1, wanted, stream.get());
    if (std::ferror(stream.get()) != 0) throw failure(last_error().message());
    return count;
}

void write_file(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    const bool is_device = fs::is_other(file, error);
    error = is_device ? write_bytes(file, bytes, false) : replace_file(file, bytes);
    if (error) throw Error({file}, "cannot write the file: " + error.message());
}

void remove_stale_drafts(const fs::path& file) {
    const std::string prefix = to_utf8(file.filename()) + '.';
    std::error_code error;
    fs::directory_iterator entry(file.has_parent_path() ? file.parent_path() : ".", error);
    for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path name = entry->path().filename();
        std::error_code ignored;
        if (to_utf8(name).starts_with(prefix) && is_stale_draft(name)) fs::remove(*entry, ignored);
    }
}

fs::path to_path(std::string_view utf8) {
#ifdef _WIN32
    return std::u8string(utf8.begin(), utf8.end());
#else
    return utf8;  // Bytes pass through, so a name that is not valid UTF-8 still opens.
#endif
}

std::string to_utf8(const fs::path& path) {
#ifdef _WIN32
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
#else
    return path.native();
#endif
}

fs::path follow_link(const fs::path& from, std::string_view link) {
    std::string slashed(link);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    return (from.parent_path() / to_path(slashed)).lexically_normal();
}

}  // namespace sw
