// Static vertex buffer chunks, filled on entering the view and recycled on leaving it.
#include <array>
#include <cmath>
#include <numeric>

#include <pugixml.hpp>
#include <zlib.h>

#include "sfml_scene.hpp"

namespace {

constexpr int chunk_tiles = 16, span = chunk_tiles * 16;
constexpr int ring = 8;  // more chunks than the view holds along either axis

std::vector<Bytef> decode_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> values;
    values.fill(-1);
    for (int i = 0; i < 64; ++i) values[digits[i]] = i;
    std::vector<Bytef> bytes;
    bytes.reserve(text.size());
    unsigned bits = 0, held = 0;
    for (const unsigned char c : text) {
        if (values[c] < 0) continue;
        bits = bits << 6 | values[c];
        if ((held += 6) >= 8) bytes.push_back(Bytef(bits >> (held -= 8)));
    }
    return bytes;
}

struct Chunk {
    int column = -1, row = -1;
    std::size_t vertex_count = 0;
    sf::VertexBuffer buffer{sf::Quads, sf::VertexBuffer::Static};
};

struct Layer {
    int width;
    double parallax;
    std::vector<std::uint32_t> gids;
    std::vector<Chunk> chunks{ring * ring};

    explicit Layer(pugi::xml_node node)
        : width(node.attribute("width").as_int()),
          parallax(node.attribute("parallaxx").as_double(1)),
          gids(width * node.attribute("height").as_int()) {
        const auto packed = decode_base64(node.child_value("data"));
        uLongf size = gids.size() * 4;
        auto* bytes = reinterpret_cast<Bytef*>(gids.data());
        require(uncompress(bytes, &size, packed.data(), packed.size()) == Z_OK, "bad layer data");
    }
};

struct Tiles : Scene {
    sf::Texture tileset;
    std::vector<Layer> layers;
    std::vector<sf::Vertex> scratch;
    sf::Vector2i camera;

    explicit Tiles(const std::string& assets) {
        require(tileset.loadFromFile(assets + "/tileset.png"), "cannot load the tileset");
        pugi::xml_document map;
        require(map.load_file((assets + "/map.tmx").c_str()), "cannot load the map");
        for (const auto node : map.child("map").children("layer")) layers.emplace_back(node);
    }

    const Chunk& chunk_at(Layer& layer, int column, int row) {
        Chunk& chunk = layer.chunks[row % ring * ring + column % ring];
        if (chunk.column == column && chunk.row == row) return chunk;
        scratch.clear();
        for (int y = row * chunk_tiles; y < (row + 1) * chunk_tiles; ++y)
            for (int x = column * chunk_tiles; x < (column + 1) * chunk_tiles; ++x)
                if (const auto gid = layer.gids[y * layer.width + x])
                    add_quad(scratch, x * 16, y * 16, gid - 1, 16);
        if (chunk.column < 0) chunk.buffer.create(4 * chunk_tiles * chunk_tiles);
        if (!scratch.empty()) chunk.buffer.update(scratch.data(), scratch.size(), 0);
        chunk.column = column;
        chunk.row = row;
        chunk.vertex_count = scratch.size();
        return chunk;
    }

    void update(int frame) override {
        camera = {pingpong(24 * frame, 64256),
                  1688 + int(std::floor(1600 * std::sin(frame / 100.0)))};
    }

    void draw(sf::RenderTarget& target) override {
        sf::RenderStates states(sf::BlendNone, {}, &tileset, nullptr);
        for (Layer& layer : layers) {
            const int left = int(camera.x * layer.parallax), top = int(camera.y * layer.parallax);
            target.setView(sf::View(sf::FloatRect(left, top, view_width, view_height)));
            for (int row = top / span; row * span < top + view_height; ++row)
                for (int column = left / span; column * span < left + view_width; ++column)
                    if (const Chunk& chunk = chunk_at(layer, column, row); chunk.vertex_count)
                        target.draw(chunk.buffer, 0, chunk.vertex_count, states);
            states.blendMode = sf::BlendAlpha;
        }
    }

    std::optional<std::int64_t> checksum() const override {
        std::int64_t sum = 0;
        for (const Layer& layer : layers)
            sum = std::accumulate(layer.gids.begin(), layer.gids.end(), sum);
        return sum;
    }
};

}  // namespace

std::unique_ptr<Scene> make_tiles(const std::string& assets) {
    return std::make_unique<Tiles>(assets);
}
