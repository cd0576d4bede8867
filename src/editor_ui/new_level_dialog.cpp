#include <system_error>
#include <utility>

#include "scrollwork/core/files.hpp"
#include "scrollwork/level/level.hpp"

#include "core/text.hpp"
#include "editor/map.hpp"
#include "editor_ui/filing.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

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

void lower_images(std::vector<Layer>& layers, double by) {
    for (Layer& layer : layers) {
        if (std::holds_alternative<ImageLayer>(layer.content)) layer.look.offset.y += by;
        if (auto* group = std::get_if<GroupLayer>(&layer.content)) lower_images(group->layers, by);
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
    std::erase_if(level.properties, [](const Property& one) {
        return one.name == "geometry" || one.name == "title" || one.name == "preview";
    });
    empty_layers(level.layers, {}, wanted.grid.size, load_settings_of(desk));
    // A backdrop is made to fit the foot of its level.
    const auto height = [](const Grid& grid) {
        return grid.size.y * static_cast<double>(grid.tile_size.y);
    };
    const double taller = height(level.grid) - height(model.grid);
    level.parallax_origin.y += taller;
    lower_images(level.layers, taller);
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

}  // namespace sw::editor_ui
