#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scrollwork/app/menus.hpp"
#include "scrollwork/app/scene.hpp"
#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/input/action_names.hpp"
#include "scrollwork/stage/rules.hpp"

namespace sw {

class Tool;
class Workshop;

/// A whole game: its rules, its scenes and where its files are.
class Game : public Rules {
public:
    using Draw = std::function<void(const Stage&, Canvas&)>;
    using Demo = std::function<void(const Stage&, InputRecord&)>;

    /// `source` is one level, a game.toml, or the folder that holds one. It is read by `run`.
    explicit Game(std::filesystem::path source);

    /// An action of the game's own, for game.toml to bind.
    Action action(std::string_view name) { return hooks_.actions.add(name); }
    /// The one `T`, whose fields follow `[tuning]` in game.toml, also while the game runs.
    template <class T>
    const T& tuning() {
        return *static_cast<const T*>(tuning(BoardType::of<T>()));
    }
    const void* tuning(const BoardType& type);  ///< Internal.

    /// Adds or replaces a scene. The game starts in "title" if there is one. "pause", "options",
    /// "won" and "lost" come ready made, and what is given for "level" is added to the level.
    void scene(const std::string& name, Scene scene) { hooks_.scenes[name] = std::move(scene); }
    /// Adds the scenes "title" and "levels", unless the game has its own, and saved `Records`.
    void menus(MenuSettings settings = {});
    /// Loads the game's own pictures and fonts, at the start and when an image is saved again.
    void load_art(std::function<void(Renderer&)> load) { hooks_.load_art = std::move(load); }
    /// Draws in front of the level, in the world's coordinates.
    void draw(Draw draw) { hooks_.draw = std::move(draw); }
    /// Draws in front of that, in logical pixels, and gives the widgets of `hud()` their values.
    void draw_hud(Draw draw) { hooks_.hud = std::move(draw); }
    /// The widgets that are drawn over every level. Keep the reference.
    [[nodiscard]] Ui& hud() { return *hooks_.uis.front(); }
    /// A new `Ui` in the game's theme, for a scene to tick and draw. Keep the reference.
    [[nodiscard]] Ui& ui() { return *hooks_.uis.emplace_back(std::make_shared<Ui>()); }
    /// Plays for `--demo`: it sets each tick's input, which starts as the last tick left it.
    void demo(Demo play) { hooks_.demo = std::move(play); }

    /// Gives a free camera to any level with no player. A lone level that has no player, or nothing
    /// to stand on, is then only shown: none of its objects comes alive.
    void allow_free_camera() { hooks_.free_camera = true; }

    /// Plays it as the command line says, reports any error, and returns the exit status.
    [[nodiscard]] int run(int argc, const char* const* argv) const;

    /// Internal, as is all below: plugs the editor, the console or the like into each run.
    using ToolMaker = std::function<std::unique_ptr<Tool>(Workshop&)>;
    void add_tool(ToolMaker make) { hooks_.tools.push_back(std::move(make)); }

    /// What the calls above have gathered.
    struct Hooks {
        std::filesystem::path source;
        std::filesystem::path folder;  ///< What assets are relative to, if not that of `source`.
        ActionNames actions;
        BoardType tuning_type;
        Blackboard::Part tuning;
        std::map<std::string, Scene, std::less<>> scenes;
        std::function<void(Renderer&)> load_art;
        Draw draw;
        Draw hud;
        Demo demo;
        std::vector<std::shared_ptr<Ui>> uis;  ///< The first is the HUD.
        std::optional<MenuSettings> menus;
        std::vector<ToolMaker> tools;
        bool free_camera = false;
    };
    [[nodiscard]] const Hooks& hooks() const { return hooks_; }

private:
    Hooks hooks_;
};

}  // namespace sw
