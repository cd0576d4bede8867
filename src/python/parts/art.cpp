#include "python/parts/art.hpp"

#include <fmt/format.h>

#include "gfx/atlas.hpp"
#include "python/parts/number_array.hpp"

namespace sw::python {
namespace {

LoadedPicture own_picture(Renderer& renderer, Picture picture) {
    const RendererWatch watch(renderer.pictures().atlas());
    const auto give_back = [watch, picture](const Picture* held) {
        if (Atlas* atlas = watch.find()) atlas->release(picture);
        std::default_delete<const Picture>()(held);
    };
    return {watch, SharedPicture(std::make_unique<Picture>(picture).release(), give_back)};
}

std::vector<LoadedPicture> load_cuts(Renderer& renderer, const std::filesystem::path& file,
                                     const std::vector<std::tuple<Rect, Point, Point>>& given) {
    std::vector<ImageCut> cuts;
    for (const auto& [area, trim, full_size] : given) {
        for (const int side : {area.width, area.height, trim.x, trim.y, full_size.x, full_size.y}) {
            within(side, 0, max_image_side - 1, "a side of a picture");
        }
        cuts.push_back({area, trim, full_size});
    }
    std::vector<LoadedPicture> pictures;
    for (const Picture picture : renderer.pictures().load(file, cuts)) {
        pictures.push_back(own_picture(renderer, picture));
    }
    return pictures;
}

LoadedColumn make_picture_column(const std::vector<Typed<"Picture">>& pictures,
                                 const Typed<"Any">& indices) {
    const NumberArray array(indices.object, 1, "the indices");
    std::vector<double> numbers(array.rows());
    array.copy_to(numbers.data());

    auto list = std::make_shared<PictureList>();
    const LoadedPicture* picture = nullptr;
    for (const auto& [given] : pictures) {
        picture = object_if<const LoadedPicture>(given);
        if (picture == nullptr) wrong_type(given, "a Picture");
        list->kinds.push_back(picture->get());
    }
    if (picture == nullptr) throw py::value_error("a column needs at least one picture");
    list->each.reserve(numbers.size());
    const auto count = static_cast<double>(pictures.size());
    for (const double number : numbers) {
        if (!(number >= 0 && number < count)) {
            throw py::index_error(fmt::format("there is no picture {} among {}", number, count));
        }
        list->each.push_back(*list->kinds[static_cast<std::size_t>(number)]);
    }
    return {picture->renderer, std::move(list)};
}

template <class T>
bool take_loaded(py::handle from, T& to) {
    const auto* loaded = object_if<const Loaded<T>>(from);
    to = loaded != nullptr ? loaded->get() : T{};
    return loaded != nullptr || from.is_none();
}

void bind_art(py::module_& module) {
    using Path = const std::filesystem::path&;
    declare<Renderer, LoadedPicture, LoadedColumn, Loaded<Font>, Loaded<Shader>>(module);
    def(module, "load_picture", [](Renderer& renderer, Path file) {
        return own_picture(renderer, renderer.pictures().load(file));
    });
    def(module, "load_cuts", load_cuts);
    def(module, "add_picture", [](Renderer& renderer, const Image& image) {
        return own_picture(renderer, renderer.pictures().add(image));
    });
    def(module, "target", [](Renderer& renderer, const std::string& name, Point size) {
        const Picture picture = renderer.target(name, size).picture;
        return loaded_by(renderer, std::make_shared<const Picture>(picture));
    });
    def(module, "load_font", [](Renderer& renderer, Path file) {
        return loaded_by(renderer, renderer.load_font(file));
    });
    def(module, "load_shader", [](Renderer& renderer, Path file) {
        return loaded_by(renderer, renderer.load_shader(file));
    });
    def(module, "picture_size", [](const LoadedPicture& picture) {
        return to_vec(picture.renderer.check().placement(*picture.value).size);
    });
    def(module, "new_column", make_picture_column);
    def(module, "column_size",
        [](const LoadedColumn& column) { return column.value->each.size(); });
}

const Part art_part("gfx", bind_art);

}  // namespace

RendererWatch::RendererWatch(Atlas& atlas) : atlas_(&atlas), lifetime_(atlas.lifetime()) {}

Atlas& RendererWatch::check() const {
    if (Atlas* atlas = find()) return *atlas;
    raise_stale("this was loaded for a window that has closed; load it again in load_art");
}

bool from_python(py::handle from, Picture& to) {
    const auto* loaded = object_if<const LoadedPicture>(from);
    to = loaded != nullptr ? *loaded->get() : Picture{};
    return loaded != nullptr || from.is_none();
}

bool from_python(py::handle from, Font& to) {
    return take_loaded(from, to);
}

bool from_python(py::handle from, Shader& to) {
    return take_loaded(from, to);
}

}  // namespace sw::python
