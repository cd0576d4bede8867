#pragma once

#include <vorbis/vorbisenc.h>

#include "audio/mixer.hpp"
#include "support/signals.hpp"

namespace sw::test {

/// Mixes some frames, and returns the left and the right.
inline audio::Planes listen(audio::Mixer& mixer, int frames) {
    Signal samples(2 * frames);
    mixer.mix(samples);
    audio::Planes heard;
    for (std::size_t i = 0; i < samples.size(); ++i) heard[i % 2].push_back(samples[i]);
    return heard;
}

/// From where the limiter lets the first frame through.
inline std::span<const float> undelayed(const Signal& signal) {
    return std::span(signal).subspan(audio::Limiter::delay_frames);
}

inline std::string vorbis_of(const std::vector<Signal>& channels, int rate, int serial = 1) {
    vorbis_info info;
    vorbis_comment comment;
    vorbis_dsp_state state;
    vorbis_block block;
    ogg_stream_state stream;
    vorbis_info_init(&info);
    vorbis_encode_init_vbr(&info, static_cast<long>(channels.size()), rate, 0.8F);
    vorbis_comment_init(&comment);
    vorbis_analysis_init(&state, &info);
    vorbis_block_init(&state, &block);
    ogg_stream_init(&stream, serial);

    std::string bytes;
    const auto flush = [&] {
        for (ogg_page page; ogg_stream_flush_fill(&stream, &page, 512) != 0;) {
            bytes.append(reinterpret_cast<const char*>(page.header), page.header_len);
            bytes.append(reinterpret_cast<const char*>(page.body), page.body_len);
        }
    };
    ogg_packet headers[3];
    vorbis_analysis_headerout(&state, &comment, &headers[0], &headers[1], &headers[2]);
    for (ogg_packet& header : headers) ogg_stream_packetin(&stream, &header);
    flush();

    const auto frames = static_cast<int>(channels[0].size());
    float** buffers = vorbis_analysis_buffer(&state, frames);
    for (const Signal& channel : channels) std::copy(channel.begin(), channel.end(), *buffers++);
    vorbis_analysis_wrote(&state, frames);
    vorbis_analysis_wrote(&state, 0);
    while (vorbis_analysis_blockout(&state, &block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&block, &packet);
        ogg_stream_packetin(&stream, &packet);
    }
    flush();

    ogg_stream_clear(&stream);
    vorbis_block_clear(&block);
    vorbis_dsp_clear(&state);
    vorbis_comment_clear(&comment);
    vorbis_info_clear(&info);
    return bytes;
}

}  // namespace sw::test
