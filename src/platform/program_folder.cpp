#include "platform/program_folder.hpp"

#include <memory>

#include <SDL.h>
#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#ifdef __linux__
#include <sys/auxv.h>
#endif

namespace sw {

std::filesystem::path program_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> base(SDL_GetBasePath(), SDL_free);
    if (base) return to_path(base.get()).parent_path();  // It ends in a separator.
#ifdef __linux__
    // SDL asks /proc, which a sandbox may not have.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the system gives the address as a number.
    if (const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN))) {
        std::error_code error;
        const std::filesystem::path program = std::filesystem::canonical(started_as, error);
        if (!error) return program.parent_path();
    }
#endif
    throw Error(fmt::format("cannot find the program's own folder: {}", SDL_GetError()));
}

}  // namespace sw
