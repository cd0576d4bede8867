#include "platform/program_folder.hpp"

#include "scrollwork/core/error.hpp"

#include "core/system.hpp"

namespace sw {

std::filesystem::path program_folder() {
    const std::filesystem::path program = os::program_file();
    if (program.empty()) throw Error("cannot find the program's own folder");
    return program.parent_path();
}

}  // namespace sw
