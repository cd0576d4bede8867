#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sw::tiled {

/// Writes a level's links so that they lead from the file that it is saved to.
class LinksFrom {
public:
    /// `origin` is the level's own file; it is empty for a level made in code.
    LinksFrom(const std::filesystem::path& destination, const std::filesystem::path& origin);

    /// Whether the two files are in different folders.
    [[nodiscard]] bool moved() const { return moved_; }
    /// `written`, if that still leads to `file`. Where `file` is empty, or `written` has since been
    /// changed to name another, the link is followed from the origin.
    [[nodiscard]] std::string link(std::string_view written,
                                   const std::filesystem::path& file = {}) const;
    /// Whether `written` leads from the origin to a file that exists.
    [[nodiscard]] bool leads_to_a_file(std::string_view written) const;

private:
    std::filesystem::path working_folder_;
    std::filesystem::path destination_;
    std::filesystem::path origin_;
    bool moved_;
};

}  // namespace sw::tiled
