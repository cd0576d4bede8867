#pragma once

#include <span>
#include <unordered_map>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/handles.hpp"

#include "audio/clip.hpp"

namespace sw {

/// A game's decoded effects.
class SoundBank {
public:
    SoundBank(std::filesystem::path folder, int rate) : folder_(std::move(folder)), rate_(rate) {}

    /// Decodes files on all cores, in place of their older versions. One that fails leaves the
    /// older as it is, and is in the result.
    [[nodiscard]] std::vector<Problem> load(std::span<const std::filesystem::path> files);
    /// Whether it has been tried under that name, even in vain.
    [[nodiscard]] bool knows(Asset name) const;
    /// Null if it is not loaded. It does not allocate.
    [[nodiscard]] const audio::Clip* find(Asset name) const;
    /// Lets another spelling of a file's path find it too.
    void alias(Asset name, Asset usual) { aliases_[name.id()] = usual; }

private:
    [[nodiscard]] std::uint64_t key_of(Asset name) const;

    std::filesystem::path folder_;
    int rate_;
    std::unordered_map<std::uint64_t, std::unique_ptr<audio::Clip>> clips_;
    std::unordered_map<std::uint64_t, Asset> aliases_;
    std::vector<std::unique_ptr<audio::Clip>> replaced_;  // Until no voice plays them.
};

}  // namespace sw
