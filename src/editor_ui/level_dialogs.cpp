// The dialogs that make a level, resize it and give it tiles, and the help.
#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/level/roles.hpp"

#include "core/text.hpp"
#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor_ui/commands.hpp"
#include "editor_ui/filing.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

constexpr int most_cells_a_side = 16384;

const std::vector<std::string>& image_extensions() {
    static const std::vector<std::string> all{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga"};
    return all;
}

struct LevelPlan {
    editor::NewLevel level;
    std::string name;
    std::filesystem::path folder;
    std::shared_ptr<const Level> model;
    bool follows_model = false;
    bool takes_keys = true;

    [[nodiscard]] std::filesystem::path file() const {
        std::filesystem::path chosen = folder / to_path(trimmed(name));
        const auto extension = chosen.extension();
        if (extension != ".tmx" && extension != ".tmj" && extension != ".json") chosen += ".tmx";
        return chosen;
    }
    [[nodiscard]] bool is_taken() const {
        std::error_code ignored;
        return exists(file(), ignored);
    }
};

/// Takes out all that belongs to one level alone: tiles, objects, painted ground and drawings.
void empty_layers(std::vector<Layer>& layers, FlatLayer around, Point size,
                  const LoadSettings& settings) {
    std::erase_if(layers, [&](const Layer& layer) {
        around.layer = &layer;
        return layer.borrowed || (std::holds_alternative<ImageLayer>(layer.content) &&
                                  has_role(around, Role::terrain, settings.role_names));
    });
    for (Layer& layer : layers) {
        if (auto* tiles = std::get_if<TileLayer>(&layer.content)) {
            tiles->cells = {};
            tiles->area = {0, 0, size.x, size.y};
        } else if (auto* objects = std::get_if<ObjectLayer>(&layer.content)) {
            objects->objects.clear();
        } else if (auto* group = std::get_if<GroupLayer>(&layer.content)) {
            FlatLayer inner = around;
            inner.groups.push_back(&layer);
            empty_layers(group->layers, inner, size, settings);
        }
    }
}

void make_level(Desk& desk, const LevelPlan& plan) {
    editor::NewLevel wanted = plan.level;
    wanted.file = plan.file();
    Level level = editor::new_level(wanted);
    if (!plan.follows_model) return open_new_level(desk, std::move(level));
    const Level& model = *plan.model;
    level.tilesets = model.tilesets;
    level.layers = model.layers;
    level.next_layer_id = model.next_layer_id;
    level.class_name = model.class_name;
    level.background = model.background;
    level.parallax_origin = model.parallax_origin;
    level.properties = model.properties;
    std::erase_if(level.properties, [](const Property& one) { return one.name == "geometry"; });
    empty_layers(level.layers, {}, wanted.grid.size, load_settings_of(desk));
    open_new_level(desk, std::move(level));
    note_samples(*desk.draft, model);
}

/// The level that is open or, if that has nothing yet, the game's first.
std::shared_ptr<const Level> model_for_new_level(const Desk& desk) {
    if (!desk.level().tilesets.empty()) return desk.document().snapshot();
    const std::vector<std::filesystem::path>& levels =
        desk.shop.playthrough().files().settings.levels;
    if (levels.empty()) return nullptr;
    try {
        auto first =
            std::make_shared<const Level>(load_level(levels.front(), load_settings_of(desk)));
        return first->format != LevelFormat::svg ? first : nullptr;
    } catch (const Error&) {
        return nullptr;  // A new level needs none.
    }
}

bool show_level_plan(LevelPlan& plan) {
    const auto line = [](const char* label, const auto& edit) {
        ImGui::PushID(label);
        form_row(label);
        edit();
        ImGui::PopID();
    };
    line("Name", [&] {
        if (std::exchange(plan.takes_keys, false)) ImGui::SetKeyboardFocusHere();
        edit_text(plan.name);
    });
    line("Cells", [&] { edit_size(plan.level.grid.size, 1, most_cells_a_side); });
    line("Cell size", [&] { edit_size(plan.level.grid.tile_size, 1, 4096); });
    line("Grid", [&] {
        Grid& grid = plan.level.grid;
        int number = static_cast<int>(grid.orientation);
        if (!ImGui::Combo("##grid", &number, "orthogonal\0isometric\0staggered\0hexagonal\0"))
            return;
        grid.orientation = static_cast<Orientation>(number);
        grid.hex_side = grid.orientation == Orientation::hexagonal ? grid.tile_size.y / 2 : 0;
    });
    line("Infinite", [&] { edit_flag(plan.level.infinite); });
    if (plan.model) {
        const std::string label =
            "Take the tilesets, layers and backdrop of " + to_utf8(plan.model->file.filename());
        ImGui::Checkbox(label.c_str(), &plan.follows_model);
    }
    if (plan.is_taken()) {
        write_wrapped("There is a file of that name already.", ink::caution);
    } else {
        write_wrapped("It will be saved in " +
                      to_utf8(absolute(plan.file()).lexically_normal().parent_path()));
    }
    return false;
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
    const auto form = [cut, size = read_image_size(image)] {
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

/// Returns the one that was clicked, or else the first if Enter was pressed.
const Command* show_command_list(const Desk& desk, const std::string& words, bool entered) {
    const Command* chosen = nullptr;
    for (const Menu& menu : menus()) {
        bool titled = false;
        for (const Command& command : menu.commands) {
            if (command.label == nullptr || !matches(command.label, words)) continue;
            if (!std::exchange(titled, true)) write_bold(menu.name, ink::accent);
            ImGui::PushID(command.label);
            const bool clicked =
                ImGui::Selectable("##command", false, ImGuiSelectableFlags_DontClosePopups);
            ImGui::PopID();
            if (clicked || (entered && chosen == nullptr)) chosen = &command;
            ImGui::SameLine(0, 0);
            write(glyph(command.icon) + "  " + command.label,
                  is_possible(desk, command) ? ink::text : ink::faint);
            ImGui::SameLine(px(262));
            write(shortcut_of(command), ink::caution);
            ImGui::SameLine(px(390));
            write_wrapped(command.help);
        }
    }
    return chosen;
}

}  // namespace

void plan_new_level(Desk& desk, const std::filesystem::path& file) {
    const auto plan = std::make_shared<LevelPlan>();
    plan->folder = (file.empty() ? desk.draft->file.path() : file).parent_path();
    plan->name = file.empty() ? "new_level" : to_utf8(file.filename());
    plan->model = model_for_new_level(desk);
    plan->follows_model = plan->model != nullptr;
    if (plan->model) plan->level.grid = plan->model->grid;
    const auto create = [&desk, plan] {
        when_settled(desk, "starting a new level", [&desk, plan] { make_level(desk, *plan); });
    };
    desk.dialogs.open({"New level",
                       {},
                       {{"Create", Key::enter, create,
                         [plan] { return !trimmed(plan->name).empty() && !plan->is_taken(); }},
                        {"Cancel", Key::escape}},
                       [plan] { return show_level_plan(*plan); },
                       500});
}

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
                 });
}

void open_help(Desk& desk) {
    const auto form = [&desk, words = std::string(), takes_keys = true]() mutable {
        if (std::exchange(takes_keys, false)) ImGui::SetKeyboardFocusHere();
        const bool entered = search_field(words) && !words.empty();
        ImGui::BeginChild("commands", {0, ImGui::GetIO().DisplaySize.y * 0.62F});
        const Command* chosen = show_command_list(desk, words, entered);
        ImGui::EndChild();
        if (chosen != nullptr) request(desk, *chosen);
        return chosen != nullptr;
    };
    desk.dialogs.open({"Commands and keys", {}, {{"Close", Key::escape}}, form, 920});
}

}  // namespace sw::editor_ui
