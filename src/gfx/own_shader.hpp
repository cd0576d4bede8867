#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "gfx/program.hpp"

namespace sw {

/// One version of a game's shader, compiled for each kind of run.
class OwnShader {
public:
    /// Throws at a mistake, with its line in `file`.
    OwnShader(Device& device, std::string source, const std::filesystem::path& file);

    [[nodiscard]] const std::string& source() const { return source_; }
    /// False if it has no such uniform in use.
    bool set(std::string_view name, const Float4& value);
    /// Takes the values of the uniforms that both have.
    void inherit(const OwnShader& older);
    /// With the game's uniforms set.
    [[nodiscard]] Program& ready(RunKind kind);

private:
    struct Value {
        std::string name;
        int width = 1;
        Float4 value{};
        std::array<int, run_kind_count> locations{};
    };

    void find_values(const std::filesystem::path& file);

    std::string source_;
    std::array<std::unique_ptr<Program>, run_kind_count> programs_;
    std::vector<Value> values_;
};

}  // namespace sw
