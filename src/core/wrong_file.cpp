#include "core/wrong_file.hpp"

#include <algorithm>

#include "scrollwork/core/files.hpp"

#include "core/quote.hpp"
#include "core/text.hpp"

namespace sw {
namespace {

/// The entry of `folder` that differs from `name` only by case, blanks or an extension.
std::string namesake_in(const std::filesystem::path& folder, std::string_view name) {
    std::error_code error;
    std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
    std::string with_extension;
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        std::string found = to_utf8(entry->path().filename());
        if (found == name) return {};  // A link that leads nowhere.
        if (same_letters(trimmed(found), trimmed(name))) return found;
        if (same_letters(to_utf8(entry->path().stem()), name)) {
            with_extension = std::max(with_extension, found);
        }
    }
    return with_extension;
}

}  // namespace

std::string advice_on_missing(const std::filesystem::path& file) {
    std::filesystem::path reached;
    for (const std::filesystem::path& part : file) {
        std::error_code error;
        if (std::filesystem::exists(reached / part, error)) {
            reached /= part;
            continue;
        }
        const std::string name = to_utf8(part);
        if (name.size() == 2 && name[1] == ':') {
            return "; that is a drive of the computer that saved it, so make the path relative";
        }
        if (name.find_first_of("\b\f\n\r\t") != std::string::npos) {
            return R"(; a \ in its name was read as an escape, so use /)";
        }
        const std::string other = namesake_in(reached, name);
        return other.empty() ? "" : "; " + in_quotes(name) + " is spelt " + in_quotes(other);
    }
    return {};
}

void refuse_if_mangled(std::string_view text, const std::filesystem::path& file) {
    text = without_bom(text);
    const std::string_view start = trimmed(text);
    const auto starts_with = [&](std::string_view mark) {
        return same_letters(start.substr(0, mark.size()), mark);
    };
    if (starts_with("version https://git-lfs")) {
        throw Error({file},
                    R"(this is a Git LFS pointer, not the file itself; run "git lfs pull")");
    }
    if (starts_with("{\\rtf")) throw Error({file}, "this is rich text; save it as plain text");
    if (starts_with("<!doctype html") || starts_with("<html")) {
        throw Error({file}, "this is a web page; download the file itself, by its raw link");
    }
    if (!text.empty() && text.find_first_not_of('\0') == std::string_view::npos) {
        throw Error({file}, "the file holds only zeros, as a crash can leave it; restore a copy");
    }
    if (text.size() > 4 && text.substr(0, 4).find('\0') != std::string_view::npos) {
        throw Error({file}, "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    const std::size_t mark = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (mark == std::string_view::npos) return;
    const std::string_view before = text.substr(0, mark + 1);
    throw Error({file, 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'))},
                "a merge has left a conflict here; keep one side, and remove the marks");
}

}  // namespace sw
