#include "editor_ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/text.hpp"
#include "editor_ui/gui.hpp"

namespace sw::editor_ui {
namespace {

/// Lays two fields side by side in the room of one.
template <class Edit>
bool edit_both(Edit&& edit) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = std::floor((ImGui::CalcItemWidth() - gap) / 2);
    bool changed = false;
    for (const int axis : {0, 1}) {
        if (axis == 1) ImGui::SameLine(0, gap);
        ImGui::PushID(axis);
        ImGui::SetNextItemWidth(width);
        changed = edit(axis) || changed;
        ImGui::PopID();
    }
    return changed;
}

bool edit_choice(const Field& field, void* object) {
    if (!ImGui::BeginCombo("##choice", field_text(field, object).c_str())) return false;
    bool changed = false;
    for (const std::string& choice : field.choices) {
        if (ImGui::Selectable(choice.c_str(), choice == field_text(field, object))) {
            changed = set_field(field, object, Text(choice));
        }
    }
    ImGui::EndCombo();
    return changed;
}

}  // namespace

void begin_pane(const char* name, Box area, Color ground, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(to_im(area.min));
    ImGui::SetNextWindowSize(to_im({std::max(area.size().x, 1.0), std::max(area.size().y, 1.0)}));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(ground));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
}

void write(std::string_view words, Color color) {
    if (words.empty()) words = "";
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void write_wrapped(std::string_view words, Color color) {
    ImGui::PushTextWrapPos(0);
    write(words, color);
    ImGui::PopTextWrapPos();
}

void write_bold(std::string_view words, Color color) {
    ImGui::PushFont(bold_font());
    write(words, color);
    ImGui::PopFont();
}

bool section(const std::string& title, bool open_at_first) {
    ImGui::PushStyleColor(ImGuiCol_Header, packed(Color::rgb(0x2b303b)));
    const bool open =
        ImGui::CollapsingHeader(title.c_str(), open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    return open;
}

void form_row(std::string_view label, Color color, float spare) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float room = std::min(std::floor(ImGui::GetContentRegionAvail().x * 0.42F), px(140));
    const float height = ImGui::GetFrameHeight();
    const std::string words(label);
    const ImVec4 clip{start.x, start.y, start.x + room - px(4), start.y + height};
    ImGui::GetWindowDrawList()->AddText(
        nullptr, 0, {start.x, start.y + ImGui::GetStyle().FramePadding.y},
        ImGui::GetColorU32(packed(color)), words.c_str(), nullptr, 0, &clip);
    ImGui::Dummy({room, height});
    if (ImGui::CalcTextSize(words.c_str()).x > room - px(4)) tool_tip(label);
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - spare, 1.0F));
}

void tool_tip(std::string_view title, std::string_view shortcut, std::string_view help) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown())
        return;
    ImGui::BeginTooltip();
    write(title);
    if (!shortcut.empty()) {
        ImGui::SameLine(0, px(14));
        write(shortcut, ink::accent);
    }
    if (!help.empty()) {
        ImGui::PushTextWrapPos(px(320));
        write(help, ink::faint);
        ImGui::PopTextWrapPos();
    }
    ImGui::EndTooltip();
}

bool icon_button(Icon icon, bool on, float side, Color color) {
    if (side == 0) side = ImGui::GetFrameHeight();
    ImGui::PushStyleColor(ImGuiCol_Button, packed(on ? ink::chosen : Color::transparent()));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(on ? ink::chosen : ink::hovered));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, std::floor((side - ImGui::GetFontSize()) / 2)});
    const bool pressed = ImGui::Button(glyph(icon).c_str(), {side, side});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    return pressed;
}

bool filled_button(const std::string& label, Color fill, float width) {
    const auto lighter = [](int value) {
        return static_cast<std::uint8_t>(value + (255 - value) / 8);
    };
    ImGui::PushStyleColor(ImGuiCol_Button, packed(fill));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          packed({lighter(fill.r), lighter(fill.g), lighter(fill.b)}));
    const bool pressed = ImGui::Button(label.c_str(), {width, 0});
    ImGui::PopStyleColor(2);
    return pressed;
}

bool search_field(std::string& words) {
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", (glyph(Icon::search) + " Search").c_str(), &words,
                             ImGuiInputTextFlags_AutoSelectAll);
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(static_cast<int>(Key::enter), false);
}

bool matches(std::string_view text, std::string_view words) {
    for (std::size_t at = 0; at + words.size() <= text.size(); ++at) {
        if (same_letters(text.substr(at, words.size()), words)) return true;
    }
    return false;
}

double step_for(double value) {
    float& step = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("step"), 1);
    if (!ImGui::IsAnyItemActive()) step = std::abs(value) < 5 ? 0.01F : 1;
    return step < 1 ? 0.01 : 1;
}

