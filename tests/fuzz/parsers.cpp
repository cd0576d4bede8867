#include "fuzz/parsers.hpp"

#include <array>
#include <stdexcept>

#include "scrollwork/app/particle_file.hpp"
#include "scrollwork/image/baked.hpp"
#include "scrollwork/level/outline.hpp"

#include "animation/rig.hpp"
#include "app/game_files.hpp"
#include "app/replay_file.hpp"
#include "app/settings.hpp"
#include "core/digest.hpp"
#include "fuzz/seals.hpp"
#include "input/script.hpp"
#include "stage/cast.hpp"
#include "stored/stored_game.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

/// Puts the bytes beside the files that the seeds link to.
std::filesystem::path as_file(std::string_view name, std::string_view bytes) {
    static Scratch scratch;
    if (is_empty(scratch.folder())) {
        std::filesystem::copy(stored_folder / "game", scratch.folder());
        std::filesystem::copy(SW_SOURCE_DIR "/tests/animation/blender", scratch.folder());
    }
    return scratch.write(name, bytes);
}

/// Making a game of a file takes a hundred times as long as reading it, so only some get that far.
bool is_also_played(std::string_view bytes) {
    return Digest().add(bytes).value() % 16 == 0;
}

const Game& the_game() {
    static const Game game = stored_game();
    return game;
}

void read_as_level(std::string_view name, std::string_view bytes) {
    const auto level = std::make_shared<const Level>(load_level(as_file(name, bytes)));
    each_object(flatten(*level), [&](const Sited& sited) {
        (void)object_paths(*level, *sited.object, sited.layer_offset);
    });
    if (!is_also_played(bytes)) return;
    const std::filesystem::path copy = as_file(name.ends_with("tmj") ? "copy.tmj" : "copy.tmx", "");
    save_level(*level, copy);
    try {
        (void)load_level(copy);
    } catch (const Error& error) {
        throw std::logic_error(std::string("what was saved cannot be read: ") + error.what());
    }
    Stage stage(level, the_game());
    for (int tick = 0; tick < 3; ++tick) stage.step();
}

void read_as_rig(std::string_view bytes) {
    const animation::Rig rig = animation::load_rig(as_file("input.gltf", bytes));
    animation::Poser poser(rig);
    for (const animation::RigClip& clip : rig.clips) {
        const std::array<animation::ClipBlend, 2> blends{{{&clip, 0.1}, {&clip, 7, false, 0.5}}};
        (void)poser.pose(blends);
    }
}

void read_as_baked(std::string_view bytes) {
    const BakedImage picture(as_file("input.swb", sealed_baked_picture(std::string(bytes))));
    for (int level = 0; level < picture.level_count(); ++level) {
        (void)picture.read({250, level == 0 ? 250 : 0, 8, 8}, level);
        (void)picture.read({0, 0, 1, 1}, level);
    }
}

void read_as_save(std::string_view bytes) {
    const std::string sealed = sealed_save(std::string(bytes));
    const std::size_t level_start = sealed.find("Scrollwork level");
    const bool is_level = level_start != std::string::npos;
    if (!is_also_played(bytes)) {
        static Session lasting(the_game(), {.no_draw = true});
        Stage& stage = *lasting.director().stage();
        if (!is_level)
            return stage.world().blackboard().load_persistent(
                sealed.substr(std::min<std::size_t>(16, sealed.size())));
        stage.resume(sealed.substr(level_start, sealed.size() - level_start - 4));
        for (int tick = 0; tick < 3; ++tick) stage.step();
        return;
    }
    Scratch saves;
    saves.write(is_level ? "level.save" : "progress.save", sealed);
    if (!is_level) saves.write("preferences.save", sealed);
    Session session(the_game(), {.no_draw = true, .frames = 4, .saves = saves.folder()});
    if (session.director().can_resume()) session.director().resume(cut);
    session.run();
}

void read_as_replay(std::string_view bytes) {
    const std::filesystem::path file = as_file("input.replay", sealed_replay(std::string(bytes)));
    const Replay replay = load_replay(file);
    if (!is_also_played(bytes)) return;
    // A run would stop at the first tick whose hash differs, before most of the input is used.
    Session session(the_game(), {.no_draw = true, .replay = file});
    Stage* stage = session.director().stage();
    for (std::size_t at = 0;
         stage != nullptr && at < std::min<std::size_t>(replay.ticks.size(), 60); ++at) {
        stage->step(replay.ticks[at].input);
    }
    session.run();
}

void read_as_script(std::string_view bytes) {
    InputScript script(bytes, the_game().hooks().actions);
    for (int tick = 0; tick < 100; ++tick) (void)script.next_record();
}

void read_as_settings(std::string_view bytes) {
    const std::filesystem::path file = as_file("input.toml", bytes);
    (void)error_of([&] { return load_particles(file); });
    const GameSettings settings = load_settings(file);
    (void)settings_fingerprint(settings);
    std::vector<Problem> problems;
    (void)load_user_bindings(file, settings, problems);
    if (!is_also_played(bytes)) return;
    Game game(file);
    (void)game.tuning<Spade>();
    Session(game, {.no_draw = true, .frames = 3}).run();
}

struct Parser {
    std::string_view name;
    void (*read)(std::string_view bytes);
};

constexpr std::array<Parser, 9> parsers{{
    {"tmx", [](std::string_view bytes) { read_as_level("input.tmx", bytes); }},
    {"tmj", [](std::string_view bytes) { read_as_level("input.tmj", bytes); }},
    {"svg", [](std::string_view bytes) { read_as_level("input.svg", bytes); }},
    {"gltf", read_as_rig},
    {"baked", read_as_baked},
    {"save", read_as_save},
    {"replay", read_as_replay},
    {"script", read_as_script},
    {"toml", read_as_settings},
}};

}  // namespace

bool feed_parser(std::string_view name, std::string_view bytes) {
    for (const Parser& parser : parsers) {
        if (parser.name != name) continue;
        (void)error_of([&] { parser.read(bytes); });
        return true;
    }
    return false;
}

}  // namespace sw::test
