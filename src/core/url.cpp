#include "core/url.hpp"

#include <algorithm>
#include <charconv>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/base64.hpp"

namespace sw {

std::string percent_decoded(std::string_view link) {
    std::string bytes;
    while (!link.empty()) {
        unsigned char byte = 0;
        const bool escaped = link.size() > 2 && link[0] == '%' &&
                             std::from_chars(&link[1], &link[2] + 1, byte, 16).ptr == &link[2] + 1;
        bytes += escaped ? static_cast<char>(byte) : link[0];
        link.remove_prefix(escaped ? 3 : 1);
    }
    return bytes;
}

std::string_view without_file_scheme(std::string_view link) {
    for (const std::string_view scheme : {"file://localhost/", "file:///", "file:"}) {
        if (!link.starts_with(scheme)) continue;
        link.remove_prefix(scheme.size() - (scheme.ends_with('/') ? 1 : 0));
        const bool has_drive_letter = link.size() > 2 && link[0] == '/' && link[2] == ':';
        return link.substr(has_drive_letter ? 1 : 0);
    }
    return link;
}

std::filesystem::path file_of_url(const std::filesystem::path& from, std::string_view link) {
    link = without_file_scheme(link);
    const std::string path = percent_decoded(link);
    const bool on_a_share = path.size() > 1 && path.find_first_not_of("/\\") > 1;
    if (on_a_share || link.find("://") != link.npos) {
        throw Error("nothing is fetched from a network; save it beside this file, or embed it");
    }
    // Illustrator does not escape links, so a "%" may be just that.
    std::error_code ignored;
    const std::filesystem::path as_written = follow_link(from, link);
    return std::filesystem::exists(as_written, ignored) ? as_written : follow_link(from, path);
}

std::string data_url_bytes(std::string_view url) {
    const std::string_view kind = url.substr(0, url.find(','));
    url.remove_prefix(std::min(kind.size() + 1, url.size()));
    std::string bytes = url.find('%') == url.npos ? std::string(url) : percent_decoded(url);
    if (kind.ends_with(";base64")) bytes.resize(decode_base64(bytes).size());
    return bytes;
}

}  // namespace sw
