#include "audio/clip.hpp"

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "audio/resampler.hpp"

namespace sw::audio {

std::unique_ptr<Clip> load_clip(const std::filesystem::path& file, int rate) {
    const std::unique_ptr<Decoder> decoder = open_decoder(file);
    Resampler resampler(decoder->rate(), rate);
    auto clip = std::make_unique<Clip>();
    for (Planes piece; decoder->read(piece); piece = {}) {
        resampler.feed(piece, clip->samples);
        if (clip->samples[0].size() <= static_cast<std::size_t>(rate) * longest_clip_seconds)
            continue;
        throw Error({file}, fmt::format("an effect can last up to {} s; shorten this one, or move "
                                        "it to the music folder and play it as music",
                                        longest_clip_seconds));
    }
    resampler.finish(clip->samples);
    for (std::vector<float>& samples : clip->samples) samples.shrink_to_fit();
    return clip;
}

}  // namespace sw::audio
