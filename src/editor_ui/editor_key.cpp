// A program that links this file has the editor in each of its games.
#include "editor_ui/editor_tool.hpp"

/// Nothing calls it. The target scrollwork::editor_key has the linker ask for it.
extern "C" const bool sw_editor_key;

const bool sw_editor_key = [] {
    sw::add_tool_to_all_games([](sw::Workshop& workshop) {
        return std::make_unique<sw::editor_ui::EditorTool>(workshop);
    });
    return true;
}();
