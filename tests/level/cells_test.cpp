#include <random>

#include <libdeflate.h>
#include <zstd.h>

#include "core/base64.hpp"
#include "level/maps.hpp"

namespace sw {
namespace {

const std::vector<std::uint32_t> six_cells{1, 0, 0x80000002, 0xf0000008, 3, 0};

std::string bytes_of(const std::vector<std::uint32_t>& cells) {
    return {reinterpret_cast<const char*>(cells.data()), cells.size() * 4};
}

std::string compressed(std::string_view bytes, std::string_view method) {
    if (method.empty()) return std::string(bytes);
    std::string out(bytes.size() + 1000, '\0');
    if (method == "zstd") {
        out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
        return out;
    }
    libdeflate_compressor* state = libdeflate_alloc_compressor(1);
    const auto pack = method == "gzip" ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    out.resize(pack(state, bytes.data(), bytes.size(), out.data(), out.size()));
    libdeflate_free_compressor(state);
    return out;
}

std::string packed_layer(std::string_view packed, std::string_view method,
                         std::string_view attributes = "") {
    return fmt::format(
        "<layer name=\"ground\" {}><data encoding=\"base64\" compression=\"{}\">\n"
        "  {}\n</data></layer>",
        attributes, method, base64_of(packed));
}

}  // namespace

using Cells = MapFolder;

TEST(Base64, DecodesAnyLengthWithBreaksAnywhere) {
    std::mt19937 random(3);
    for (std::size_t size = 0; size < 200; ++size) {
        std::string bytes;
        while (bytes.size() < size) bytes += static_cast<char>(random());
        std::string text = base64_of(bytes);
        if (size % 2 == 1) text.insert(random() % text.size(), "\r\n ");
        ASSERT_EQ(decode_base64(text), bytes);
    }
}

TEST(Base64, RefusesEveryOtherByte) {
    for (int byte = 0; byte < 256; ++byte) {
        std::string text(64, 'A');
        text[9] = static_cast<char>(byte);
        const bool allowed = std::isalnum(byte) != 0 || std::isspace(byte) != 0 || byte == '+' ||
                             byte == '/' || byte == '=';
        EXPECT_EQ(test::error_of([&] { return decode_base64(text); }) == "no error", allowed)
            << byte;
    }
}

TEST_F(Cells, EveryCompressionGivesTheSameCellsInXmlAndJson) {
    auto encoding = CellEncoding::base64;
    for (const std::string_view method : {"", "zlib", "gzip", "zstd"}) {
        const std::string packed = compressed(bytes_of(six_cells), method);
        const Level level = load(xml_map(sheet_xml + packed_layer(packed, method)));
        EXPECT_EQ(cells_of(level), six_cells);
        EXPECT_EQ(std::get<TileLayer>(level.layers[0].content).encoding, encoding);
        encoding = static_cast<CellEncoding>(static_cast<int>(encoding) + 1);
        EXPECT_EQ(cells_of(load(json_map(fmt::format(
                      R"({}, "layers": [{{"type": "tilelayer", "encoding": "base64",
                         "compression": "{}", "data": "{}"}}])",
                      sheet_json, method, base64_of(packed))))),
                  six_cells);
    }
}

