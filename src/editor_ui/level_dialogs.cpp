// The dialogs that resize a level and give it tiles and images.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

const std::vector<std::string>& image_extensions() {
    static const std::vector<std::string> all{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga"};
    return all;
}

void show_tileset(Desk& desk, std::size_t index) {
    forget_the_missing(desk);
    desk.draft->tileset = index;
    desk.habits.left_tab = Tab::tiles;
    desk.habits.panels = true;
}

void ask_for_cut(Desk& desk, const std::filesystem::path& image) {
    const auto cut =
        std::make_shared<editor::SheetCut>(editor::SheetCut{desk.level().grid.tile_size});
    const auto form = [cut, size = image_size(image)] {
        form_row("Tile size");
        edit_size(cut->tile_size, 1, 4096);
        for (const auto& [label, value] :
             {std::pair{"Margin", &cut->margin}, {"Spacing", &cut->spacing}}) {
            ImGui::PushID(label);
            form_row(label);
            edit_whole(*value, 0, 256);
            ImGui::PopID();
        }
        const Tileset sheet{.tile_size = cut->tile_size,
                            .margin = cut->margin,
                            .spacing = cut->spacing,
                            .image = {.size = size}};
        write_wrapped(fmt::format("{} × {} pixels make {} × {} tiles.", size.x, size.y,
                                  sheet.sheet_size().x, sheet.sheet_size().y));
        return false;
    };
    const auto add = [&desk, image, cut] {
        show_tileset(desk, editor::add_tileset(desk.document(), image, *cut));
    };
    desk.dialogs.open({"Cut " + to_utf8(image.filename()) + " into tiles",
                       {},
                       {{"Add", Key::enter, add}, {"Cancel", Key::escape}},
                       form});
}

}  // namespace

void ask_for_size(Desk& desk) {
    struct Resizing {
        Point size;
        Point anchor{0, 2};  ///< In halves of the level's sides.
    };
    const Point old = desk.level().grid.size;
    const auto wanted = std::make_shared<Resizing>(Resizing{old});
    const auto form = [wanted] {
        form_row("Cells");
        edit_size(wanted->size, 1, most_cells_a_side);
        form_row("Keep it at");
        ImGui::BeginGroup();
        for (int at = 0; at < 9; ++at) {
            const Point place{at % 3, at / 3};
            if (place.x > 0) ImGui::SameLine();
            const Color fill = place == wanted->anchor ? ink::accent : ink::well;
            if (filled_button(fmt::format("##{}", at), fill, ImGui::GetFrameHeight()))
                wanted->anchor = place;
        }
        ImGui::EndGroup();
        return false;
    };
    const auto resize = [&desk, wanted, old] {
        const Point lost = old - wanted->size;
        editor::resize_level(desk.document(),
                             {lost.x * wanted->anchor.x / 2, lost.y * wanted->anchor.y / 2,
                              wanted->size.x, wanted->size.y});
    };
    desk.dialogs.open({"Resize the level",
                       fmt::format("It has {} × {} cells now.", old.x, old.y),
                       {{"Resize", Key::enter, resize}, {"Cancel", Key::escape}},
                       form,
                       380});
}

void ask_for_tileset(Desk& desk) {
    const std::vector<std::string> own{".tsx", ".tsj", ".json"};
    std::vector<std::string> extensions = image_extensions();
    extensions.insert(extensions.end(), own.begin(), own.end());
    const auto chosen = [&desk, own](const std::filesystem::path& file) {
        if (std::find(own.begin(), own.end(), to_utf8(file.extension())) == own.end()) {
            return ask_for_cut(desk, file);
        }
        show_tileset(desk, editor::add_tileset(desk.document(), file));
    };
    desk.dialogs.open(file_chooser({.title = "Add a tileset, or an image of tiles",
                                    .folder = desk.draft->file.path().parent_path(),
                                    .extensions = extensions,
                                    .chosen = chosen}));
}

void choose_image(Desk& desk, const char* title,
                  std::function<void(const std::filesystem::path&)> chosen) {
    desk.dialogs.open(file_chooser({.title = title,
                                    .folder = desk.draft->file.path().parent_path(),
                                    .extensions = image_extensions(),
                                    .chosen = std::move(chosen)}));
}

void choose_layer_image(Desk& desk, LayerId layer) {
    choose_image(desk, "Choose the layer's image",
                 [&desk, layer](const std::filesystem::path& file) {
                     editor::set_layer_image(desk.document(), layer, file);
                     desk.draft->file.note_read(file);
                 });
}

}  // namespace sw::editor_ui
