#include "editor_ui/filing.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "editor/layers.hpp"
#include "editor/links.hpp"
#include "editor/map.hpp"

namespace sw::editor_ui {
namespace {

using Path = std::filesystem::path;

std::string short_name(const Path& file) {
    return to_utf8(file.filename());
}

bool is_there(const Path& file) {
    std::error_code ignored;
    return exists(file, ignored);
}

/// The view and the choices stay if it is the same level.
void take_document(Desk& desk, editor::LevelFile file, std::unique_ptr<Document> document) {
    cancel_gesture(desk);
    end_form_step(desk);
    auto next = std::make_unique<Draft>(desk.shop, std::move(file), std::move(document));
    if (const Draft* old = desk.draft.get();
        old != nullptr && old->file.path() == next->file.path()) {
        next->view = old->view;
        next->framed =
            old->framed && old->document->level().grid.size == next->document->level().grid.size;
        next->layer = old->layer;
    }
    desk.draft = std::move(next);
    desk.shop.playthrough().stand_in.reset();
    desk.renaming = Renaming::no;
    const std::span<const FlatLayer> layers = desk.document().layers();
    const auto has_tiles = [&](const FlatLayer& flat) {
        return layer_holds<TileLayer>(desk, flat.layer->id);
    };
    if (std::none_of(layers.begin(), layers.end(), has_tiles)) desk.habits.left_tab = Tab::prefabs;
    set_mode(desk, Mode::hand);
    forget_the_missing(desk);
}

std::string age_text(std::chrono::seconds age) {
    const auto minutes = age.count() / 60;
    if (minutes < 2) return "a moment ago";
    if (minutes < 120) return fmt::format("{} minutes ago", minutes);
    return minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60)
                             : fmt::format("{} days ago", minutes / (24 * 60));
}

void offer_recovery(Desk& desk, const Then& otherwise) {
    const std::optional<editor::RecoveryOffer>& offer = desk.draft->file.offer();
    if (!offer) return otherwise();
    const auto recover = [&desk] {
        const LoadSettings settings = load_settings_of(desk);
        auto document = std::make_unique<Document>(desk.draft->file.recover(settings), settings);
        editor::LevelFile file =
            std::exchange(desk.draft->file, editor::LevelFile(desk.draft->file.path()));
        take_document(desk, std::move(file), std::move(document));
        say(desk, "The edits are back. They are not saved yet");
    };
    const auto decline = [&desk, otherwise] {
        desk.draft->file.decline();
        offer_recovery(desk, otherwise);
    };
    desk.dialogs.open(
        {"Recover unsaved edits?",
         fmt::format("The editor ended while {} had unsaved edits, the last of them {}.",
                     short_name(desk.draft->file.path()), age_text(offer->age)),
         {{"Recover", Key::enter, recover},
          {"Throw them away", Key::d, decline},
          {"Not now", Key::escape, otherwise}}});
}

/// If `leave` throws, the edits are still there, and are kept safe as before.
void give_up_edits(Desk& desk, const Then& leave) {
    desk.draft->file.discard();
    desk.draft->discarded = true;
    try {
        leave();
    } catch (const Error&) {
        desk.draft->discarded = false;
        throw;
    }
}

void write_level(Desk& desk, const Path& file, const Then& then) {
    Draft& draft = *desk.draft;
    const bool is_copy = !editor::same_file(file, draft.file.path());
    const std::vector<Path> linked = level_files(desk.level());
    // Undo can link a copy to its original's ground again.
    const std::vector<editor::UnsavedImage> painted = desk.document().work().images;
    const bool paints_original =
        std::any_of(painted.begin(), painted.end(),
                    [&](const auto& image) { return draft.originals.contains(image.file); });
    try {
        const editor::Step step(desk.document(), "Save as " + short_name(file));
        if (is_copy || paints_original) editor::copy_ground_images(desk.document(), file);
        draft.file.save_as(desk.document().work(), file);
        if (is_copy) draft.originals.insert(linked.begin(), linked.end());
    } catch (const Error& error) {
        return desk.dialogs.open(
            {"The level was not saved",
             to_string(error.problem()) + "\n\nThe edits are still here, and no file was changed.",
             {{"Try again", Key::enter, [&desk, file, then] { write_level(desk, file, then); }},
              {"Save as...", Key::a, [&desk, then] { save_as(desk, then); }},
              {"Go on editing", Key::escape}}});
    }
    desk.document().mark_saved(file);
    // What was a drawing is now a map, which can be edited.
    if (desk.level().format == LevelFormat::svg) open_level(desk, file);
    desk.shop.playthrough().stand_in.reset();
    const GameSettings& game = desk.shop.playthrough().files().settings;
    const auto is_it = [&](const Path& listed) {
        std::error_code ignored;
        return equivalent(listed, file, ignored);
    };
    const bool is_listed =
        game.file.empty() || std::any_of(game.levels.begin(), game.levels.end(), is_it);
    say(desk, "Saved " + short_name(file) +
                  (is_listed ? "" : ". It is not among the levels of game.toml"));
    if (then) then();
}

void note_troubles(Desk& desk, const std::vector<Problem>& problems) {
    std::vector<Problem>& known = desk.draft->troubles;
    for (const Problem& problem : problems) {
        say(desk, to_string(problem), ink::caution);
        const auto is_same = [&](const Problem& old) {
            return to_string(old) == to_string(problem);
        };
        if (std::none_of(known.begin(), known.end(), is_same)) known.push_back(problem);
    }
}

void follow_linked_files(Desk& desk) {
    Draft& draft = *desk.draft;
    const Path own = draft.file.path();
    if (desk.seconds >= draft.next_listing_seconds) {
        std::vector<Path> files = level_files(desk.level());
        std::replace(files.begin(), files.end(), desk.level().file, own);
        draft.watcher.watch(files);
        draft.next_listing_seconds = desk.seconds + 3;
    }
    std::vector<Path> changed;
    for (const Path* file : draft.watcher.poll(desk.seconds)) changed.push_back(*file);
    const bool is_drawing = desk.level().format == LevelFormat::svg;
    if (!is_drawing && std::erase(changed, own) > 0 && draft.file.changed_on_disk()) {
        if (desk.document().modified()) {
            say(desk, "Another program has changed " + short_name(own) + ". Saving will ask first",
                ink::caution);
        } else if (!desk.document().step_names().empty()) {
            return desk.dialogs.open(
                {"Another program has changed " + short_name(own),
                 "Loading it gives up the version that is open, and its history.",
                 {{"Load it", Key::l, [&desk, own] { open_level(desk, own); }},
                  {"Keep mine", Key::escape, [&desk] { desk.document().mark_unsaved(); }}}});
        } else {
            open_level(desk, own);
            return say(desk,
                       "Loaded " + short_name(own) + " again, since another program changed it");
        }
    }
    if (changed.empty()) return;
    draft.troubles.clear();
    desk.document().reload(changed);
    for (const Path& file : changed) {
        const bool is_painted = desk.document().find_painting({.file = file}) != nullptr;
        if (!is_painted && file != own) draft.file.note_read(file);
    }
    draft.terrain_sets = editor::terrain_sets(desk.level());
}

}  // namespace

