#include "editor_ui/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <imgui.h>
#include <imgui_freetype.h>

#include "editor_ui/icons.hpp"

namespace sw::embedded {
std::span<const unsigned char> default_font();
}

namespace sw::editor_ui {
namespace {

constexpr float font_units = 15;
constexpr float icon_units = 18;

void set_colors(ImGuiStyle& style) {
    const auto set = [&](Color color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) {
            style.Colors[use] = ImGui::ColorConvertU32ToFloat4(packed(color));
        }
    };
    set(ink::text, {ImGuiCol_Text});
    set(ink::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(ink::panel, {ImGuiCol_WindowBg});
    set(Color::rgb(0x292e39), {ImGuiCol_PopupBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(ink::bar, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(ink::well, {ImGuiCol_FrameBg});
    set(ink::raised, {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TabActive,
                      ImGuiCol_TableBorderLight, ImGuiCol_TableHeaderBg});
    set(ink::hovered, {ImGuiCol_Border, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                       ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    set(ink::chosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
                      ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(ink::accent, {ImGuiCol_CheckMark, ImGuiCol_DragDropTarget, ImGuiCol_NavHighlight});
    set(Color::transparent(), {ImGuiCol_ScrollbarBg, ImGuiCol_Tab, ImGuiCol_ResizeGrip});
    set(Color::rgb(0x05060a, 150), {ImGuiCol_ModalWindowDimBg});
}

void set_spacing(ImGuiStyle& style) {
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {5, 4};
    style.CellPadding = {3, 2};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 11;
    style.WindowMinSize = {4, 4};
    style.WindowBorderSize = 0;
    style.FrameRounding = style.TabRounding = style.ChildRounding = 4;
    style.GrabRounding = 3;
    style.PopupRounding = 6;
    style.DisabledAlpha = 0.35F;
}

ImFont* add_letters(ImFontAtlas& atlas, float scale, unsigned flags) {
    // Latin, Greek and Cyrillic, and the common punctuation and arrows.
    static constexpr std::array<ImWchar, 9> ranges{0x20,   0x17f,  0x370,  0x45f, 0x2010,
                                                   0x203a, 0x2190, 0x2193, 0};
    const std::span<const unsigned char> file = embedded::default_font();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting | flags;
    // It copies the bytes, and changes none.
    return atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()),
                                      static_cast<int>(file.size()), std::round(font_units * scale),
                                      &config, ranges.data());
}

void build_fonts(ImFontAtlas& atlas, float scale) {
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.Flags = ImFontAtlasFlags_NoMouseCursors;
    ImFont* plain = add_letters(atlas, scale, 0);
    add_letters(atlas, scale, ImGuiFreeTypeBuilderFlags_Bold);

    const int side = static_cast<int>(std::round(icon_units * scale));
    const ImVec2 offset{0, std::ceil((font_units - icon_units) * scale / 2)};
    std::array<int, static_cast<std::size_t>(Icon::count)> places{};
    for (std::size_t icon = 0; icon < places.size(); ++icon) {
        places[icon] = atlas.AddCustomRectFontGlyph(plain, code_of(static_cast<Icon>(icon)), side,
                                                    side, static_cast<float>(side), offset);
    }
    unsigned char* alphas = nullptr;
    Point size;
    atlas.GetTexDataAsAlpha8(&alphas, &size.x, &size.y);
    for (std::size_t icon = 0; icon < places.size(); ++icon) {
        const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(places[icon]);
        const std::vector<std::uint8_t> drawn = draw_icon(static_cast<Icon>(icon), side);
        for (int row = 0; row < side; ++row) {
            std::copy_n(&drawn[row * side], side, &alphas[(place.Y + row) * size.x + place.X]);
        }
    }
}

}  // namespace

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    set_colors(style);
    set_spacing(style);
    style.ScaleAllSizes(scale);
    build_fonts(*ImGui::GetIO().Fonts, scale);
}

float px(double units) {
    return std::round(static_cast<float>(units) * ImGui::GetIO().Fonts->Fonts[0]->FontSize /
                      font_units);
}

ImFont* bold_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

}  // namespace sw::editor_ui
