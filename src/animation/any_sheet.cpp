#include "animation/any_sheet.hpp"

#include "scrollwork/core/files.hpp"
#include "scrollwork/image/image.hpp"

#include "core/text.hpp"

namespace sw {

Sheet load_sheet_or_image(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    const bool is_json = same_letters(to_utf8(file.extension()), ".json") ||
                         trimmed(without_bom(bytes)).starts_with('{');
    if (is_json) return load_sheet(file);
    return grid_sheet(file, image_size(bytes, {file}));
}

}  // namespace sw
