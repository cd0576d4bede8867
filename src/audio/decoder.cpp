#include "audio/decoder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "audio/formats.hpp"
#include "core/text.hpp"

namespace sw::audio {
namespace {

/// What people are likely to try in place of the two formats; empty for anything else.
std::string_view other_format(std::string_view head) {
    const auto at = [&](std::size_t offset) { return head.substr(std::min(offset, head.size())); };
    if (head.starts_with("OggS") && at(28).starts_with("OpusHead")) return "Ogg Opus";
    if (head.starts_with("OggS") && at(29).starts_with("FLAC")) return "Ogg FLAC";
    if (head.starts_with("ID3") || head.starts_with("\xff\xfb")) return "MP3";
    if (head.starts_with("fLaC")) return "FLAC";
    if (head.starts_with("FORM")) return "AIFF";
    if (head.starts_with("RIFX")) return "big-endian WAV";
    if (head.starts_with("RF64")) return "RF64";
    if (head.starts_with("MThd")) return "MIDI";
    if (at(4).starts_with("ftyp")) return "MPEG-4";
    return {};
}

}  // namespace

std::string SoundFile::bytes_at(std::uint64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    stream.clear();
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(stream.gcount());
    return bytes;
}

Error SoundFile::damaged(std::string_view cause) const {
    return {{path}, fmt::format("{}; export it again", cause)};
}

Error SoundFile::unsupported(std::string_view format) const {
    return {{path},
            fmt::format("this is {}, which the engine does not play; convert it to Ogg Vorbis, or "
                        "to WAV with PCM or float samples",
                        format)};
}

void SoundFile::expect_rate(std::int64_t rate) const {
    if (rate >= 1000 && rate <= 768'000) return;
    throw damaged(fmt::format("its rate is {} Hz, not from 1000 to 768000", rate));
}

std::unique_ptr<Decoder> open_decoder(const std::filesystem::path& file) {
    std::error_code error;
    SoundFile sound{.path = file, .size = std::filesystem::file_size(file, error)};
    if (!error) sound.stream.open(file, std::ios::binary);
    if (!sound.stream.is_open()) {
        throw Error({file}, std::filesystem::exists(file, error)
                                ? "this sound cannot be read; it must be a plain, readable file"
                                : "there is no such sound; add the file or correct its name");
    }
    const std::string head = sound.bytes_at(0, 40);
    if (head.empty()) throw sound.damaged("the file is empty");
    if (const std::string_view format = other_format(head); !format.empty()) {
        throw sound.unsupported(format);
    }
    if (head.starts_with("OggS")) return open_vorbis(std::move(sound));
    if (head.starts_with("RIFF") && head.find("WAVE", 8) == 8) return open_wav(std::move(sound));
    throw sound.damaged("this is neither WAV nor Ogg Vorbis");
}

void check_sound_file(const std::filesystem::path& file) {
    const std::unique_ptr<Decoder> decoder = open_decoder(file);
    for (Planes piece; decoder->read(piece);) piece = {};
}

bool is_sound_file(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 9> endings{".wav",  ".ogg", ".oga",  ".opus", ".mp3",
                                                      ".flac", ".aif", ".aiff", ".m4a"};
    const std::string ending = to_utf8(file.extension());
    // Editors keep their drafts, and macOS its notes, under names that start with a dot.
    return !to_utf8(file.filename()).starts_with('.') &&
           std::any_of(endings.begin(), endings.end(),
                       [&](std::string_view known) { return same_letters(known, ending); });
}

std::vector<std::filesystem::path> sound_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    for (; !error && entry != decltype(entry)(); entry.increment(error)) {
        if (is_sound_file(entry->path())) files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<std::filesystem::path> tracks_of(const std::filesystem::path& music) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(music, ignored)) return {music};
    std::vector<std::filesystem::path> tracks = sound_files_in(music);
    if (tracks.empty()) throw Error({music}, "this folder has no music; add .ogg or .wav files");
    return tracks;
}

}  // namespace sw::audio
