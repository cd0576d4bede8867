#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "app/tool.hpp"

namespace sw::editor_ui {

struct Desk;

/// The level editor, on F2, and the inspector of the running game, on F4. It costs nothing until
/// one of them is first opened.
class EditorTool final : public Tool {
public:
    /// Opens at once if the run's settings say so, and throws if that level cannot be read.
    explicit EditorTool(Workshop& workshop);
    ~EditorTool() override;

    bool handle(const Event& event) override;
    void update(double seconds) override;
    [[nodiscard]] bool pauses_game() const override;
    [[nodiscard]] bool hides_game() const override;
    bool may_quit() override;
    int draw(const FrameSettings& over) override;

    /// Made when it is first asked for.
    [[nodiscard]] Desk& desk();

private:
    [[nodiscard]] bool shows_anything() const;
    bool take_key_in_game(const Event& event);
    void show_over_game();
    void rest();
    void name_window();

    Workshop& shop_;
    std::unique_ptr<Desk> desk_;
    std::string title_;
    double last_event_seconds_ = 0;  // This and the next are by the clock.
    double last_frame_seconds_ = 0;
    std::int64_t last_tick_ = 0;
    bool took_events_ = false;
    bool alt_held_ = false;
};

}  // namespace sw::editor_ui
