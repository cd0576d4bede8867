#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <vector>

namespace sw::audio {

/// Samples from -1 to 1, left and right. A mono sound leaves the right empty.
using Planes = std::array<std::vector<float>, 2>;

/// Reads a sound file from start to end, a piece at a time.
class Decoder {
public:
    Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    /// Frames a second.
    [[nodiscard]] virtual int rate() const = 0;
    /// Appends the next piece, with more than two channels mixed down. False at the end. Throws
    /// where the file is damaged.
    virtual bool read(Planes& out) = 0;
};

/// Recognises WAV and Ogg Vorbis by content. Throws at anything else.
[[nodiscard]] std::unique_ptr<Decoder> open_decoder(const std::filesystem::path& file);

/// Decodes a whole file and keeps nothing, so that it throws if playing it would.
void check_sound_file(const std::filesystem::path& file);

/// Whether the name is that of a sound, even in a format that `open_decoder` refuses.
[[nodiscard]] bool is_sound_file(const std::filesystem::path& file);

/// The sounds in a folder and those below it, by name; none if there is no such folder.
[[nodiscard]] std::vector<std::filesystem::path> sound_files_in(
    const std::filesystem::path& folder);

/// A file by itself, or the sounds in a folder. Throws if the folder has none.
[[nodiscard]] std::vector<std::filesystem::path> tracks_of(const std::filesystem::path& music);

}  // namespace sw::audio