LoadSettings load_settings_of(const Desk& desk) {
    return {.role_names = desk.shop.playthrough().files().settings.roles};
}

void open_level(Desk& desk, const Path& file) {
    const LoadSettings settings = load_settings_of(desk);
    editor::LevelFile opened(file);
    const bool is_new = !is_there(file);
    Level level = is_new ? editor::new_level({file}) : opened.load(settings);
    take_document(desk, std::move(opened), std::make_unique<Document>(std::move(level), settings));
    offer_recovery(desk, [&desk, file, is_new] {
        if (is_new) plan_new_level(desk, file);
    });
}

void open_new_level(Desk& desk, Level level) {
    editor::LevelFile file(level.file);
    take_document(desk, std::move(file),
                  std::make_unique<Document>(std::move(level), load_settings_of(desk)));
    desk.document().mark_unsaved();
    save(desk);  // Only a level that has a file can be opened, and so recovered.
}

void when_settled(Desk& desk, const std::string& leaving, const Then& then) {
    cancel_gesture(desk);
    if (desk.draft) end_form_step(desk);
    if (!desk.draft || !desk.document().modified()) return then();
    const std::string title =
        fmt::format("Save {} before {}?", short_name(desk.draft->file.path()), leaving);
    if (desk.dialogs.has(title)) return;
    const auto drop = [&desk, then] { give_up_edits(desk, then); };
    desk.dialogs.open({title,
                       "It has edits that are not saved.",
                       {{"Save", Key::enter, [&desk, then] { save(desk, then); }},
                        {"Don't save", Key::d, drop},
                        {"Cancel", Key::escape}}});
}

