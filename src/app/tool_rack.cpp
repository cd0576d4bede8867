#include "app/tool_rack.hpp"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

std::vector<Game::ToolMaker>& tools_of_all_games() {
    static std::vector<Game::ToolMaker> makers;
    return makers;
}

bool lets_go(const Event& event) {
    using Kind = Event::Kind;
    const bool is_button = event.kind == Kind::key || event.kind == Kind::pointer_button ||
                           event.kind == Kind::pad_button;
    return is_button ? event.value == 0
                     : event.kind == Kind::touch_up || event.kind == Kind::focus_lost ||
                           event.kind == Kind::pad_removed || event.kind == Kind::pad_axis;
}

}  // namespace

void add_tool_to_all_games(Game::ToolMaker make) {
    tools_of_all_games().push_back(std::move(make));
}

void ToolRack::fill(Workshop& workshop) {
    for (const auto* makers :
         {&std::as_const(tools_of_all_games()), &workshop.game().hooks().tools}) {
        for (const Game::ToolMaker& make : *makers) {
            if (std::unique_ptr<Tool> tool = make(workshop)) tools_.push_back(std::move(tool));
        }
    }
}

bool ToolRack::handle(const Event& event) {
    const bool is_release = lets_go(event);
    // NOLINTNEXTLINE(modernize-loop-convert): the web's library has no ranges.
    for (auto tool = tools_.rbegin(); tool != tools_.rend(); ++tool) {
        if ((*tool)->handle(event) && !is_release) return true;
    }
    return false;
}

void ToolRack::update(double seconds) {
    for (const auto& tool : tools_) tool->update(seconds);
}

bool ToolRack::pauses_game() const {
    return std::any_of(tools_.begin(), tools_.end(),
                       [](const auto& tool) { return tool->pauses_game() || tool->hides_game(); });
}

bool ToolRack::hides_game() const {
    return std::any_of(tools_.begin(), tools_.end(),
                       [](const auto& tool) { return tool->hides_game(); });
}

bool ToolRack::may_quit() {
    return std::all_of(tools_.begin(), tools_.end(),
                       [](const auto& tool) { return tool->may_quit(); });
}

int ToolRack::draw(Point window_pixels) {
    const FrameSettings over{
        .pixels = window_pixels, .display = {.size = window_pixels}, .clears = false};
    int draw_calls = 0;
    for (const auto& tool : tools_) draw_calls += tool->draw(over);
    return draw_calls;
}

}  // namespace sw
