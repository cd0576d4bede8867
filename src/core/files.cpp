#include "scrollwork/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <limits>
#include <memory>
#include <system_error>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "scrollwork/core/error.hpp"

#include "core/system.hpp"
#include "core/text.hpp"
#include "core/write_files.hpp"
#include "core/wrong_file.hpp"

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

std::error_code write_bytes(const fs::path& file, std::string_view bytes, bool is_draft) {
    const OpenFile stream(os::open_stream(file, is_draft ? "wb" : "ab"));
    const bool written =
        stream &&
        (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) == 1) &&
        std::fflush(stream.get()) == 0 && (!is_draft || os::flush_to_disk(fileno(stream.get())));
    return written ? std::error_code{} : last_error();
}

/// Where symbolic links lead, even if nothing is there yet.
fs::path behind_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links; ++i) {
        const fs::path next = fs::read_symlink(file, error);
        if (error) break;
        file = file.parent_path() / next;
    }
    return file;
}

/// The next content of a file, beside it. It is removed unless it has taken the file's place.
class Draft {
public:
    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        if (!draft_.empty()) fs::remove(draft_, ignored);
    }

    std::error_code write(const FileContent& content) {
        file_ = behind_links(content.file);
        std::error_code ignored;
        const fs::file_status old = fs::status(file_, ignored);
        if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);
        draft_ = file_;
        draft_ += fmt::format(".{}.tmp", getpid());
        const std::error_code error = write_bytes(draft_, content.bytes, true);
        if (fs::exists(old)) fs::permissions(draft_, old.permissions(), ignored);
        return error;
    }

    std::error_code commit() {
        const std::error_code error = os::move_over(draft_, file_);
        if (!error) draft_.clear();
        return error;
    }

private:
    fs::path file_;
    fs::path draft_;
};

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
    if (error) throw failure(error.message() + advice_on_missing(file));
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

std::optional<WriteFailure> write_files(std::span<const FileContent> files) {
    std::vector<Draft> drafts(files.size());
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (const std::error_code error = drafts[i].write(files[i])) {
            return WriteFailure{files[i].file, error};
        }
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (const std::error_code error = drafts[i].commit()) {
            return WriteFailure{files[i].file, error};
        }
    }
    return std::nullopt;
}

void write_file(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    // These can be links to a log that the output has been sent to, which must not be replaced.
    if (fs::is_other(file, error) || file == "/dev/stdout" || file == "/dev/stderr") {
        error = write_bytes(file, bytes, false);
    } else {
        const FileContent content{file, bytes};
        error = write_files({&content, 1}).value_or(WriteFailure{}).error;
    }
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
