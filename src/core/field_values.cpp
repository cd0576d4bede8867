// Reading, writing and hashing the fields that a layout describes.
#include <limits>
#include <optional>

#include <fmt/format.h>

#include "scrollwork/core/fields.hpp"

#include "core/digest.hpp"
#include "core/text.hpp"

namespace sw {
namespace {

/// Calls `use` with a value of the C++ type that `type` stands for.
template <class Use>
auto with_field_type(FieldType type, Use&& use) {
    switch (type) {
        case FieldType::int8: return use(std::int8_t{});
        case FieldType::uint8: return use(std::uint8_t{});
        case FieldType::int16: return use(std::int16_t{});
        case FieldType::uint16: return use(std::uint16_t{});
        case FieldType::int32: return use(std::int32_t{});
        case FieldType::uint32: return use(std::uint32_t{});
        case FieldType::int64: return use(std::int64_t{});
        case FieldType::uint64: return use(std::uint64_t{});
        case FieldType::boolean: return use(false);
        case FieldType::float32: return use(0.0F);
        case FieldType::float64: return use(0.0);
        case FieldType::vec2: return use(Vec2{});
        case FieldType::color: return use(Color{});
        case FieldType::entity: return use(Entity{});
        case FieldType::text: return use(Text{});
        case FieldType::asset: return use(Asset{});
        case FieldType::polyline: break;
    }
    return use(Polyline{});
}

template <class T>
constexpr bool is_whole = std::is_integral_v<T> && !std::is_same_v<T, bool>;

/// Calls `use` with the field's value.
template <class Use>
auto with_field_value(const Field& field, const void* object, Use&& use) {
    return with_field_type(field.type, [&](auto value) {
        std::memcpy(&value, static_cast<const std::byte*>(object) + field.offset, sizeof value);
        return use(value);
    });
}

std::optional<std::int64_t> whole_value(const Field& field, const FieldValue& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return *whole;
    if (const auto* real = std::get_if<double>(&value)) {
        if (std::abs(*real) < 0x1p63 && *real == std::floor(*real)) {
            return static_cast<std::int64_t>(*real);
        }
    }
    if (const auto* name = std::get_if<Text>(&value)) {
        for (std::size_t at = 0; at < field.choices.size(); ++at) {
            if (same_letters(field.choices[at], name->view())) return at;
        }
    }
    return std::nullopt;
}

template <class T>
std::optional<T> converted(const Field& field, const FieldValue& value) {
    if constexpr (is_whole<T>) {
        const std::optional<std::int64_t> whole = whole_value(field, value);
        if (!whole || static_cast<std::int64_t>(static_cast<T>(*whole)) != *whole) return {};
        const bool named = static_cast<std::uint64_t>(*whole) < field.choices.size();
        if (named || field.choices.empty()) return static_cast<T>(*whole);
    } else if constexpr (std::is_floating_point_v<T>) {
        if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<T>(*whole);
        if (const auto* real = std::get_if<double>(&value)) {
            const bool overflows = std::abs(*real) > std::numeric_limits<T>::max();
            if (!overflows || std::isinf(*real)) return static_cast<T>(*real);
        }
    } else if (const T* same = std::get_if<T>(&value)) {
        return *same;
    }
    return {};
}

std::optional<double> parse_real(std::string_view text) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (trimmed(text) == "inf") return infinity;
    if (trimmed(text) == "-inf") return -infinity;
    return parse_number(text);
}

/// One number stands for both axes.
std::optional<FieldValue> parse_pair(std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::optional<double> x = parse_real(text.substr(0, comma));
    const auto y = comma == std::string_view::npos ? x : parse_real(text.substr(comma + 1));
    if (x && y) return Vec2{*x, *y};
    return std::nullopt;
}

std::optional<FieldValue> parse_value(const Field& field, std::string_view text) {
    const std::string_view word = trimmed(text);
    switch (field.type) {
        case FieldType::boolean:
            if (same_letters(word, "true") || word == "1") return true;
            if (same_letters(word, "false") || word == "0") return false;
            return std::nullopt;
        case FieldType::float32:
        case FieldType::float64: return parse_real(word);
        case FieldType::vec2: return parse_pair(word);
        case FieldType::color: return parse_color(word);
        case FieldType::text: return Text(text);
        case FieldType::asset: return Asset(text);
        default: break;
    }
    if (const std::optional<std::int64_t> whole = parse_integer(word)) return *whole;
    if (!field.choices.empty()) return Text(word);
    return parse_number(word);
}

}  // namespace

