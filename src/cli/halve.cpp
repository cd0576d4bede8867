#include "scrollwork/image/image.hpp"

#include "cli/commands.hpp"
#include "image/bake.hpp"

namespace sw::cli {

int halve(const std::filesystem::path& source, const std::filesystem::path& output) {
    save_png(halved(load_image(source)), output);
    return 0;
}

}  // namespace sw::cli
