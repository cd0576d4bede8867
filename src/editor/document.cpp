// A document's steps, and what is saved and played.
#include "editor/document.hpp"

#include <algorithm>
#include <iterator>

#include "editor/changes.hpp"
#include "editor/inheritance.hpp"
#include "editor/links.hpp"
#include "level/walk.hpp"

namespace sw::editor {

Document::Document(Level level, LoadSettings settings)
    : LiveLevel(std::move(level), std::move(settings)), history_(std::make_unique<History>()) {}

Document::Document(RecoveredWork work, LoadSettings settings)
    : Document(std::move(work.level), std::move(settings)) {
    for (RecoveredImage& image : work.images) {
        paintings_[image.file] = {.pixels = std::move(image.pixels), .touched = true};
    }
    mark_unsaved();
}

Document::~Document() = default;

void Document::note_change() {
    ++revision_;
    snapshot_.reset();
}

void Document::make(Change change) {
    if (level_.format == LevelFormat::svg) {
        throw Error({level_.file},
                    "an SVG level is edited in a drawing program; to add tiles and "
                    "objects, make a map whose property \"geometry\" names it");
    }
    const Step step(*this, "Edit");
    std::visit(Exchanger{*this}, change.what);
    note_change();
    if (const auto* of_object = std::get_if<ObjectChange>(&change.what)) {
        if (!history_->covered.insert(of_object->id).second) return;
    } else if (!history_->covered.empty()) {
        history_->covered.clear();
    }
    history_->open.changes.push_back(std::move(change));
}

void Document::trade(StepRecord& step, bool backwards) {
    const auto exchange = [&](Change& change) { std::visit(Exchanger{*this}, change.what); };
    if (backwards) {
        std::for_each(step.changes.rbegin(), step.changes.rend(), exchange);
    } else {
        std::for_each(step.changes.begin(), step.changes.end(), exchange);
    }
    std::swap(level_.next_layer_id, step.other_layer_id);
    std::swap(level_.next_object_id, step.other_object_id);
    if (!step.changes.empty()) note_change();
}

void Document::begin_step(std::string_view name) {
    if (history_->depth++ > 0) return;
    history_->open = {std::string(name), {}, level_.next_layer_id, level_.next_object_id};
}

void Document::end_step() {
    History& history = *history_;
    // Loading numbers such tilesets by which objects use them, and any edit may change that.
    if (history.depth == 1 && !history.open.changes.empty()) list_template_tilesets(*this);
    if (history.depth == 0 || --history.depth > 0) return;
    history.covered = {};
    if (history.open.changes.empty()) return;
    history.open.serial = revision_;
    history.steps.resize(history.done++);
    history.steps.push_back(std::move(history.open));
    history.open = {};
}

void Document::restart_step() {
    if (!in_step()) return;
    StepRecord& open = history_->open;
    trade(open, true);
    open = {std::move(open.name), {}, level_.next_layer_id, level_.next_object_id};
    history_->covered.clear();
}

void Document::cancel_step() {
    restart_step();
    history_->depth = 0;
}

bool Document::in_step() const {
    return history_->depth > 0;
}

void Document::join_steps() {
    std::vector<StepRecord>& steps = history_->steps;
    if (in_step() || steps.size() < 2 || history_->done != steps.size()) return;
    StepRecord& first = steps[steps.size() - 2];
    StepRecord& second = steps.back();
    if (first.name != second.name || history_->saved == first.serial) return;
    std::move(second.changes.begin(), second.changes.end(), std::back_inserter(first.changes));
    first.serial = second.serial;
    steps.resize(--history_->done);
}

bool Document::undo() {
    if (in_step() || history_->done == 0) return false;
    trade(history_->steps[--history_->done], true);
    return true;
}

bool Document::redo() {
    if (in_step() || history_->done == history_->steps.size()) return false;
    trade(history_->steps[history_->done++], false);
    return true;
}

std::vector<std::string_view> Document::step_names() const {
    std::vector<std::string_view> names;
    names.reserve(history_->steps.size());
    for (const StepRecord& step : history_->steps) names.emplace_back(step.name);
    return names;
}

std::size_t Document::steps_done() const {
    return history_->done;
}

std::string_view Document::undo_name() const {
    if (history_->done == 0) return {};
    return history_->steps[history_->done - 1].name;
}

std::string_view Document::redo_name() const {
    if (history_->done == history_->steps.size()) return {};
    return history_->steps[history_->done].name;
}

std::shared_ptr<const Level> Document::snapshot() const {
    if (std::shared_ptr<const Level> made = snapshot_.lock()) return made;
    auto copy = std::make_shared<Level>(level_);
    finish()(*copy);
    for_each_layer(copy->layers, [&](Layer& each) {
        auto* content = std::get_if<ImageLayer>(&each.content);
        const Painting* painting = content != nullptr ? find_painting(content->image) : nullptr;
        if (painting != nullptr) content->image.painted = std::make_shared<Image>(painting->pixels);
    });
    snapshot_ = copy;
    return copy;
}

Work Document::work() const {
    Work work{.level = &level_, .revision = revision_, .modified = modified()};
    work.finish = finish();
    for (const auto& [file, painting] : paintings_) {
        if (painting.unsaved() && shows(painting)) work.images.push_back({file, &painting.pixels});
    }
    return work;
}

bool Document::shows(const Painting& painting) const {
    return std::any_of(layers().begin(), layers().end(), [&](const FlatLayer& each) {
        const auto* content = std::get_if<ImageLayer>(&each.layer->content);
        return content != nullptr && find_painting(content->image) == &painting;
    });
}

void Document::mark_saved(const std::filesystem::path& file) {
    for (auto& [name, painting] : paintings_) {
        if (shows(painting)) painting.saved_sum = painting.sum;
    }
    if (same_file(absolute(file).parent_path(), absolute(level_.file).parent_path())) {
        level_.file.replace_filename(file.filename());
    }
    saved_as_ = file;
    snapshot_.reset();
    // No step will ever end in the state that an unfinished one has reached.
    history_->saved = history_->state();
    if (!history_->open.changes.empty()) mark_unsaved();
}

void Document::mark_unsaved() {
    history_->saved.reset();
}

bool Document::modified() const {
    return history_->saved != history_->state() || !history_->open.changes.empty();
}

std::uint64_t Document::revision() const {
    return revision_;
}

}  // namespace sw::editor