std::size_t size_of(FieldType type) {
    return with_field_type(type, [](auto value) { return sizeof value; });
}

FieldValue get_field(const Field& field, const void* object) {
    return with_field_value(field, object, []<class T>(T value) -> FieldValue {
        if constexpr (is_whole<T>) {
            return static_cast<std::int64_t>(value);
        } else {
            return value;
        }
    });
}

bool set_field(const Field& field, void* object, const FieldValue& value) {
    return with_field_type(field.type, [&]<class T>(T) {
        const std::optional<T> fitted = converted<T>(field, value);
        if (fitted)
            std::memcpy(static_cast<std::byte*>(object) + field.offset, &*fitted, sizeof(T));
        return fitted.has_value();
    });
}

std::string field_text(const Field& field, const void* object) {
    return with_field_value(field, object, [&]<class T>(T value) -> std::string {
        if constexpr (is_whole<T>) {
            const bool named = static_cast<std::uint64_t>(value) < field.choices.size();
            return named ? field.choices[value] : std::to_string(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_arithmetic_v<T>) {
            return fmt::format("{}", std::conditional_t<std::is_same_v<T, bool>, T, double>{value});
        } else if constexpr (std::is_same_v<T, Vec2>) {
            return fmt::format("{}, {}", value.x, value.y);
        } else if constexpr (std::is_same_v<T, Color>) {
            return to_string(value);
        } else if constexpr (std::is_same_v<T, Entity>) {
            return value ? fmt::format("entity {}:{}", value.index, value.generation) : "none";
        } else if constexpr (std::is_same_v<T, Polyline>) {
            return value ? fmt::format("polyline {}", value.id) : "none";
        } else {
            return std::string(value.view());
        }
    });
}

bool parse_field(const Field& field, void* object, std::string_view text) {
    const std::optional<FieldValue> value = parse_value(field, text);
    return value && set_field(field, object, *value);
}

std::string expected_value(const Field& field) {
    if (!field.choices.empty()) {
        return fmt::format(R"(one of "{}")", fmt::join(field.choices, R"(", ")"));
    }
    switch (field.type) {
        case FieldType::int8: return "a whole number from -128 to 127";
        case FieldType::uint8: return "a whole number from 0 to 255";
        case FieldType::int16: return "a whole number from -32768 to 32767";
        case FieldType::uint16: return "a whole number from 0 to 65535";
        case FieldType::int32: return "a whole number from -2147483648 to 2147483647";
        case FieldType::uint32: return "a whole number from 0 to 4294967295";
        case FieldType::int64:
        case FieldType::uint64: return "a whole number";
        case FieldType::boolean: return "true or false";
        case FieldType::float32:
        case FieldType::float64: return "a number";
        case FieldType::vec2: return R"(two numbers, as in "3, 4")";
        case FieldType::color: return R"(a colour, as in "#ff8000")";
        case FieldType::entity: return "an object that becomes an entity";
        case FieldType::text: return "text";
        case FieldType::asset: return "a file";
        case FieldType::polyline: break;
    }
    return "a polyline or polygon object";
}

std::uint64_t hash_fields(const Layout& layout, const void* object, std::uint64_t seed) {
    Digest digest(seed);
    for (const Field& field : layout.fields) {
        if (field.flags.has(transient)) continue;
        with_field_value(field, object, [&]<class T>(T value) {
            if constexpr (std::is_integral_v<T>) {
                digest.add(static_cast<std::uint64_t>(value));
            } else if constexpr (std::is_floating_point_v<T>) {
                digest.add_real(value);
            } else if constexpr (std::is_same_v<T, Vec2>) {
                digest.add_real(value.x).add_real(value.y);
            } else if constexpr (std::is_same_v<T, Color>) {
                digest.add(std::uint32_t{value.a} << 24 | value.r << 16 | value.g << 8 | value.b);
            } else if constexpr (std::is_same_v<T, Entity>) {
                digest.add(value);
            } else if constexpr (std::is_same_v<T, Polyline>) {
                digest.add(value.id);
            } else {
                digest.add(value.id());
            }
        });
    }
    return digest.value();
}

}  // namespace sw
