#include "level/svg/colors.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <string>

#include "core/text.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

constexpr std::string_view css_color_names =
    " aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc"
    " bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a"
    " burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00 chocolate=d2691e coral=ff7f50"
    " cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff darkblue=00008b"
    " darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400 darkgrey=a9a9a9"
    " darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00"
    " darkorchid=9932cc darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b"
    " darkslategray=2f4f4f darkslategrey=2f4f4f darkturquoise=00ced1 darkviolet=9400d3"
    " deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff"
    " firebrick=b22222 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc"
    " ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f"
    " grey=808080 honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0"
    " khaki=f0e68c lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd"
    " lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2"
    " lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1 lightsalmon=ffa07a"
    " lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899 lightslategrey=778899"
    " lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6"
    " magenta=ff00ff maroon=800000 mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3"
    " mediumpurple=9370db mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a"
    " mediumturquoise=48d1cc mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa"
    " mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080 oldlace=fdf5e6 olive=808000"
    " olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6 palegoldenrod=eee8aa"
    " palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093 papayawhip=ffefd5"
    " peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd powderblue=b0e0e6 purple=800080"
    " rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1 saddlebrown=8b4513"
    " salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0"
    " skyblue=87ceeb slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa"
    " springgreen=00ff7f steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347"
    " turquoise=40e0d0 violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00"
    " yellowgreen=9acd32 transparent=00000000";

std::optional<Color> hex_color(std::string_view digits) {
    std::uint32_t bits = 0;
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, bits, 16).ptr != end) return std::nullopt;
    const auto doubled = [&](int shift) {
        return static_cast<std::uint8_t>((bits >> shift & 15) * 17);
    };
    switch (digits.size()) {
        case 3: return Color{doubled(8), doubled(4), doubled(0), 255};
        case 4: return Color{doubled(12), doubled(8), doubled(4), doubled(0)};
        case 6: return Color::rgb(bits);
        case 8: return Color::rgb(bits >> 8, static_cast<std::uint8_t>(bits));
        default: return std::nullopt;
    }
}

std::optional<Color> named_color(std::string name) {
    static const auto digits_by_name = [] {
        std::map<std::string_view, std::string_view> table;
        for (std::string_view rest = css_color_names; !rest.empty();) {
            std::string_view entry = take_word(rest);
            const std::string_view key = take_until(entry, "=");
            table.emplace(key, entry);
        }
        return table;
    }();
    for (char& letter : name) letter |= 'a' - 'A';
    const auto found = digits_by_name.find(name);
    return found == digits_by_name.end() ? std::nullopt : hex_color(found->second);
}

Color hsl_color(double degrees, double saturation, double lightness, double alpha) {
    const double hue = (degrees / 360 - std::floor(degrees / 360)) * 12;
    const double reach = std::min(saturation, 1.0) * std::min(lightness, 1 - lightness);
    const auto channel = [&](double phase) {
        const double k = std::fmod(phase + hue, 12);
        return lightness - reach * std::clamp(std::min(k - 3, 9 - k), -1.0, 1.0);
    };
    return color_of_shares(channel(0), channel(8), channel(4), alpha);
}

std::optional<Color> function_color(bool is_hsl, std::string_view arguments) {
    std::array<double, 4> values{0, 0, 0, 1};
    std::size_t count = 0;
    for (arguments = trimmed(arguments); !arguments.empty() && count < 4; ++count) {
        const std::optional<double> number = take_angle(arguments);
        if (!number) return std::nullopt;
        double whole = is_hsl ? 100 : 255;
        if (count == 3 || (is_hsl && count == 0)) whole = 1;
        if (take_prefix(arguments, "%")) whole = 100;
        values[count] = *number / whole;
        take_while(arguments, [](char c) { return is_blank(c) || c == ',' || c == '/'; });
    }
    if (count < 3 || !arguments.empty()) return std::nullopt;
    return (is_hsl ? hsl_color : color_of_shares)(values[0], values[1], values[2], values[3]);
}

}  // namespace

std::optional<Color> parse_css_color(std::string_view text) {
    text = trimmed(text);
    if (take_prefix(text, "#")) return hex_color(take_word(text));  // An ICC colour may follow.
    const std::string_view name = take_while(text, is_letter);
    if (!take_prefix(text, "(")) return named_color(std::string(name));
    const bool is_hsl = same_letters(name, "hsl") || same_letters(name, "hsla");
    if (!is_hsl && !same_letters(name, "rgb") && !same_letters(name, "rgba")) return std::nullopt;
    return function_color(is_hsl, take_until(text, ")"));
}

Color color_of_shares(double red, double green, double blue, double alpha) {
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::clamp(floor_to_int(share * 255 + 0.5), 0, 255));
    };
    return {byte(red), byte(green), byte(blue), byte(alpha)};
}

}  // namespace sw::svg
