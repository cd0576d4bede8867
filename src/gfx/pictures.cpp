#include "scrollwork/gfx/pictures.hpp"

#include "gfx/atlas.hpp"

namespace sw {

Picture Pictures::load(const std::filesystem::path& file) {
    const Point size = image_size(file);
    const ImageCut whole{.area = {0, 0, size.x, size.y}};
    return load(file, {&whole, 1}).front();
}

std::vector<Picture> Pictures::load(const std::filesystem::path& file,
                                    std::span<const ImageCut> cuts) {
    const std::string name = Atlas::name_of(file);
    atlas_.files.insert(file);
    std::optional<Image> image;
    std::vector<Picture> pictures;
    pictures.reserve(cuts.size());
    for (const ImageCut& cut : cuts) {
        const std::optional<Picture> cached = atlas_.share(name, cut);
        if (!cached && !image) image = load_image(file);
        pictures.push_back(cached ? *cached : atlas_.add(name, *image, cut, {file}));
    }
    return pictures;
}

Picture Pictures::add(const Image& image) {
    return atlas_.add({}, image, {.area = image.area()}, {});
}

void Pictures::release(Picture picture) {
    atlas_.release(picture);
}

Vec2 Pictures::size(Picture picture) const {
    return to_vec(atlas_.placement(picture).size);
}

}  // namespace sw
