#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace sw {

/// Notices that files were saved. A change is reported once, when the file has stayed the same
/// from one look to the next: editors save in several writes, or remove the file for a moment.
class FileWatcher {
public:
    static constexpr double look_seconds = 0.2;

    /// Replaces the list, in which files may be missing or repeated. One that was on it before
    /// keeps its history, so a save during a reload is not missed.
    void watch(std::span<const std::filesystem::path> files);

    /// The files that have changed and settled, valid until the next call of either function. Call
    /// it each frame with any steady clock: it looks every `look_seconds`, and allocates nothing.
    /// A file that is removed is reported when it comes back.
    [[nodiscard]] std::span<const std::filesystem::path* const> poll(double now_seconds);

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    struct Watched {
        std::filesystem::path file;
        std::optional<Stamp> reported;
        std::optional<Stamp> seen;
    };

    [[nodiscard]] static std::optional<Stamp> stamp_of(const std::filesystem::path& file);

    std::vector<Watched> watched_;  // Sorted by file.
    std::vector<const std::filesystem::path*> changed_;
    std::optional<double> last_look_;
};

}  // namespace sw
