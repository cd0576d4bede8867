#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/image/baked.hpp"

#include "app/progress_line.hpp"
#include "cli/commands.hpp"

namespace sw::cli {

int bake(const std::filesystem::path& source, const std::filesystem::path& output,
         std::optional<int> quality) {
    ProgressLine progress;
    const BakeReport report =
        bake_image(source, output, {.quality = quality, .on_progress = [&](double done) {
                                        progress.show(to_utf8(source), done);
                                    }});
    fmt::print("{}: {} x {} pixels, {} levels, {} tiles ({} stored), {:.1f} MB\n", to_utf8(output),
               report.size.x, report.size.y, report.levels, report.tiles, report.stored_tiles,
               static_cast<double>(report.bytes) / 1e6);
    return 0;
}

}  // namespace sw::cli