TEST_F(Cells, TextFormsGiveTheSameCells) {
    for (const char* csv :
         {"1,0,2147483650,4026531848,3,0", "\r\n1,,2147483650,\r\n4026531848 , 3,0,\r\n",
          "1,0,<!-- row -->-2147483646,<![CDATA[4026531848]]>,&#51;,0"}) {
        EXPECT_EQ(cells_of(load(xml_map(sheet_xml + csv_layer(csv)))), six_cells) << csv;
    }
    EXPECT_EQ(cells_of(load(xml_map(sheet_xml + R"(<layer><data><tile gid="1"/><tile/>
        <tile gid="2147483650"/><tile gid="4026531848"/><tile gid="3"/></data></layer>)"))),
              six_cells);
    EXPECT_EQ(cells_of(load(json_map(sheet_json + R"(, "layers": [{"type": "tilelayer",
        "data": [1, 0, 2147483650, 4026531848, 3.0, 0]}])"))),
              six_cells);
}

TEST_F(Cells, JsonMayQuoteThem) {
    EXPECT_THAT(cells_of(load(json_map(sheet_json + R"(, "layers": [{"type": "tilelayer",
        "data": ["1", "0", 2, "3", "0", "8"]}])"))),
                ElementsAre(1, 0, 2, 3, 0, 8));
}

TEST_F(Cells, ChunksLieAnywhere) {
    const Level level = load(json_map(sheet_json + R"(, "infinite": true, "layers": [
        {"type": "tilelayer", "chunks": [{"x": 0, "y": 0, "width": 2, "height": 1, "data": [4, 5]},
         {"x": -33, "y": -1, "width": 2, "height": 2, "data": [1, 2, 0, 3]}]}])"));
    EXPECT_EQ(plane_of(level).at({-33, -1}).bits, 1U);
    EXPECT_EQ(plane_of(level).at({-32, 0}).bits, 3U);
    EXPECT_EQ(plane_of(level).at({1, 0}).bits, 5U);
    EXPECT_EQ(std::get<TileLayer>(level.layers[0].content).stored_chunk_size, (Point{2, 2}));
}

TEST_F(Cells, ALayerMayHaveItsOwnSizeAndPlaceOrNoData) {
    EXPECT_THAT(cells_of(load(
                    xml_map(sheet_xml + csv_layer("1,2", R"(x="1" y="1" width="2" height="1")")))),
                ElementsAre(0, 0, 0, 0, 1, 2));
    for (const std::string& layer : {csv_layer("\n"), std::string("<layer/>")}) {
        EXPECT_THAT(plane_of(load(xml_map(layer))).chunks(), IsEmpty());
    }
}

TEST_F(Cells, LargeLayersDecodedSideBySideKeepTheirOrder) {
    std::string layers;
    for (std::uint32_t gid = 1; gid <= 4; ++gid) {
        const std::string bytes = bytes_of(std::vector<std::uint32_t>(std::size_t{800} * 700, gid));
        layers += packed_layer(compressed(bytes, "zlib"), "zlib", R"(width="800" height="700")");
    }
    const Level level = load(xml_map(sheet_xml + layers));
    for (std::uint32_t gid = 1; gid <= 4; ++gid) {
        EXPECT_EQ(plane_of(level, gid - 1).at({799, 699}).bits, gid);
        EXPECT_TRUE(plane_of(level, gid - 1).at({799, 700}).empty());
    }
}

TEST_F(Cells, DamageIsNamedWithItsLayerAndLine) {
    const std::string zlib = compressed(bytes_of(six_cells), "zlib");
    const std::string bomb = compressed(std::string(100000, '\0'), "zstd");
    const std::vector<std::pair<std::string, std::string>> cases{
        {csv_layer("1,2,3"), R"(map:2: layer "ground" has 3 tiles, but 3 x 2 needs 6)"},
        {csv_layer("1,2,3,4,5,6,7"), "has 7 tiles"},
        {csv_layer("\n1,2,3,\n4,grass,6"),
         R"(map:4: layer "ground" cannot be read: "grass" is not)"},
        {csv_layer("1,2,3,4,5,4294967296"), R"("4294967296" is not)"},
        {csv_layer("1,2,18446744073709551617,4,5,6"), R"("18446744073709551617" is not)"},
        {packed_layer(zlib.substr(0, zlib.size() - 5), "zlib"), "zlib data is damaged or cut off"},
        {packed_layer(zlib, "zstd"), "zstd data is damaged"},
        {packed_layer(bomb, "zstd"), "has too many tiles"},
        {packed_layer("12345", ""), "ends in the middle of a tile"},
        {packed_layer(zlib, "lzma"), R"(unknown compression "lzma")"},
        {R"(<layer><data encoding="hex">00</data></layer>)", R"(unknown encoding "hex")"},
        {"<layer><data>1,2</data></layer>", "states no encoding"},
    };
    for (const auto& [layer, message] : cases) {
        EXPECT_THAT(refusal(xml_map(sheet_xml + layer)), HasSubstr(message));
    }
    EXPECT_THAT(refusal(json_map(R"("layers": [{"type": "tilelayer", "data": [1, null]}])")),
                HasSubstr(R"(has "null" among its cells)"));
}

TEST_F(Cells, SizesOverTheLimitsAreRefusedUnread) {
    EXPECT_THAT(refusal(xml_map(csv_layer("1", R"(width="16385" height="16384")"))),
                HasSubstr("is 16385 x 16384 tiles, and the limit is 268435456"));
    std::string layers;
    for (int i = 0; i < 5; ++i) layers += csv_layer("1", R"(width="16384" height="16384")") + '\n';
    EXPECT_THAT(refusal(xml_map(layers)),
                AllOf(HasSubstr("map:6:"), HasSubstr("1073741824 cells")));
}

TEST_F(Cells, AWholeMapMayBeGzipped) {
    const std::string packed =
        compressed(xml_map(sheet_xml + packed_layer(bytes_of(six_cells), "")), "gzip");
    EXPECT_EQ(cells_of(load(packed)), six_cells);
    EXPECT_THAT(refusal(packed.substr(0, packed.size() - 9)),
                HasSubstr("map: cannot read the file"));
}

}  // namespace sw
