#include "audio/playlist.hpp"

namespace sw::audio {

bool Playlist::read(std::vector<Frame>& out, std::vector<Problem>& problems) {
    Planes piece;
    bool more = true;
    try {
        more = decode(piece);
    } catch (const Error& error) {
        problems.push_back(error.problem());
        tracks_.erase(tracks_.begin() + static_cast<std::ptrdiff_t>(track_));
        decoder_.reset();
    }
    for (std::size_t i = 0; i < piece[0].size(); ++i) out.push_back({piece[0][i], piece[1][i]});
    return more;
}

bool Playlist::decode(Planes& out) {
    if (!decoder_) {
        if (track_ == tracks_.size() && loop_) track_ = 0;
        if (track_ < tracks_.size()) decoder_ = open_decoder(tracks_[track_]);
        const bool goes_on = decoder_ && resampler_ && resampler_->from_rate() == decoder_->rate();
        if (resampler_ && !goes_on) resampler_->finish(out);
        if (decoder_ && !goes_on) resampler_.emplace(decoder_->rate(), rate_);
        return decoder_ != nullptr;
    }
    if (Planes piece; decoder_->read(piece)) {
        if (piece[1].empty()) piece[1] = piece[0];
        resampler_->feed(piece, out);
    } else {
        decoder_.reset();
        ++track_;
    }
    return true;
}

}  // namespace sw::audio
