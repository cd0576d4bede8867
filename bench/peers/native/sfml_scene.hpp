#pragma once

#include <memory>

#include <SFML/Graphics.hpp>

#include "bench.hpp"

// On its own, the empty scene.
struct Scene {
    virtual ~Scene() = default;
    virtual void update(int /*frame*/) {}
    virtual void draw(sf::RenderTarget&) {}
    virtual std::optional<std::int64_t> checksum() const { return {}; }
};

std::unique_ptr<Scene> make_sprites(const std::string& assets);
std::unique_ptr<Scene> make_tiles(const std::string& assets);
std::unique_ptr<Scene> make_terrain(const std::string& assets);

// Appends a quad showing one cell of a square sheet that has `size` cells of `size` px a side.
inline void add_quad(std::vector<sf::Vertex>& vertices, int x, int y, int cell, int size) {
    const sf::Vector2f position(x, y), source(cell % size * size, cell / size * size);
    const float s = size;
    for (const sf::Vector2f corner : {sf::Vector2f(0, 0), {s, 0}, {s, s}, {0, s}})
        vertices.emplace_back(position + corner, source + corner);
}
