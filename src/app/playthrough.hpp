#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/game_files.hpp"
#include "app/progress.hpp"
#include "app/scene_sounds.hpp"

namespace sw {

/// A level that is being played.
struct LiveLevel {
    std::shared_ptr<const Level> level;
    std::string path;  ///< From the game's folder.
    int number = 0;    ///< In the game's list, from 1; 0 if it is not there.
    std::string spot;
    std::string board_at_entry;  ///< What a restart goes back to.
    std::unique_ptr<Stage> stage;
};

/// The scenes and levels of one run. It moves by ticks of input alone, so it replays exactly.
class Playthrough final : public Director {
public:
    struct Surroundings {
        Progress& progress;
        InputCollector& devices;
        /// Told of each level before it takes over, or with null that there is none. If it throws,
        /// the old level stays.
        std::function<void(const LiveLevel*, const Rules&)> on_level;
        /// Told of a level that cannot be entered. It may throw.
        std::function<void(const Error&)> on_failure;
        /// They are made once the playthrough is, and before it starts.
        std::function<ReadyMenus&()> menus;
    };

    Playthrough(const Game& game, GameFiles files, std::uint64_t seed, Surroundings surroundings);

    /// In that level, or else in the title scene if there is one, or else in the first level.
    void start(std::optional<int> level);
    void tick(const InputRecord& input);
    /// Saves, and reports the pools that were too small.
    void end();
    /// Goes on with files that were read again, in `level` if that is given. If `keep_state`, the
    /// level goes on as it is, and otherwise afresh with the player where they were.
    void reload(GameFiles files, std::shared_ptr<const Level> level, bool keep_state);
    /// Goes on with the rules of newer code, on a new blackboard. The level goes on as it is if it
    /// has the same entities, and otherwise afresh with the player where they were.
    void reload_code(GameFiles files);
    /// Lets the scenes on the stack build their widgets again.
    void enter_scenes_again();
    /// Plays a level that is not as its file has it, at once and in place of all scenes.
    void play_instead(std::shared_ptr<const Level> level, std::optional<Vec2> feet);

    [[nodiscard]] bool over() const { return scenes_.empty(); }
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] const GameFiles& files() const { return files_; }
    [[nodiscard]] const LiveLevel& live() const { return live_; }
    /// From the bottom up.
    [[nodiscard]] std::span<const Scene* const> scenes() const { return scenes_; }
    [[nodiscard]] bool is_level(const Scene* scene) const { return scene == level_scene_; }
    /// Whether the latest tick stepped the stage.
    [[nodiscard]] bool stage_moved() const { return stage_moved_; }
    /// From 0 to 1.
    [[nodiscard]] double darkness() const;
    [[nodiscard]] SceneSounds& sounds() { return sounds_; }

    void push(std::string_view scene, Fade fade) override;
    void pop(Fade fade) override;
    void go_to(std::string_view scene, Fade fade) override;
    void play(int level, std::string_view spot, Fade fade) override;
    void restart(Fade fade) override;
    void quit() override;
    void save() override;
    void suspend() override;
    [[nodiscard]] bool can_resume() const override;
    void resume(Fade fade) override;
    void discard_suspended() override;
    void cue(const Sound& sound) override { sounds_.add(sound); }
    void cue(const Music& music) override { sounds_.music = music; }
    [[nodiscard]] Volumes volumes() const override { return sounds_.volumes; }
    void set_volumes(Volumes volumes) override { sounds_.set_volumes(volumes); }
    [[nodiscard]] Stage* stage() const override { return live_.stage.get(); }
    [[nodiscard]] int level_number() const override { return entering_.value_or(live_.number); }
    [[nodiscard]] int level_count() const override;
    [[nodiscard]] Blackboard& blackboard() const override { return *board_; }
    [[nodiscard]] InputCollector& devices() const override { return around_.devices; }
    [[nodiscard]] ReadyMenus& ready_menus() const override { return around_.menus(); }

    /// A level with unsaved edits, which is played wherever its file would be read.
    std::shared_ptr<const Level> stand_in;

private:
    struct Change {
        enum class Kind : std::uint8_t { push, pop, go_to, play, move, restart, resume, quit };

        Kind kind;
        Fade fade;
        const Scene* scene = nullptr;
        std::filesystem::path level;
        std::string spot;
        int number = 0;
    };

    [[nodiscard]] const Scene* find_scene(std::string_view name) const;
    [[nodiscard]] const std::filesystem::path& level_file(int number) const;
    void step_level(const InputRecord& input);
    void apply(const Change& change);
    void enter(const Scene* scene);
    [[nodiscard]] std::shared_ptr<const Level> level_from(const std::filesystem::path& file) const;
    [[nodiscard]] LiveLevel make_live(const GameFiles& files, std::shared_ptr<const Level> level,
                                      int number, const std::string& spot);
    /// Lets the level that `make` makes take over or, if anything throws, leaves all as it was.
    void enter_or_stay(const Rules& rules, const std::function<LiveLevel()>& make);
    void move_to(const std::string& spot);
    [[nodiscard]] LiveLevel load_suspended();
    void take_over(LiveLevel next, const Rules& rules);

    const Game& game_;
    GameFiles files_;
    std::uint64_t seed_;
    Surroundings around_;
    std::shared_ptr<Blackboard> board_ = std::make_shared<Blackboard>();
    const Scene* level_scene_;
    std::vector<const Scene*> scenes_;
    LiveLevel live_;
    std::optional<int> entering_;  // The number of the level whose hooks are making it.
    SceneSounds sounds_;
    Outcome outcome_seen_ = Outcome::playing;
    int ending_ticks_ = 0;  // Until the outcome's scene is shown; 0 once it has been.
    std::optional<Change> change_;
    int fade_ticks_ = 0;
    int fade_left_ = 0;
    bool is_darkening_ = false;  // Towards `change_`; otherwise the fade is on its way back.
    bool stage_moved_ = false;
    bool level_was_covered_ = false;
};

}  // namespace sw