bool edit_number(double& value, double step, double least, double most) {
    double edited = value;
    if (!ImGui::DragScalar("##number", ImGuiDataType_Double, &edited, static_cast<float>(step),
                           nullptr, nullptr, "%.8g", ImGuiSliderFlags_NoRoundToFormat) ||
        !std::isfinite(edited)) {
        return false;
    }
    edited = std::clamp(std::round(edited * 1e5) / 1e5, least, most);
    return std::exchange(value, edited) != edited;
}

bool edit_whole(int& value, int least, int most) {
    return ImGui::DragInt("##whole", &value, 0.25F, least, most, "%d",
                          ImGuiSliderFlags_AlwaysClamp);
}

bool edit_pair(Vec2& value, double step, double least) {
    return edit_both(
        [&](int axis) { return edit_number(axis == 0 ? value.x : value.y, step, least); });
}

bool edit_size(Point& value, int least, int most) {
    return edit_both(
        [&](int axis) { return edit_whole(axis == 0 ? value.x : value.y, least, most); });
}

bool edit_color(Color& value) {
    // ImGui's own text has its alpha last, and files have it first.
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::SetNextItemWidth(std::max(ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - gap, 1.0F));
    std::string text = to_string(value);
    const bool typed =
        ImGui::InputText("##hex", &text, ImGuiInputTextFlags_AutoSelectAll) && parse_color(text);
    if (typed) value = *parse_color(text);
    ImGui::SameLine(0, gap);
    ImVec4 shares = ImGui::ColorConvertU32ToFloat4(packed(value));
    if (!ImGui::ColorEdit4("##color", &shares.x,
                           ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar |
                               ImGuiColorEditFlags_AlphaPreviewHalf |
                               ImGuiColorEditFlags_NoOptions)) {
        return typed;
    }
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
    };
    value = {byte(shares.x), byte(shares.y), byte(shares.z), byte(shares.w)};
    return true;
}

bool edit_text(std::string& value, const char* hint) {
    return ImGui::InputTextWithHint("##text", hint, &value, ImGuiInputTextFlags_AutoSelectAll);
}

bool edit_flag(bool& value) {
    return ImGui::Checkbox("##flag", &value);
}

bool edit_field(const Field& field, void* object) {
    if (!field.choices.empty()) return edit_choice(field, object);
    FieldValue value = get_field(field, object);
    bool changed = false;
    if (auto* flag = std::get_if<bool>(&value)) {
        changed = edit_flag(*flag);
    } else if (auto* whole = std::get_if<std::int64_t>(&value)) {
        changed = ImGui::DragScalar("##whole", ImGuiDataType_S64, whole, 0.25F);
    } else if (auto* number = std::get_if<double>(&value)) {
        changed = edit_number(*number, step_for(*number));
    } else if (auto* pair = std::get_if<Vec2>(&value)) {
        changed = edit_pair(*pair, *pair == Vec2{} ? 1 : step_for(length(*pair)));
    } else if (auto* color = std::get_if<Color>(&value)) {
        changed = edit_color(*color);
    } else if (field.type == FieldType::text || field.type == FieldType::asset) {
        std::string text = field_text(field, object);
        return edit_text(text) && parse_field(field, object, text);
    } else {
        ImGui::AlignTextToFramePadding();
        write(field_text(field, object), ink::faint);
    }
    return changed && set_field(field, object, value);
}

void put_picture(ImDrawList& list, Pictures& pictures, Picture picture, const Transform& placed,
                 Color tint) {
    const AtlasPlace& place = pictures.atlas().placement(picture);
    if (place.texels.empty() || place.page < 0) return;
    const Vec2 size = to_vec(place.texels.size());
    const std::array<Vec2, 4> corners{{{}, {size.x, 0}, size, {0, size.y}}};
    const auto at = [&](int corner) {
        return to_im(placed(corners[corner] + to_vec(place.offset)));
    };
    const auto texel = [&](int corner) {
        return to_im(corners[corner] + to_vec(place.texels.corner()));
    };
    list.AddImageQuad(texture_of_page(place.page, length(placed.x_axis) < 0.99), at(0), at(1),
                      at(2), at(3), texel(0), texel(1), texel(2), texel(3), packed(tint));
}

void fit_picture(ImDrawList& list, Pictures& pictures, Picture picture, Box box) {
    const Vec2 size = pictures.size(picture);
    if (size.x <= 0 || size.y <= 0) return;
    double scale = std::min(box.size().x / size.x, box.size().y / size.y);
    if (scale > 1) scale = std::floor(scale);
    const Vec2 corner = to_vec(floor_to_point(box.center() - size * scale / 2));
    put_picture(list, pictures, picture, {{scale, 0}, {0, scale}, corner});
}

Box last_item_box() {
    return {from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectMax())};
}

}  // namespace sw::editor_ui
