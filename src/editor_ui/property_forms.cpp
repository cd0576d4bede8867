// The properties of objects, layers and the level, each with the field that suits its type.
#include <algorithm>
#include <array>
#include <system_error>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

using Owners = std::vector<editor::Owner>;

/// A link or a file is chosen outside the form, and so is a step of its own.
void set_now(Desk& desk, const Owners& owners, const Property& property) {
    end_form_step(desk);
    set_on_all(desk, owners, property);
    end_form_step(desk);
}

bool edit_plain_value(Property& property) {
    switch (property.type) {
        case PropertyType::boolean: {
            bool flag = property.boolean().value_or(false);
            if (!edit_flag(flag)) return false;
            property.text = flag ? "true" : "false";
            return true;
        }
        case PropertyType::integer:
        case PropertyType::number: {
            double number = property.number().value_or(0);
            const bool whole = property.type == PropertyType::integer;
            if (!edit_number(number, whole ? 1 : step_for(number))) return false;
            property.text = whole ? fmt::format("{:.0f}", number) : fmt::format("{}", number);
            return true;
        }
        case PropertyType::color: {
            Color color = property.color().value_or(Color{});
            if (!edit_color(color)) return false;
            property.text = to_string(color);
            return true;
        }
        default: return edit_text(property.text);
    }
}

bool has_members(const Property& property) {
    return property.type == PropertyType::members || property.type == PropertyType::list;
}

bool edit_members(Property& property) {
    bool changed = false;
    ImGui::Indent();
    for (std::size_t at = 0; at < property.members.size(); ++at) {
        Property& member = property.members[at];
        ImGui::PushID(static_cast<int>(at));
        form_row(member.name.empty() ? std::to_string(at) : member.name);
        if (has_members(member)) ImGui::NewLine();
        if (has_members(member) ? edit_members(member) : edit_plain_value(member)) {
            member.inherited = false;
            member.file.clear();
            changed = true;
        }
        ImGui::PopID();
    }
    ImGui::Unindent();
    return changed;
}

void show_property(Desk& desk, std::span<const editor::Owner> owners, Property property) {
    const bool is_own = !property.inherited;
    ImGui::PushID(property.name.c_str());
    form_row(property.name, is_own ? ink::accent : ink::faint, ImGui::GetFrameHeight());
    if (property.type == PropertyType::object) {
        edit_object_link(desk, owners, property);
    } else if (property.type == PropertyType::file) {
        edit_file_link(desk, owners, property);
    } else if (has_members(property)) {
        ImGui::Dummy({ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
    } else if (edit_plain_value(property)) {
        set_on_all(desk, owners, property);
    }
    if (is_own) removal_button(desk, owners, property.name, "Remove this property");
    if (has_members(property) && edit_members(property)) set_on_all(desk, owners, property);
    ImGui::PopID();
}

void show_new_property(Desk& desk, std::span<const editor::Owner> owners) {
    constexpr std::array first_values{"", "0", "0", "true", "#ffffff", "", "0"};
    Property& next = desk.habits.new_property;
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::SetNextItemWidth(-px(92) - ImGui::GetFrameHeight() - 2 * gap);
    edit_text(next.name, "New property");
    const bool entered =
        ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(static_cast<int>(Key::enter));
    ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth(px(92));
    int type = static_cast<int>(next.type);
    ImGui::Combo("##type", &type, "text\0whole\0number\0flag\0colour\0file\0object\0");
    next.type = static_cast<PropertyType>(type);
    ImGui::SameLine(0, gap);
    const std::string name(trimmed(next.name));
    if (!(icon_button(Icon::add) || entered) || name.empty()) return;
    if (find_property(editor::properties_of(desk.document(), owners[0]), name) != nullptr) {
        return say(desk, fmt::format("There is a property \"{}\" already", name), ink::caution);
    }
    set_now(desk, {owners.begin(), owners.end()}, {name, next.type, first_values[type]});
    next.name.clear();
}

}  // namespace

void set_on_all(Desk& desk, std::span<const editor::Owner> owners, const Property& property) {
    touch(desk, "Change " + property.name);
    for (const editor::Owner owner : owners) editor::set_property(desk.document(), owner, property);
}

void removal_button(Desk& desk, std::span<const editor::Owner> owners, std::string_view name,
                    const char* tip) {
    ImGui::SameLine(0, 0);
    if (icon_button(Icon::revert, false, 0, ink::faint)) {
        touch(desk, fmt::format("Remove {}", name));
        for (const editor::Owner owner : owners)
            editor::remove_property(desk.document(), owner, name);
    }
    tool_tip(tip);
}

void edit_object_link(Desk& desk, std::span<const editor::Owner> owners, const Property& link) {
    const ObjectId id = floor_to_int(link.number().value_or(0));
    const Object* target = desk.document().find_object(id);
    const std::string label = target != nullptr
                                  ? fmt::format("{} ({})", label_of(*target), id)
                                  : glyph(Icon::picker) + (id == 0 ? " Pick" : " Missing");
    if (filled_button(label + "###link", ink::raised, ImGui::CalcItemWidth())) {
        desk.on_pick = [&desk, all = Owners(owners.begin(), owners.end()),
                        name = link.name](ObjectId picked) {
            set_now(desk, all, {name, PropertyType::object, std::to_string(picked)});
        };
    }
    tool_tip("Click here, and then on an object in the level");
}

void edit_file_link(Desk& desk, std::span<const editor::Owner> owners, Property link,
                    const std::string& hint) {
    link.type = PropertyType::file;
    link.file.clear();
    ImGui::SetNextItemWidth(std::max(ImGui::CalcItemWidth() - ImGui::GetFrameHeight(), 1.0F));
    // Half a name would be looked for, and missed, at each letter.
    if (edit_text(link.text, hint.c_str())) {
        desk.typed_link = link.text;
        std::error_code ignored;
        if (is_regular_file(follow_link(desk.level().file, link.text), ignored))
            set_on_all(desk, owners, link);
    }
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        link.text = desk.typed_link;
        set_on_all(desk, owners, link);
    }
    ImGui::SameLine(0, 0);
    if (!icon_button(Icon::folder)) return;
    const std::filesystem::path level = absolute(desk.level().file).lexically_normal();
    const auto chosen = [&desk, level, link, all = Owners(owners.begin(), owners.end())](
                            const std::filesystem::path& file) {
        std::string text = to_utf8(file.lexically_proximate(level.parent_path()));
        std::replace(text.begin(), text.end(), '\\', '/');
        set_now(desk, all, {link.name, PropertyType::file, text});
    };
    desk.dialogs.open(file_chooser(
        {.title = "Choose the file for " + link.name,
         .folder = (link.text.empty() ? level : follow_link(level, link.text)).parent_path(),
         .chosen = chosen}));
}

void inspect_properties(Desk& desk, std::span<const editor::Owner> owners,
                        std::span<const std::string> shown) {
    if (!section("Properties")) return;
    // A copy, since a change replaces them.
    for (const Property& property : Properties(editor::properties_of(desk.document(), owners[0]))) {
        if (std::find(shown.begin(), shown.end(), property.name) == shown.end()) {
            show_property(desk, owners, property);
        }
    }
    show_new_property(desk, owners);
}

}  // namespace sw::editor_ui
