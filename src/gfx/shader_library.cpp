#include "gfx/shader_library.hpp"

#include <limits>

#include "scrollwork/core/files.hpp"

namespace sw {

Shader ShaderLibrary::load(const std::filesystem::path& file) {
    atlas_.files.insert(file);
    std::string source = read_file(file, std::size_t{1} << 20);
    std::filesystem::path whole = absolute(file).lexically_normal();
    std::size_t at = 0;
    while (at < entries_.size() && entries_[at].file != whole) ++at;
    if (at == std::numeric_limits<decltype(Shader::index)>::max()) {
        throw Error({file}, "there are more than 65,535 shaders");
    }
    const Shader shader{static_cast<std::uint16_t>(at + 1)};
    const OwnShader* older = find(shader);
    if (older != nullptr && older->source() == source) return shader;

    auto compiled = std::make_unique<OwnShader>(atlas_.device(), std::move(source), file);
    if (older != nullptr) {
        compiled->inherit(*older);
    } else {
        entries_.push_back({std::move(whole)});
    }
    entries_[at].compiled = std::move(compiled);
    return shader;
}

}  // namespace sw
