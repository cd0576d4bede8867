#include "stage/filler.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace sw {
namespace {

/// A field, or one axis of a Vec2 field.
struct FieldMatch {
    const Field* field = nullptr;
    double Vec2::*axis = nullptr;
};

FieldMatch match_field(const Layout& layout, std::string_view name) {
    if (const Field* field = layout.find(name)) return {field};
    if (name.ends_with(".x") || name.ends_with(".y")) {
        const Field* pair = layout.find(name.substr(0, name.size() - 2));
        if (pair != nullptr && pair->type == FieldType::vec2) {
            return {pair, name.back() == 'x' ? &Vec2::x : &Vec2::y};
        }
    }
    const std::size_t dot = layout.name.size();
    const bool qualified =
        name.size() > dot && name[dot] == '.' && same_letters(name.substr(0, dot), layout.name);
    return qualified ? match_field(layout, name.substr(dot + 1)) : FieldMatch{};
}

bool set_matched(const Filler& filler, FieldMatch match, void* object, const Property& property) {
    const Field& field = *match.field;
    if (match.axis != nullptr) {
        const std::optional<double> number = property.number();
        Vec2 pair = std::get<Vec2>(get_field(field, object));
        pair.*match.axis = number.value_or(0);
        return number && set_field(field, object, pair);
    }
    // Tiled writes these for a colour that is not set, and for a link to no object.
    if (property.type == PropertyType::color && property.text.empty()) return true;
    if (property.type == PropertyType::object && property.number() == 0.0) return true;

    if (const auto value = filler.resolve ? filler.resolve(field, property) : std::nullopt) {
        return set_field(field, object, *value);
    }
    const bool is_text = field.type == FieldType::text || field.type == FieldType::asset;
    if (property.type == PropertyType::object) return false;
    if (property.type == PropertyType::boolean && field.type != FieldType::boolean && !is_text) {
        return false;
    }
    return parse_field(field, object, property.text);
}

void report_unknown(Filler& filler, std::span<const FillTarget> targets, const Property& property,
                    const std::string& name) {
    if (filler.allowed && filler.allowed(property)) return;
    std::vector<std::string> known;
    for (const FillTarget& target : targets) {
        for (const Field& field : target.layout->fields) {
            known.push_back(field.name);
            known.push_back(target.layout->name + '.' + field.name);
        }
    }
    const std::string hint =
        suggestion(name, std::vector<std::string_view>(known.begin(), known.end()));
    // A tile or a template may carry properties for other purposes.
    if (hint.empty() && property.inherited) return;
    filler.problems.warnings.push_back(
        {{filler.file, property.line},
         fmt::format(R"({} has no field "{}"{})", filler.owner(), name, hint)});
}

void fill_one(Filler& filler, std::span<const FillTarget> targets, const Property& property,
              const std::string& name) {
    if (property.type == PropertyType::members || property.type == PropertyType::list) {
        const auto is_pair = [&](const FillTarget& target) {
            const FieldMatch match = match_field(*target.layout, name);
            return match.field != nullptr && match.field->type == FieldType::vec2;
        };
        const bool pair =
            property.members.size() == 2 && std::any_of(targets.begin(), targets.end(), is_pair);
        for (std::size_t at = 0; at < property.members.size(); ++at) {
            Property member = property.members[at];
            if (property.type == PropertyType::list) {
                member.name = pair ? std::string(1, "xy"[at]) : std::to_string(at);
            }
            if (member.line == 0) member.line = property.line;
            member.inherited = member.inherited || property.inherited;
            fill_one(filler, targets, member, name + '.' + member.name);
        }
        return;
    }
    for (const bool built_in : {false, true}) {
        bool taken = false;
        for (const FillTarget& target : targets) {
            if (target.built_in != built_in) continue;
            const FieldMatch match = match_field(*target.layout, name);
            if (match.field == nullptr) continue;
            taken = true;
            if (set_matched(filler, match, target.object, property)) continue;
            const bool link = property.type == PropertyType::object;
            filler.problems.errors.push_back(
                {{filler.file, property.line},
                 fmt::format(R"({}: "{}" is {}, but must be {})", filler.owner(), name,
                             link ? "a link to object " + property.text : '"' + property.text + '"',
                             match.axis != nullptr ? "a number" : expected_value(*match.field))});
            return;  // Other components with that field would only say the same.
        }
        if (taken) return;
    }
    report_unknown(filler, targets, property, name);
}

}  // namespace

void Filler::fill(std::span<const FillTarget> targets, const Properties& properties) {
    for (const Property& property : properties) fill_one(*this, targets, property, property.name);
}

void fill_fields(const Layout& layout, void* object, const Properties& values,
                 const std::filesystem::path& file) {
    Filler filler{file, [&] { return '"' + layout.name + '"'; }};
    const FillTarget target{&layout, object};
    filler.fill({&target, 1}, values);
    if (!filler.problems.errors.empty()) throw Error(filler.problems.errors.front());
    if (!filler.problems.warnings.empty()) throw Error(filler.problems.warnings.front());
}

}  // namespace sw
