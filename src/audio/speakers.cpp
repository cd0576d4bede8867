// Where each channel of a surround file is heard in stereo.
#include "audio/formats.hpp"

namespace sw::audio {
namespace {

constexpr float half_power = 0.70710678F;
constexpr Share front_left{1, 0};
constexpr Share front_right{0, 1};
constexpr Share in_middle{half_power, half_power};
constexpr Share on_left{half_power, 0};
constexpr Share on_right{0, half_power};
constexpr Share subwoofer{0, 0};  // A stereo mix leaves it out.

}  // namespace

std::vector<Share> wav_shares(int channels, std::uint32_t speakers) {
    constexpr std::array by_bit{front_left, front_right, in_middle, subwoofer, on_left,   on_right,
                                on_left,    on_right,    in_middle, on_left,   on_right,  in_middle,
                                on_left,    in_middle,   on_right,  on_left,   in_middle, on_right};
    constexpr std::array<std::uint32_t, 9> usual{0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f};
    if (speakers == 0 || channels == 2) speakers = usual[channels <= 8 ? channels : 2];
    std::vector<Share> shares;
    for (std::size_t bit = 0; bit < by_bit.size(); ++bit) {
        if ((speakers >> bit & 1) != 0) shares.push_back(by_bit[bit]);
    }
    shares.resize(channels, in_middle);
    return shares;
}

std::vector<Share> vorbis_shares(int channels) {
    if (channels <= 2 || channels == 4 || channels > 8) return wav_shares(channels, 0);
    std::vector<Share> shares{front_left, in_middle, front_right, on_left,
                              on_right,   on_left,   on_right};
    shares.resize(channels);
    if (channels == 7) shares[5] = in_middle;
    if (channels >= 6) shares.back() = subwoofer;
    return shares;
}

}  // namespace sw::audio
