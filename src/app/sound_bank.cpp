#include "app/sound_bank.hpp"

#include <utility>

#include "app/sound_files.hpp"
#include "core/parallel.hpp"

namespace sw {

std::vector<Problem> SoundBank::load(std::span<const std::filesystem::path> files) {
    std::vector<std::unique_ptr<audio::Clip>> loaded(files.size());
    std::vector<Problem> problems(files.size());
    parallel_for(files.size(), [&](std::size_t i) {
        try {
            loaded[i] = audio::load_clip(files[i], rate_);
        } catch (const Error& error) {
            problems[i] = error.problem();
        }
    });
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::unique_ptr<audio::Clip>& clip = clips_[asset_of(files[i], folder_).id()];
        if (loaded[i]) replaced_.push_back(std::exchange(clip, std::move(loaded[i])));
    }
    std::erase_if(replaced_, [](const auto& clip) { return !clip || clip->uses == 0; });
    std::erase_if(problems, [](const Problem& problem) { return problem.cause.empty(); });
    return problems;
}

std::uint64_t SoundBank::key_of(Asset name) const {
    const auto alias = aliases_.find(name.id());
    return alias != aliases_.end() ? alias->second.id() : name.id();
}

bool SoundBank::knows(Asset name) const {
    return clips_.contains(key_of(name));
}

const audio::Clip* SoundBank::find(Asset name) const {
    const auto found = clips_.find(key_of(name));
    return found != clips_.end() ? found->second.get() : nullptr;
}

}  // namespace sw
