// A struct lists its fields once, and that list fills it from properties, hashes it and saves it:
//
//     struct Coin {
//         int value = 1;
//         void fields(sw::Fields& list) { list("value", value); }
//     };
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"
#include "scrollwork/core/handles.hpp"
#include "scrollwork/core/random.hpp"

namespace sw {

// clang-format off
enum class FieldType : std::uint8_t {
    int8, uint8, int16, uint16, int32, uint32, int64, uint64,
    boolean, float32, float64, vec2, color, entity, text, asset, polyline
};
// clang-format on

/// How a field is treated. Join several with `|`.
struct FieldFlags {
    unsigned bits = 0;

    friend constexpr FieldFlags operator|(FieldFlags a, FieldFlags b) { return {a.bits | b.bits}; }
    [[nodiscard]] constexpr bool has(FieldFlags flag) const { return (bits & flag.bits) != 0; }
};

inline constexpr FieldFlags persistent{1};   ///< On the blackboard: kept between runs.
inline constexpr FieldFlags transient{2};    ///< A cache: never hashed or saved.
inline constexpr FieldFlags not_rewound{4};  ///< Keeps its value when time is rewound.

// From here to `Fields`, all is internal, as is `FieldType`.

/// One listed member of a struct.
struct Field {
    std::string name;
    FieldType type = FieldType::int32;
    std::size_t offset = 0;
    FieldFlags flags;
    std::vector<std::string> choices;  ///< Of an enum: the names of its values 0, 1, 2...
};

/// The value of any field. An enum reads as its number, and takes that or its name as `Text`.
using FieldValue =
    std::variant<bool, std::int64_t, double, Vec2, Color, Entity, Text, Asset, Polyline>;

/// All that the engine knows of a struct, be it written in C++ or declared at run time.
struct Layout {
    std::string name;
    std::size_t size = 0;
    std::vector<Field> fields;
    std::vector<std::byte> defaults;  ///< A new one's bytes, if it is plain data.
    int cpp_type = -1;                ///< The `type_number` of its C++ struct, if it has one.

    /// Null if there is none of that name.
    [[nodiscard]] const Field* find(std::string_view field_name) const;
    /// Appends a field to a struct declared at run time, working out its offset.
    void add(Field field, const FieldValue& initial);
};

[[nodiscard]] std::size_t size_of(FieldType type);

/// `object` points to the struct that has the field, here and below.
[[nodiscard]] FieldValue get_field(const Field& field, const void* object);

/// Converts between kinds of number. Returns false, changing nothing, if the value does not fit.
bool set_field(const Field& field, void* object, const FieldValue& value);

/// The value as a designer would write it: `true`, `2.5`, `3, 4`, `#ff8000`, `angry`.
[[nodiscard]] std::string field_text(const Field& field, const void* object);

/// Undoes `field_text`, except for entities and polylines. Returns false if it cannot.
bool parse_field(const Field& field, void* object, std::string_view text);

/// What the field takes, for messages: `a whole number from 0 to 255`.
[[nodiscard]] std::string expected_value(const Field& field);

/// Of the values of all but the transient fields, so the same whatever the padding or compiler.
[[nodiscard]] std::uint64_t hash_fields(const Layout& layout, const void* object,
                                        std::uint64_t seed = 0);

class Fields;

/// A struct with a member `fields(Fields&)`, or with `list_fields(Fields&, T&)` in its namespace.
template <class T>
concept HasFields = requires(T& value, Fields& list) { value.fields(list); } ||
                    requires(T& value, Fields& list) { list_fields(list, value); };

/// What a struct's `fields` function lists its members to. It is called once, on a new struct.
class Fields {
public:
    Fields(Layout& layout, const void* object) : layout_(layout), object_(object) {}

    /// Gives the struct another name than its own in snake_case.
    void rename(std::string_view name) { layout_.name = name; }

