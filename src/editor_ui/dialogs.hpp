// Questions that the editor waits for.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor_ui/chord.hpp"

namespace sw::editor_ui {

/// One way out of a dialog.
struct Choice {
    std::string label;
    Key key = Key::none;  ///< `enter` also makes it stand out.
    /// Runs once the dialog has closed. If it throws, a dialog that has a form comes back.
    std::function<void()> run;
    std::function<bool()> possible;
};

struct Dialog {
    std::string title;
    std::string text;
    std::vector<Choice> choices;
    /// Draws what is to be filled in. Returning true takes the first choice.
    std::function<bool()> form;
    double width = 460;  ///< In units.
};

/// A pile of dialogs, of which the top one shows.
class Dialogs {
public:
    void open(Dialog dialog) { pile_.push_back(std::make_shared<Dialog>(std::move(dialog))); }
    /// One that only tells something.
    void tell(std::string title, std::string text);
    [[nodiscard]] bool empty() const { return pile_.empty(); }
    [[nodiscard]] bool has(std::string_view title) const;
    void show();

private:
    void choose(const std::shared_ptr<Dialog>& dialog, const Choice& choice);

    std::vector<std::shared_ptr<Dialog>> pile_;
};

struct FileQuestion {
    std::string title;
    std::filesystem::path folder;
    std::vector<std::string> extensions;  ///< Those listed, with their dots; empty for all.
    bool to_write = false;  ///< The file need not exist, and gets the first extension.
    std::string name;
    std::function<void(const std::filesystem::path&)> chosen;
};

[[nodiscard]] Dialog file_chooser(FileQuestion question);

}  // namespace sw::editor_ui
