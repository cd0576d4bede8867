// Checksums would turn away nearly all that a fuzzer tries. These put them right again.
#pragma once

#include <string>

namespace sw::test {

[[nodiscard]] std::string sealed_save(std::string file);
[[nodiscard]] std::string sealed_replay(std::string file);
[[nodiscard]] std::string sealed_baked_picture(std::string file);

}  // namespace sw::test
