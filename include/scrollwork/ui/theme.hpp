// How HUDs and menus look. docs/hud-and-menus.md shows it as the [theme] of a game.toml.
#pragma once

#include <filesystem>
#include <memory>

#include "scrollwork/gfx/renderer.hpp"

namespace sw {

/// Logical pixels per em. Default sizes of widgets follow from these, and never from a font.
struct TextSizes {
    double normal = 0;   ///< 0 for a thirtieth of the screen's height, and at least 8.
    double small = 0;    ///< 0 for four fifths of `normal`.
    double heading = 0;  ///< 0 for twice `normal`.

    friend constexpr bool operator==(TextSizes, TextSizes) = default;
};

/// A picture whose corners keep their size while its edges and middle stretch.
struct NineSlice {
    std::filesystem::path image;  ///< Empty for a rounded box in the theme's colours.
    int corner = 0;               ///< Texels; 0 for a third of the shorter side.
};

struct ThemeColors {
    Color text = Color::rgb(0xeef1fa);
    Color faint = Color::rgb(0x98a2c0);   ///< Small text, and what is disabled.
    Color accent = Color::rgb(0xffc857);  ///< Headings, the focus, and what fills bars.
    Color focus_text = Color::rgb(0x1c1a24);
    Color shadow = Color::rgb(0x080a12, 170);  ///< Under labels.
    Color panel = Color::rgb(0x1b2033, 240);
    Color button = Color::rgb(0x323b5a);
    Color track = Color::rgb(0x0c0f1a, 220);  ///< The empty part of a bar, and behind a map.
    Color veil = Color::rgb(0x0a0c16, 150);   ///< Over the level, behind a menu.
};

/// Plain data, which needs no renderer. Every file is optional.
struct Theme {
    std::filesystem::path folder;        ///< What the files of image widgets are relative to.
    std::filesystem::path font;          ///< TrueType, OpenType or BMFont.
    std::filesystem::path heading_font;  ///< By default `font`.
    TextSizes sizes;
    ThemeColors colors;
    NineSlice panel;
    NineSlice button;
    NineSlice focus;             ///< In place of `button`, for the one that is focused or selected.
    NineSlice bar;               ///< The track of bars and sliders.
    NineSlice bar_fill;          ///< Tinted by the bar's colour, so paint it white and grey.
    std::filesystem::path logo;  ///< In place of the game's title on the title screen.
    double art_scale = 1;        ///< Logical pixels for each texel of all those pictures.
};

/// A theme made ready to draw with. It must not outlive the renderer.
class Skin {
public:
    /// Throws if one of the theme's files cannot be read.
    Skin(Renderer& renderer, const Theme& theme, const Display& display);
    Skin(const Skin&) = delete;
    Skin& operator=(const Skin&) = delete;
    ~Skin();

    /// Internal.
    struct Art;
    [[nodiscard]] Art& art() { return *art_; }

private:
    std::unique_ptr<Art> art_;
};

}  // namespace sw
