#pragma once

#include <memory>
#include <vector>

#include "scrollwork/gfx/effects.hpp"

#include "gfx/atlas.hpp"
#include "gfx/own_shader.hpp"

namespace sw {

/// A game's shaders, each at the last version of its file that compiled.
class ShaderLibrary {
public:
    explicit ShaderLibrary(Atlas& atlas) : atlas_(atlas) {}

    /// Reads the file, and compiles it unless it is unchanged. If that throws, nothing changes.
    [[nodiscard]] Shader load(const std::filesystem::path& file);
    /// Null for `Shader{}`, and for one that is not of this library.
    [[nodiscard]] OwnShader* find(Shader shader) {
        const std::size_t at = shader.index - std::size_t{1};
        return at < entries_.size() ? entries_[at].compiled.get() : nullptr;
    }
    [[nodiscard]] bool empty() const { return entries_.empty(); }

    float time = 0;

private:
    struct Entry {
        std::filesystem::path file;
        std::unique_ptr<OwnShader> compiled;
    };

    Atlas& atlas_;
    std::vector<Entry> entries_;
};

}  // namespace sw
