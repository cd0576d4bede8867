// An object's components, made from their fields. What differs from the prefab is a property.
#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/format.h>

#include "scrollwork/kit/moving_platform.hpp"

#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"
#include "stage/cast.hpp"
#include "stage/filler.hpp"

namespace sw::editor_ui {
namespace {

struct ShownPart {
    const Layout* layout = nullptr;
    std::vector<std::byte> value;
    bool built_in = false;
};

/// The game's own components first, filled as a stage would fill them.
std::vector<ShownPart> parts_for(const Rules& rules, const Prefab& prefab,
                                 const Properties& properties) {
    const auto layout = [&](ComponentId id) {
        return &rules.components()[static_cast<std::size_t>(id)].layout;
    };
    std::vector<ShownPart> parts;
    ShownPart look{layout(id_of(BuiltIn::look)), layout(id_of(BuiltIn::look))->defaults, true};
    for (const Prefab::Part& part : prefab.parts) {
        if (part.id == id_of(BuiltIn::look)) look.value = part.value;
        if (part.id > id_of(BuiltIn::name)) parts.push_back({layout(part.id), part.value});
    }
    parts.push_back(std::move(look));
    std::vector<FillTarget> targets;
    targets.reserve(parts.size());
    for (ShownPart& part : parts)
        targets.push_back({part.layout, part.value.data(), part.built_in});
    Filler{.owner = [] { return std::string(); }, .allowed = [](const Property&) { return true; }}
        .fill(targets, properties);
    return parts;
}

/// The name that its property has, or else the shortest that reaches this field alone.
std::string property_name(std::span<const ShownPart> parts, const ShownPart& part,
                          const Field& field, const Properties& properties) {
    std::string qualified = part.layout->name + '.' + field.name;
    if (find_property(properties, qualified) != nullptr) return qualified;
    const bool is_shared = std::any_of(parts.begin(), parts.end(), [&](const ShownPart& other) {
        return &other != &part && !other.built_in && other.layout->find(field.name) != nullptr;
    });
    const bool is_stated = find_property(properties, field.name) != nullptr && !part.built_in;
    return is_shared && !is_stated ? qualified : field.name;
}

/// The engine's components that only join others up start folded.
bool is_seldom_set(const Layout& layout) {
    constexpr std::array<std::string_view, 7> names{"look",    "pilot",    "steering", "gait",
                                                    "visitor", "top_down", "skinned"};
    return std::find(names.begin(), names.end(), layout.name) != names.end();
}

PropertyType property_type(const Field& field) {
    if (!field.choices.empty()) return PropertyType::string;
    switch (field.type) {
        case FieldType::boolean: return PropertyType::boolean;
        case FieldType::float32:
        case FieldType::float64: return PropertyType::number;
        case FieldType::color: return PropertyType::color;
        case FieldType::asset: return PropertyType::file;
        case FieldType::entity:
        case FieldType::polyline: return PropertyType::object;
        case FieldType::vec2:
        case FieldType::text: return PropertyType::string;
        default: return PropertyType::integer;
    }
}

void show_field(Desk& desk, std::span<const editor::Owner> owners, ShownPart& part,
                const Field& field, const std::string& name, const Property* stated) {
    const bool is_own = stated != nullptr && !stated->inherited;
    ImGui::PushID(field.name.c_str());
    form_row(field.name, is_own ? ink::accent : ink::faint, is_own ? ImGui::GetFrameHeight() : 0);
    Property property = stated != nullptr ? *stated : Property{name, property_type(field)};
    if (property.type == PropertyType::object) {
        edit_object_link(desk, owners, property);
    } else if (field.type == FieldType::asset) {
        edit_file_link(desk, owners, property,
                       stated != nullptr ? "" : field_text(field, part.value.data()));
    } else if (field.type == FieldType::entity || field.type == FieldType::polyline) {
        if (edit_text(property.text)) set_on_all(desk, owners, property);  // By its name.
    } else if (edit_field(field, part.value.data())) {
        std::string text = field_text(field, part.value.data());
        if (field.type == FieldType::float32) {
            text = fmt::format(
                "{}", static_cast<float>(std::get<double>(get_field(field, part.value.data()))));
        }
        set_on_all(desk, owners, {name, property_type(field), text});
    }
    if (is_own) removal_button(desk, owners, name, "Go back to the prefab's value");
    ImGui::PopID();
}

}  // namespace

Vec2 travel_of(const Desk& desk, const Object& object) {
    const Prefab* prefab = desk.rules().find_prefab(object.class_name);
    if (prefab == nullptr || find_property(object.properties, "path") != nullptr) return {};
    for (const ShownPart& part : parts_for(desk.rules(), *prefab, object.properties)) {
        if (part.layout->cpp_type != type_number<MovingPlatform>()) continue;
        MovingPlatform platform;
        std::memcpy(&platform, part.value.data(), sizeof platform);
        return platform.travel;
    }
    return {};
}

std::vector<std::string> inspect_components(Desk& desk, const Prefab& prefab) {
    const std::vector<editor::Owner> owners = selected_owners(desk);
    const Properties properties = editor::properties_of(desk.document(), owners[0]);
    std::vector<ShownPart> parts = parts_for(desk.rules(), prefab, properties);
    std::vector<std::string> shown;

    for (ShownPart& part : parts) {
        const Layout& layout = *part.layout;
        if (layout.fields.empty()) continue;
        const bool has_own =
            std::any_of(layout.fields.begin(), layout.fields.end(), [&](const Field& field) {
                return find_property(properties, property_name(parts, part, field, properties)) !=
                       nullptr;
            });
        ImGui::PushID(layout.name.c_str());
        const bool open =
            section(layout.name, has_own || layout.name == prefab.name || !is_seldom_set(layout));
        for (const Field& field : layout.fields) {
            if (field.flags.has(transient)) continue;
            const std::string name = property_name(parts, part, field, properties);
            shown.push_back(name);
            if (open) show_field(desk, owners, part, field, name, find_property(properties, name));
        }
        ImGui::PopID();
    }
    return shown;
}

}  // namespace sw::editor_ui
