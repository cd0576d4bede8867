// What comes before the root element. The XML library skips a DOCTYPE, but Illustrator declares
// entities there and uses them for namespaces and styles.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "level/findings.hpp"

namespace sw::svg {

struct Prolog {
    std::map<std::string_view, std::optional<std::string_view>> entities;  ///< Empty if external.
    std::string_view root_name;  ///< Without its prefix; empty if no element follows.
    std::size_t size = 0;
};

[[nodiscard]] Prolog read_prolog(std::string_view text);

/// `text` with the declared entities filled in, and each thing still on its line. External ones
/// are left out, with a warning.
[[nodiscard]] std::string expand_entities(std::string_view text, const Prolog& prolog,
                                          const std::filesystem::path& file, Findings& findings);

}  // namespace sw::svg
