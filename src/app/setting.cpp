#include "app/setting.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/text.hpp"

namespace sw {
namespace {

bool is_numeric(const Property& value) {
    return value.type == PropertyType::integer || value.type == PropertyType::number;
}

std::string shown_value(const Property& value) {
    if (value.type == PropertyType::members) return "a table";
    if (value.type == PropertyType::list) return fmt::format("a list of {}", value.members.size());
    return value.type == PropertyType::string ? fmt::format("\"{}\"", value.text) : value.text;
}

}  // namespace

Error Setting::error(std::string cause) const {
    return {{*file, value->line}, std::move(cause)};
}

Error Setting::mismatch(std::string_view wanted) const {
    return error(fmt::format("{} must be {}, not {}", key, wanted, shown_value(*value)));
}

const std::string& Setting::text() const {
    if (value->type != PropertyType::string) throw mismatch("text in quotes");
    return value->text;
}

bool Setting::flag() const {
    if (value->type != PropertyType::boolean) throw mismatch("true or false");
    return value->text == "true";
}

double Setting::number(double low, double high) const {
    const double found = value->number().value_or(0);
    if (is_numeric(*value) && found >= low && found <= high) return found;
    throw mismatch(fmt::format("a number from {} to {}", low, high));
}

int Setting::whole(int low, int high) const {
    const double found = value->number().value_or(0);
    if (is_numeric(*value) && found >= low && found <= high && found == std::floor(found)) {
        return static_cast<int>(found);
    }
    throw mismatch(fmt::format("a whole number from {} to {}", low, high));
}

std::vector<Setting> Setting::items() const {
    if (value->type != PropertyType::list) return {*this};
    std::vector<Setting> all;
    all.reserve(value->members.size());
    for (const Property& item : value->members) all.push_back({&item, file, "each of " + key});
    return all;
}

std::vector<Setting> Setting::members() const {
    if (value->type != PropertyType::members) throw mismatch(fmt::format("a table, [{}]", key));
    std::vector<Setting> all;
    all.reserve(value->members.size());
    for (const Property& member : value->members) {
        all.push_back({&member, file, key.empty() ? member.name : key + "." + member.name});
    }
    return all;
}

std::optional<Setting> Setting::find(std::string_view name) const {
    for (const Setting& member : members()) {
        if (member.value->name == name) return member;
    }
    return std::nullopt;
}

void Setting::allow_only(std::span<const std::string_view> names) const {
    for (const Setting& member : members()) {
        const std::string& name = member.value->name;
        if (std::find(names.begin(), names.end(), name) != names.end()) continue;
        throw member.error(fmt::format(
            "there is no setting \"{}\"{}; {} has {}", member.key, suggestion(name, names),
            key.empty() ? "the top of the file" : "[" + key + "]", fmt::join(names, ", ")));
    }
}

}  // namespace sw