    /// Lists a member. Those of a struct or an array become `name.member` or `name.0`.
    template <class T>
    void operator()(std::string_view name, T& member, FieldFlags flags = {}) {
        if constexpr (HasFields<T>) {
            Fields inner = inside(name, flags);
            inner.members_of(member);
        } else {
            add(name, type_of<T>(), &member, flags, {});
        }
    }
    /// Lists an enum, with the names of its values 0, 1, 2...
    template <class Enum>
    void operator()(std::string_view name, Enum& member, std::initializer_list<const char*> choices,
                    FieldFlags flags = {}) {
        add(name, type_of<std::underlying_type_t<Enum>>(), &member, flags, choices);
    }
    /// Lists the fields of `value` as if they were this struct's own.
    template <HasFields T>
    void members_of(T& value) {
        if constexpr (requires { value.fields(*this); }) {
            value.fields(*this);
        } else {
            list_fields(*this, value);
        }
    }

private:
    template <class T>
    static constexpr FieldType type_of() {
        static_assert(!std::is_enum_v<T>, R"(name an enum's values: list("x", x, {"a", "b"}))");
        if constexpr (std::is_same_v<T, bool>) return FieldType::boolean;
        if constexpr (std::is_same_v<T, float>) return FieldType::float32;
        if constexpr (std::is_same_v<T, double>) return FieldType::float64;
        if constexpr (std::is_same_v<T, Vec2>) return FieldType::vec2;
        if constexpr (std::is_same_v<T, Color>) return FieldType::color;
        if constexpr (std::is_same_v<T, Entity>) return FieldType::entity;
        if constexpr (std::is_same_v<T, Text>) return FieldType::text;
        if constexpr (std::is_same_v<T, Asset>) return FieldType::asset;
        if constexpr (std::is_same_v<T, Polyline>) return FieldType::polyline;
        static_assert(std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_base_of_v<Text, T> ||
                          is_any<T, Vec2, Color, Entity, Polyline>,
                      "a field is a bool, number, enum, Vec2, Color, Entity, Text (for strings), "
                      "Asset, Polyline, or a std::array or listed struct of those");
        constexpr int width = sizeof(T) == 1 ? 0 : sizeof(T) == 2 ? 1 : sizeof(T) == 4 ? 2 : 3;
        return static_cast<FieldType>(2 * width + (std::is_signed_v<T> ? 0 : 1));
    }
    template <class T, class... Others>
    static constexpr bool is_any = (std::is_same_v<T, Others> || ...);

    [[nodiscard]] Fields inside(std::string_view name, FieldFlags flags) const;
    void add(std::string_view name, FieldType type, const void* member, FieldFlags flags,
             std::initializer_list<const char*> choices);

    Layout& layout_;
    const void* object_;
    std::string prefix_;
    FieldFlags flags_;
};

void list_fields(Fields& list, Point& point);
void list_fields(Fields& list, Box& box);
void list_fields(Fields& list, Random& random);

template <class T, std::size_t count>
void list_fields(Fields& list, std::array<T, count>& items) {
    for (std::size_t at = 0; at < count; ++at) list(std::to_string(at), items[at]);
}

namespace detail {
[[nodiscard]] int next_type_number();
[[nodiscard]] std::string type_name_in(std::string_view signature);
}  // namespace detail

/// Internal: a small number for each C++ type, to index tables with. It differs from run to run.
template <class T>
[[nodiscard]] int type_number() {
    static const int number = detail::next_type_number();
    return number;
}

/// Internal: the type's own name in snake_case: `moving_platform` for `game::MovingPlatform`.
template <class T>
[[nodiscard]] std::string type_name() {
    return detail::type_name_in(__PRETTY_FUNCTION__);
}

/// Internal: the layout of a C++ struct.
template <class T>
[[nodiscard]] Layout layout_of() {
    const auto sample = std::make_unique<T>();
    Layout layout{.name = type_name<T>(), .size = sizeof(T), .cpp_type = type_number<T>()};
    if constexpr (HasFields<T>) Fields(layout, sample.get()).members_of(*sample);
    if constexpr (std::is_trivially_copyable_v<T>) {
        layout.defaults.resize(sizeof(T));
        std::memcpy(layout.defaults.data(), sample.get(), sizeof(T));
    }
    return layout;
}

}  // namespace sw
