#include "scrollwork/core/fields.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace sw {
namespace {

enum class Temper : std::uint8_t { calm, angry };

struct EveryKindOfField {
    bool flag = true;
    double real = 0.1;
    std::int8_t tiny = -3;
    std::uint64_t huge = ~0ULL;
    float single = 0.3F;
    Vec2 pair{1.5, -2};
    Color color = Color::rgb(0x102030, 0x40);
    Temper temper = Temper::angry;
    Text words = " two words ";
    Asset file = "art/hero.png";
    std::array<Point, 2> corners{};
    int cache = 0;

    void fields(Fields& list) {
        list("flag", flag);
        list("real", real);
        list("tiny", tiny);
        list("huge", huge);
        list("single", single);
        list("pair", pair);
        list("color", color);
        list("temper", temper, {"calm", "angry"});
        list("words", words);
        list("file", file);
        list("corners", corners, persistent | not_rewound);
        list("cache", cache, transient);
    }
};

TEST(Fields, AStructIsNamedInSnakeCaseAndItsPartsWithDots) {
    const Layout layout = layout_of<EveryKindOfField>();
    EXPECT_EQ(layout.name, "every_kind_of_field");
    const Field* field = layout.find("corners.1.y");
    ASSERT_NE(field, nullptr);
    EXPECT_EQ(field->offset, offsetof(EveryKindOfField, corners) + 12);
    EXPECT_TRUE(field->flags.has(not_rewound));
    EXPECT_FALSE(field->flags.has(transient));
}

TEST(Fields, ValuesSurviveTextAndTheHashIgnoresPaddingAndCaches) {
    const Layout layout = layout_of<EveryKindOfField>();
    const EveryKindOfField original;
    std::vector<std::byte> copy(layout.size, std::byte{0xab});
    for (const Field& field : layout.fields) {
        if (field.flags.has(transient)) continue;
        EXPECT_TRUE(parse_field(field, copy.data(), field_text(field, &original))) << field.name;
        EXPECT_TRUE(get_field(field, copy.data()) == get_field(field, &original)) << field.name;
    }
    EXPECT_EQ(hash_fields(layout, copy.data()), hash_fields(layout, &original));
    EXPECT_EQ(field_text(*layout.find("temper"), &original), "angry");
}

TEST(Fields, EachListedFieldCountsInTheHash) {
    const Layout layout = layout_of<EveryKindOfField>();
    for (const Field& field : layout.fields) {
        std::vector<std::byte> changed = layout.defaults;
        changed[field.offset] ^= std::byte{1};
        const bool same =
            hash_fields(layout, changed.data()) == hash_fields(layout, layout.defaults.data());
        EXPECT_EQ(same, field.flags.has(transient)) << field.name;
    }
}

TEST(Fields, AllNaNsHashAlike) {
    const Layout layout = layout_of<EveryKindOfField>();
    const EveryKindOfField one{.real = std::nan("1")};
    const EveryKindOfField other{.real = -std::nan("2")};
    EXPECT_EQ(hash_fields(layout, &one), hash_fields(layout, &other));
}

TEST(Fields, AValueThatDoesNotFitChangesNothing) {
    const Layout layout = layout_of<EveryKindOfField>();
    EveryKindOfField value;
    const std::pair<const char*, const char*> misfits[] = {
        {"tiny", "128"},  {"tiny", "1.5"},     {"flag", "yes"}, {"temper", "sad"}, {"temper", "2"},
        {"pair", "1, x"}, {"single", "1e300"}, {"real", "nan"}, {"color", "red"}};
    for (const auto& [name, text] : misfits) {
        EXPECT_FALSE(parse_field(*layout.find(name), &value, text)) << name << " = " << text;
    }
    EXPECT_EQ(hash_fields(layout, &value), hash_fields(layout, layout.defaults.data()));
    EXPECT_EQ(expected_value(*layout.find("temper")), R"(one of "calm", "angry")");
}

TEST(Fields, AStructDeclaredAtRunTimeIsAligned) {
    Layout layout{"coin"};
    layout.add({"taken", FieldType::boolean}, true);
    layout.add({"speed", FieldType::float64}, std::int64_t{3});
    EXPECT_EQ(layout.fields[1].offset, 8);
    EXPECT_EQ(layout.size, 16);
    EXPECT_EQ(field_text(layout.fields[1], layout.defaults.data()), "3");
    EXPECT_EQ(test::error_of([&] {
                  layout.add({"at", FieldType::vec2}, true);
              }),
              R"(the field "at" of "coin" must start as two numbers, as in "3, 4")");
}

struct ListedTwice {
    int x = 0;
    int y = 0;

    void fields(Fields& list) {
        list("x", x);
        list("y", x);
    }
};

TEST(Fields, ASlipInAListIsNamed) {
    EXPECT_EQ(test::error_of(layout_of<ListedTwice>),
              R"("listed_twice" lists one member as both "x" and "y")");
}

TEST(Handles, TextIsEqualByContentAndKeepsItsCharacters) {
    const std::string_view early = Text("early").view();
    for (int i = 0; i < 5000; ++i) {
        const std::string words = "a text that is number " + std::to_string(i);
        ASSERT_EQ(Text(words).view(), words);
    }
    EXPECT_EQ(early, "early");
    EXPECT_TRUE(Text("run") == "run");
    EXPECT_FALSE(Text("run") == "ran");
    EXPECT_TRUE(Text("") == Text{});
}

}  // namespace
}  // namespace sw
