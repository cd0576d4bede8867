// Dear ImGui, fed with the engine's events and drawn through gfx.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include <imgui.h>

#include "scrollwork/gfx/pictures.hpp"
#include "scrollwork/platform/window.hpp"

#include "editor_ui/chord.hpp"
#include "gfx/tool_painter.hpp"

namespace sw::editor_ui {

/// A key that went down, or that is still held.
struct Press {
    Chord chord;
    bool repeated = false;
};

class Gui {
public:
    Gui(Window& window, Pictures& pictures);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Queues an event for `run`.
    void take(const Event& event);
    /// Calls `build` for as many of ImGui's frames as the queue needs. That one sees only the state
    /// of each button, so a slow frame would otherwise lose clicks and keys.
    void run(double seconds, float scale, const std::function<void()>& build);
    /// Draws the last of those frames over the window. Returns the number of draw calls.
    int paint();

    /// The key that this frame is for, if any.
    [[nodiscard]] const std::optional<Press>& press() const { return press_; }
    /// Forgets what is held and queued, for when events have gone elsewhere.
    void let_go();
    /// In place of ImGui's own, for this frame.
    void show_cursor(Cursor shape) { cursor_ = shape; }
    /// Whether the pointer is over one of the windows, and whether text is being typed in one.
    [[nodiscard]] bool wants_pointer() const;
    [[nodiscard]] bool wants_keys() const;

private:
    void feed();
    void apply(const Event& event);
    void gather(const ImDrawData& data);

    Window& window_;
    ImGuiContext* context_;
    ToolPainter painter_;
    ToolDrawing drawing_;
    std::deque<Event> queue_;
    std::optional<Press> press_;
    std::optional<Cursor> cursor_;
    std::string clipboard_;
    float scale_ = 0;
};

/// What ImGui calls a page of the atlas, on which it then counts in texels.
[[nodiscard]] ImTextureID texture_of_page(int page, bool smooth);

[[nodiscard]] inline bool is_held(Key key) {
    return ImGui::IsKeyDown(static_cast<int>(key));
}

}  // namespace sw::editor_ui
