#include "app/theme_settings.hpp"

#include <array>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

namespace sw {
namespace {

std::filesystem::path read_theme_file(const Setting& link) {
    std::filesystem::path file = follow_link(*link.file, link.text());
    std::error_code error;
    if (std::filesystem::is_regular_file(file, error)) return file;
    throw link.error(fmt::format(R"({} names "{}", which is not a file; paths start from here)",
                                 link.key, link.text()));
}

NineSlice read_nine_slice(const Setting& value) {
    if (value.value->type != PropertyType::members) return {read_theme_file(value)};
    value.allow_only(std::array<std::string_view, 2>{"image", "corner"});
    const std::optional<Setting> image = value.find("image");
    if (!image) throw value.error(fmt::format(R"({} needs image = "FILE")", value.key));
    const std::optional<Setting> corner = value.find("corner");
    return {read_theme_file(*image), corner ? corner->whole(1, 4096) : 0};
}

ThemeColors read_theme_colors(const Setting& table) {
    constexpr std::array<std::string_view, 9> names{
        "text", "faint", "accent", "focus_text", "shadow", "panel", "button", "track", "veil"};
    table.allow_only(names);
    ThemeColors all;
    const std::array colors{&all.text,  &all.faint,  &all.accent, &all.focus_text, &all.shadow,
                            &all.panel, &all.button, &all.track,  &all.veil};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::optional<Setting> value = table.find(names[i]);
        if (!value) continue;
        const std::optional<Color> color = parse_color(value->text());
        if (!color) throw value->mismatch(R"(a colour such as "#ffc857" or "#80ffc857")");
        *colors[i] = *color;
    }
    return all;
}

}  // namespace

Theme read_theme(const Setting& table) {
    table.allow_only(std::array<std::string_view, 13>{
        "font", "heading_font", "text_size", "small_size", "heading_size", "panel", "button",
        "focus", "bar", "bar_fill", "logo", "art_scale", "colors"});
    Theme theme;
    const auto take = [&](std::string_view key, auto& member, auto read) {
        if (const std::optional<Setting> value = table.find(key)) member = read(*value);
    };
    const auto read_size = [](const Setting& value) { return value.number(1, 512); };
    take("font", theme.font, read_theme_file);
    take("heading_font", theme.heading_font, read_theme_file);
    take("text_size", theme.sizes.normal, read_size);
    take("small_size", theme.sizes.small, read_size);
    take("heading_size", theme.sizes.heading, read_size);
    take("panel", theme.panel, read_nine_slice);
    take("button", theme.button, read_nine_slice);
    take("focus", theme.focus, read_nine_slice);
    take("bar", theme.bar, read_nine_slice);
    take("bar_fill", theme.bar_fill, read_nine_slice);
    take("logo", theme.logo, read_theme_file);
    take("art_scale", theme.art_scale, [](const Setting& value) { return value.number(0.05, 32); });
    take("colors", theme.colors, read_theme_colors);
    return theme;
}

}  // namespace sw
