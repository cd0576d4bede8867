#include <algorithm>
#include <system_error>
#include <tuple>
#include <utility>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "editor_ui/dialogs.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

class FileChooser {
public:
    explicit FileChooser(FileQuestion question) : asked_(std::move(question)) {
        enter(asked_.folder);
    }

    /// Returns whether a file was chosen by a double click.
    bool show();
    /// Where the typed name leads, which may be a folder.
    [[nodiscard]] std::filesystem::path target() const;
    [[nodiscard]] bool is_ready() const;
    void finish() const { asked_.chosen(target()); }

private:
    struct Entry {
        bool is_file = false;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    [[nodiscard]] bool is_wanted(const std::filesystem::path& file) const;
    bool show_entries();

    FileQuestion asked_;
    std::vector<Entry> entries_;
    std::string trouble_;
    bool takes_keys_ = true;
};

bool FileChooser::is_wanted(const std::filesystem::path& file) const {
    const std::string extension = to_utf8(file.extension());
    return asked_.extensions.empty() ||
           std::any_of(asked_.extensions.begin(), asked_.extensions.end(),
                       [&](const std::string& wanted) { return same_letters(wanted, extension); });
}

void FileChooser::enter(const std::filesystem::path& folder) {
    std::error_code error;
    asked_.folder = (absolute(folder.empty() ? "." : folder, error) / "").lexically_normal();
    entries_.clear();
    for (std::filesystem::directory_iterator at(asked_.folder, error), end; !error && at != end;
         at.increment(error)) {
        std::error_code ignored;  // What cannot be examined is listed as a file.
        Entry entry{!at->is_directory(ignored), to_utf8(at->path().filename())};
        if (entry.name.starts_with('.') || (entry.is_file && !is_wanted(at->path()))) continue;
        entries_.push_back(std::move(entry));
    }
    trouble_ = error ? "This folder cannot be read: " + error.message() : "";
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return std::tie(a.is_file, a.name) < std::tie(b.is_file, b.name);
    });
    takes_keys_ = true;
}

std::filesystem::path FileChooser::target() const {
    std::filesystem::path file = (asked_.folder / to_path(trimmed(asked_.name))).lexically_normal();
    std::error_code ignored;
    if (asked_.to_write && !is_wanted(file) && !is_directory(file, ignored)) {
        file += asked_.extensions.front();
    }
    return file;
}

bool FileChooser::is_ready() const {
    std::error_code ignored;
    const std::filesystem::path file = target();
    return is_regular_file(file, ignored) ||
           (asked_.to_write && !exists(file, ignored) && is_directory(file.parent_path(), ignored));
}

bool FileChooser::show_entries() {
    const Entry* opened = nullptr;
    for (const Entry& entry : entries_) {
        ImGui::PushID(entry.name.c_str());
        const std::string label =
            glyph(entry.is_file ? Icon::file : Icon::folder) + "  " + entry.name;
        if (ImGui::Selectable(
                "##entry", entry.name == asked_.name,
                ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
            if (entry.is_file) asked_.name = entry.name;
            if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) opened = &entry;
        }
        ImGui::SameLine(0, 0);
        write(label, entry.is_file ? ink::text : ink::accent);
        ImGui::PopID();
    }
    if (entries_.empty()) write_wrapped(trouble_.empty() ? "No such files are here." : trouble_);
    if (opened == nullptr || opened->is_file) return opened != nullptr;
    enter(asked_.folder / to_path(opened->name));
    return false;
}

bool FileChooser::show() {
    if (icon_button(Icon::up)) enter(asked_.folder / "..");
    tool_tip("The folder above");
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    write_wrapped(to_utf8(asked_.folder));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ink::well));
    ImGui::BeginChild("entries", {0, std::min(px(300), ImGui::GetIO().DisplaySize.y / 2)}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
    const bool chosen = show_entries();
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (std::exchange(takes_keys_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    edit_text(asked_.name, "A name or a path");
    if (ImGui::IsKeyPressed(static_cast<int>(Key::enter), false)) {
        std::error_code ignored;
        takes_keys_ = true;
        if (is_directory(target(), ignored)) {
            enter(target());
            asked_.name.clear();
        }
    }
    return chosen;
}

}  // namespace

Dialog file_chooser(FileQuestion question) {
    Dialog dialog{.title = question.title, .width = 540};
    const char* verb = question.to_write ? "Save" : "Choose";
    const auto chooser = std::make_shared<FileChooser>(std::move(question));
    dialog.form = [chooser] { return chooser->show(); };
    dialog.choices = {{verb, Key::enter, [chooser] { chooser->finish(); },
                       [chooser] { return chooser->is_ready(); }},
                      {"Cancel", Key::escape}};
    return dialog;
}

}  // namespace sw::editor_ui
