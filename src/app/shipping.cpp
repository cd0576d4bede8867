#include "scrollwork/app/shipping.hpp"

#include "platform/program_folder.hpp"

namespace sw {

std::filesystem::path shipped_folder() {
    return program_folder() / "data";
}

}  // namespace sw
