#include "scrollwork/app/particle_file.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "app/setting.hpp"
#include "app/toml.hpp"
#include "core/text.hpp"

namespace sw {
namespace {

constexpr int most_particles = 1 << 20;
constexpr double most_pixels = 1e6;
constexpr double most_degrees = 1e5;
constexpr double most_seconds = 3600;

ParticleKind::Range range_of(const Setting& setting, double low, double high) {
    const std::vector<Setting> ends = setting.items();
    if (ends.empty() || ends.size() > 2) throw setting.mismatch("a number, or [low, high]");
    const double first = ends.front().number(low, high);
    const double last = ends.back().number(low, high);
    return {std::min(first, last), std::max(first, last)};
}

Vec2 pair_in(const Setting& setting, double low, std::string_view wanted) {
    const std::vector<Setting> both = setting.items();
    if (both.size() != 2) throw setting.mismatch(wanted);
    return {both[0].number(low, most_pixels), both[1].number(low, most_pixels)};
}

template <class Read>
auto steps_of(const Setting& setting, const Read& read) {
    const std::vector<Setting> items = setting.items();
    if (items.empty() || items.size() > 16) throw setting.mismatch("from 1 to 16 steps");
    std::vector<decltype(read(setting))> steps;
    steps.reserve(items.size());
    for (const Setting& item : items) steps.push_back(read(item));
    return steps;
}

Color step_color(const Setting& setting) {
    if (const std::optional<Color> color = parse_color(setting.text())) return *color;
    throw setting.mismatch(R"(a colour, such as "#ff8000" or, with alpha first, "#80ff8000")");
}

/// `names` are those of the values 0, 1, 2...
template <class Enum>
Enum one_of(const Setting& setting, std::initializer_list<std::string_view> names) {
    int number = 0;
    for (const std::string_view name : names) {
        if (same_letters(name, setting.text())) return static_cast<Enum>(number);
        ++number;
    }
    throw setting.mismatch(fmt::format(R"(one of "{}")", fmt::join(names, R"(", ")")));
}

std::filesystem::path linked_file(const Setting& setting) {
    std::filesystem::path file = follow_link(*setting.file, setting.text());
    std::error_code error;
    if (std::filesystem::is_regular_file(file, error)) return file;
    throw setting.error(
        fmt::format("{} leads to {}, which is not a file; paths start at this "
                    "file's folder",
                    setting.key, to_utf8(file)));
}

void read_area(ParticleKind& kind, const Setting& setting) {
    kind.fills_view = setting.value->text == "view";
    if (!kind.fills_view) kind.area = pair_in(setting, 0, R"([width, height] or "view")");
}

void read_gravity(ParticleKind& kind, const Setting& setting) {
    kind.gravity = setting.value->type == PropertyType::list
                       ? pair_in(setting, -most_pixels, "a number, or [x, y]")
                       : Vec2{0, setting.number(-most_pixels, most_pixels)};
}

struct ParticleKey {
    std::string_view name;
    void (*read)(ParticleKind&, const Setting&);
};

// clang-format off
constexpr auto particle_keys = std::to_array<ParticleKey>({
    {"shape", [](auto& k, auto& s) {
        k.shape = one_of<ParticleKind::Shape>(s, {"square", "disc", "ring", "glow"}); }},
    {"image", [](auto& k, auto& s) { k.image = linked_file(s); }},
    {"frame_size", [](auto& k, auto& s) {
        k.frame_size = floor_to_point(pair_in(s, 1, "[width, height]")); }},
    {"clip", [](auto& k, auto& s) { k.clip = s.text(); }},
    {"play", [](auto& k, auto& s) {
        k.play = one_of<ParticleKind::Play>(s, {"life", "clip", "random"}); }},
    {"count", [](auto& k, auto& s) { k.count = range_of(s, 0, most_particles); }},
    {"rate", [](auto& k, auto& s) { k.rate = s.number(0, most_particles); }},
    {"with", [](auto& k, auto& s) {
        for (const Setting& name : s.items()) k.with.push_back(name.text()); }},
    {"delay", [](auto& k, auto& s) { k.delay = range_of(s, 0, most_seconds); }},
    {"life", [](auto& k, auto& s) { k.life = range_of(s, 0.02, most_seconds); }},
    {"area", read_area},
    {"radius", [](auto& k, auto& s) { k.radius = range_of(s, -most_pixels, most_pixels); }},
    {"speed", [](auto& k, auto& s) { k.speed = range_of(s, -most_pixels, most_pixels); }},
    {"direction", [](auto& k, auto& s) { k.direction = s.number(-360, 360); }},
    {"spread", [](auto& k, auto& s) { k.spread = s.number(0, 360); }},
    {"inherit", [](auto& k, auto& s) { k.inherit = s.number(-10, 10); }},
    {"gravity", read_gravity},
    {"drag", [](auto& k, auto& s) { k.drag = s.number(0, 1000); }},
    {"size", [](auto& k, auto& s) { k.size = range_of(s, 0, most_pixels); }},
    {"scale", [](auto& k, auto& s) {
        k.scale = steps_of(s, [](const Setting& step) { return step.number(0, 1000); }); }},
    {"color", [](auto& k, auto& s) { k.color = steps_of(s, step_color); }},
    {"opacity", [](auto& k, auto& s) {
        k.opacity = steps_of(s, [](const Setting& step) { return step.number(0, 1); }); }},
    {"rotation", [](auto& k, auto& s) { k.rotation = range_of(s, -360, 360); }},
    {"spin", [](auto& k, auto& s) { k.spin = range_of(s, -most_degrees, most_degrees); }},
    {"align", [](auto& k, auto& s) { k.align = s.flag(); }},
    {"stretch", [](auto& k, auto& s) { k.stretch = s.number(0, 10); }},
    {"blend", [](auto& k, auto& s) {
        k.blend = one_of<BlendMode>(s, {"normal", "add", "multiply", "screen"}); }},
    {"layer", [](auto& k, auto& s) { k.layer = s.text(); }},
    {"font", [](auto& k, auto& s) { k.font = linked_file(s); }},
});
// clang-format on

void read_kind(ParticleKind& kind, const Setting& table) {
    std::array<std::string_view, particle_keys.size()> names;
    std::transform(particle_keys.begin(), particle_keys.end(), names.begin(),
                   [](const ParticleKey& key) { return key.name; });
    table.allow_only(names);
    kind.line = table.value->line;
    for (const ParticleKey& key : particle_keys) {
        if (const std::optional<Setting> setting = table.find(key.name)) key.read(kind, *setting);
    }
    for (const std::string_view name : {"frame_size", "clip"}) {
        const std::optional<Setting> setting = table.find(name);
        if (setting && kind.image.empty()) throw setting->error(setting->key + " needs an image");
    }
}

void require_companions(const Setting& table, const std::vector<ParticleKind>& kinds) {
    const std::optional<Setting> with = table.find("with");
    if (!with) return;
    std::vector<std::string_view> names;
    names.reserve(kinds.size());
    for (const ParticleKind& kind : kinds) names.push_back(kind.name);
    for (const Setting& item : with->items()) {
        if (std::find(names.begin(), names.end(), item.text()) != names.end()) continue;
        throw item.error(fmt::format(R"({} names "{}", but there is no such table{})", with->key,
                                     item.text(), suggestion(item.text(), names)));
    }
}

}  // namespace

ParticleSettings load_particles(const std::filesystem::path& file) {
    const Property document{.type = PropertyType::members, .members = read_toml(file)};
    const Setting top{&document, &file};
    if (const std::optional<Setting> version = top.find("version")) {
        if (const int number = version->whole(1, 1 << 30); number > particles_version) {
            throw version->error(
                fmt::format("this is version {}, and this engine reads up to {}; "
                            "update the engine",
                            number, particles_version));
        }
    }
    ParticleSettings settings{.file = file};
    std::vector<Setting> tables;
    for (const Setting& member : top.members()) {
        if (member.key == "room") {
            settings.room = member.whole(1, most_particles);
        } else if (member.value->type == PropertyType::members) {
            tables.push_back(member);
        } else if (member.value->type == PropertyType::list && !member.value->members.empty() &&
                   member.value->members.front().type == PropertyType::members) {
            throw member.error(fmt::format("write [{}], with single brackets", member.key));
        } else if (member.key != "version") {
            throw member.error(fmt::format(R"("{}" belongs in a kind's table, such as [sparks]; )"
                                           "the top of the file has only version and room",
                                           member.key));
        }
    }
    std::vector<ParticleKind>& kinds = settings.kinds;
    for (const Setting& table : tables) {
        auto kind = std::find_if(kinds.begin(), kinds.end(),
                                 [&](const ParticleKind& old) { return old.name == table.key; });
        if (kind == kinds.end()) kind = kinds.insert(kind, {.name = table.key});
        read_kind(*kind, table);
    }
    for (const Setting& table : tables) require_companions(table, kinds);
    return settings;
}

}  // namespace sw
