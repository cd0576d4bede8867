#include "scrollwork/core/fields.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

namespace sw {
namespace {

void refuse_second_name(const Layout& layout, const Field& field) {
    if (layout.find(field.name) == nullptr) return;
    throw Error(fmt::format(R"("{}" lists two fields named "{}")", layout.name, field.name));
}

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

}  // namespace

const Field* Layout::find(std::string_view field_name) const {
    for (const Field& field : fields) {
        if (field.name == field_name) return &field;
    }
    return nullptr;
}

void Layout::add(Field field, const FieldValue& initial) {
    refuse_second_name(*this, field);
    const auto rounded_up = [](std::size_t at, std::size_t step) {
        return (at + step - 1) / step * step;
    };
    const std::size_t end = fields.empty() ? 0 : fields.back().offset + size_of(fields.back().type);
    const std::size_t width = size_of(field.type);
    field.offset = rounded_up(end, std::min(width, sizeof(double)));

    std::vector<std::byte> grown = defaults;
    grown.resize(rounded_up(field.offset + width, sizeof(double)));
    if (!set_field(field, grown.data(), initial)) {
        throw Error(fmt::format(R"(the field "{}" of "{}" must start as {})", field.name, name,
                                expected_value(field)));
    }
    defaults = std::move(grown);
    size = defaults.size();
    fields.push_back(std::move(field));
}

Fields Fields::inside(std::string_view name, FieldFlags flags) const {
    Fields inner = *this;
    inner.prefix_.append(name).push_back('.');
    inner.flags_ = flags_ | flags;
    return inner;
}

void Fields::add(std::string_view name, FieldType type, const void* member, FieldFlags flags,
                 std::initializer_list<const char*> choices) {
    const std::size_t offset =
        reinterpret_cast<std::uintptr_t>(member) - reinterpret_cast<std::uintptr_t>(object_);
    Field field{prefix_ + std::string(name), type, offset, flags_ | flags};
    field.choices.assign(choices.begin(), choices.end());
    if (offset >= layout_.size) {
        throw Error(fmt::format(R"("{}" lists "{}", which is not one of its own members)",
                                layout_.name, field.name));
    }
    refuse_second_name(layout_, field);
    for (const Field& other : layout_.fields) {
        if (other.offset != offset) continue;
        throw Error(fmt::format(R"("{}" lists one member as both "{}" and "{}")", layout_.name,
                                other.name, field.name));
    }
    layout_.fields.push_back(std::move(field));
}

void list_fields(Fields& list, Point& point) {
    list("x", point.x);
    list("y", point.y);
}

void list_fields(Fields& list, Box& box) {
    list("min", box.min);
    list("max", box.max);
}

void list_fields(Fields& list, Random& random) {
    list("state", random.state);
}

int detail::next_type_number() {
    static std::atomic<int> count = 0;
    return count++;
}

std::string detail::type_name_in(std::string_view signature) {
    // g++ writes "... [with T = game::Coin; ...]", and clang "... [T = game::Coin]".
    std::string_view name = signature.substr(signature.find("T = ") + 4);
    name = name.substr(0, name.find_first_of(";]"));
    const std::size_t scope = name.rfind("::", name.find('<'));
    if (scope != std::string_view::npos) name.remove_prefix(scope + 2);

    std::string snake;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool capital = is_capital(name[at]);
        if (capital && at > 0 && !is_capital(name[at - 1])) snake += '_';
        snake += capital ? static_cast<char>(name[at] - 'A' + 'a') : name[at];
    }
    return snake;
}

}  // namespace sw
