#include "level/tiled/links_from.hpp"

#include <system_error>

#include "scrollwork/core/files.hpp"

#include "level/tiled/reader.hpp"

namespace sw::tiled {
namespace {

namespace fs = std::filesystem;

fs::path working_folder() {
    std::error_code ignored;
    return fs::current_path(ignored);
}

/// Whether there is a folder from which `written` leads to `file`.
bool could_lead_to(std::string_view written, const fs::path& file) {
    const std::string steps = to_utf8(resolve_link({}, written));
    std::string_view down = steps;
    while (down.starts_with("../")) down.remove_prefix(3);
    return to_utf8(file).ends_with(down.starts_with('/') ? steps : '/' + std::string(down));
}

}  // namespace

LinksFrom::LinksFrom(const fs::path& destination, const fs::path& origin)
    : working_folder_(working_folder()),
      destination_((working_folder_ / destination).lexically_normal()),
      origin_(origin.empty() ? destination_ : (working_folder_ / origin).lexically_normal()),
      moved_(destination_.parent_path() != origin_.parent_path()) {}

std::string LinksFrom::link(std::string_view written, const fs::path& file) const {
    const bool is_url = written.find("://") != written.npos && !written.starts_with("file:");
    if (is_url || (written.empty() && file.empty())) return std::string(written);
    fs::path target = file.empty() ? file : (working_folder_ / file).lexically_normal();
    if (!written.empty()) {
        const fs::path from_here = resolve_link({destination_}, written);
        if (from_here.empty() || from_here == target) return std::string(written);
        // SVG escapes its links in a way that Tiled does not.
        const bool is_escaped = !target.empty() && written.find('%') != written.npos;
        if (!is_escaped && !could_lead_to(written, target)) {
            target = resolve_link({origin_}, written);
        }
        if (from_here == target) return std::string(written);
    }
    const fs::path relative = target.lexically_relative(destination_.parent_path());
    return to_utf8(relative.empty() ? target : relative);  // It may be on another drive.
}

bool LinksFrom::leads_to_a_file(std::string_view written) const {
    std::error_code ignored;
    return fs::is_regular_file(resolve_link({origin_}, written), ignored);
}

}  // namespace sw::tiled