void save(Desk& desk, const Then& then) {
    const Path file = desk.draft->file.path();
    if (desk.level().format == LevelFormat::svg) return save_as(desk, then);
    const std::vector<Path> conflicts = desk.draft->file.conflicts(desk.document().work());
    if (conflicts.empty()) return write_level(desk, file, then);
    std::string names;
    for (const Path& other : conflicts) names += (names.empty() ? "" : " and ") + short_name(other);
    desk.dialogs.open(
        {"Save over what another program wrote?",
         fmt::format(
             "{} changed on disk after it was loaded here. Saving would replace those changes.",
             names),
         {{"Save as...", Key::enter, [&desk, then] { save_as(desk, then); }},
          {"Replace", Key::r, [&desk, file, then] { write_level(desk, file, then); }},
          {"Cancel", Key::escape}}});
}

void save_as(Desk& desk, const Then& then) {
    const Path now = desk.draft->file.path();
    const auto chosen = [&desk, then](const Path& file) {
        if (!is_there(file)) return write_level(desk, file, then);
        desk.dialogs.open(
            {"Replace " + short_name(file) + "?",
             "There is a file of that name already.",
             {{"Replace", Key::r, [&desk, file, then] { write_level(desk, file, then); }},
              {"Cancel", Key::escape}}});
    };
    std::vector<std::string> extensions{".tmx", ".tmj", ".json"};
    if (desk.level().format == LevelFormat::tiled_json) std::swap(extensions[0], extensions[1]);
    desk.dialogs.open(file_chooser(
        {"Save the level as", now.parent_path(), extensions, true, to_utf8(now.stem()), chosen}));
}

void revert(Desk& desk) {
    const Path file = desk.draft->file.path();
    if (!desk.document().modified()) return open_level(desk, file);
    const auto reload = [&desk, file] { give_up_edits(desk, [&] { open_level(desk, file); }); };
    desk.dialogs.open({"Give up the edits?",
                       short_name(file) + " will be as it was last saved. This cannot be undone.",
                       {{"Give them up", Key::d, reload}, {"Cancel", Key::escape}}});
}

void ask_for_level(Desk& desk) {
    const auto chosen = [&desk](const Path& file) {
        when_settled(desk, "opening " + short_name(file),
                     [&desk, file] { open_level(desk, file); });
    };
    desk.dialogs.open(file_chooser({.title = "Open a level",
                                    .folder = desk.draft->file.path().parent_path(),
                                    .extensions = {".tmx", ".tmj", ".json", ".svg"},
                                    .chosen = chosen}));
}

void ask_for_new_level(Desk& desk) {
    plan_new_level(desk, {});
}

void ask_to_quit(Desk& desk) {
    when_settled(desk, "quitting", [&desk] { desk.shop.quit(); });
}

void look_after_files(Desk& desk) {
    Draft& draft = *desk.draft;
    if (!draft.discarded) draft.file.autosave(desk.document().work());
    if (!desk.editing || desk.document().in_step() || !desk.dialogs.empty()) return;
    note_troubles(desk, draft.picture.take_problems());
    note_troubles(desk, draft.overlays.take_problems());
    note_troubles(desk, desk.document().take_problems());
    follow_linked_files(desk);
}

}  // namespace sw::editor_ui
