#include "view/level_images.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "gfx/atlas.hpp"

namespace sw {
namespace {

std::string cache_name(const ImageRequest& request) {
    const ImageLink& link = *request.image;
    if (link.file.empty() || link.painted) return {};
    std::string name = Atlas::name_of(link.file);
    if (link.color_key) name += " without " + to_string(*link.color_key);
    const auto [across, down] = request.copies;
    return across * down > 1 ? fmt::format("{} {}x{}", name, across, down) : name;
}

Image decode(const ImageRequest& request) {
    Image one = load_image(*request.image);
    if (request.copies == Point{1, 1}) return one;
    const auto [width, height] = one.size();
    Image many({width * request.copies.x, height * request.copies.y});
    for (int y = 0; y < many.size().y; ++y) {
        for (int x = 0; x < many.size().x; x += width) {
            std::copy_n(one.row(y % height).begin(), width, &many.at(x, y));
        }
    }
    return many;
}

}  // namespace

void ImageRequest::add_pieces(Rect area) {
    for_each_piece(area.size(), {{}, to_vec(area.size())}, [&](std::size_t, Vec2 corner) {
        const Point start = area.corner() + floor_to_point(corner);
        areas.push_back(intersection({start.x, start.y, image_piece, image_piece}, area));
    });
}

Picture LevelImages::add(const Image& image) {
    return held_.emplace_back(atlas_.add({}, image, {image.area()}, {}));
}

LevelImages::~LevelImages() {
    for (const Picture picture : held_) atlas_.release(picture);
}

void LevelImages::load(std::span<ImageRequest> requests) {
    struct Job {
        ImageRequest* request;
        std::string name;
        Image image;
    };
    std::vector<Job> jobs;
    std::int64_t waiting_pixels = 0;
    const auto run_jobs = [&] {
        parallel_for(jobs.size(), [&](std::size_t i) {
            try {
                jobs[i].image = decode(*jobs[i].request);
            } catch (const Error& error) {
                jobs[i].request->failure = error.problem();
            }
        });
        std::vector<Atlas::Unpainted> rooms;
        for (const auto& [request, name, image] : jobs) {
            try {
                for (std::size_t i = 0; i < request->areas.size() && !request->failure; ++i) {
                    if (request->pictures[i] != Picture{}) continue;
                    request->pictures[i] = held_.emplace_back(
                        atlas_.add(name, image, {request->areas[i]}, request->image->place,
                                   Atlas::Edges::dropped, &rooms));
                }
            } catch (const Error& error) {
                request->failure = error.problem();
            }
        }
        atlas_.paint(rooms);
        jobs.clear();
        waiting_pixels = 0;
    };

    constexpr std::int64_t most_waiting_pixels = 16 << 20;  // Bounds the memory of a batch.
    for (ImageRequest& request : requests) {
        std::string name = cache_name(request);
        bool complete = true;
        for (const Rect area : request.areas) {
            const std::optional<Picture> cached = atlas_.share(name, {area});
            request.pictures.push_back(cached ? held_.emplace_back(*cached) : Picture{});
            complete = complete && cached;
        }
        if (complete) continue;
        jobs.push_back({&request, std::move(name), {}});
        waiting_pixels += std::int64_t{request.image->size.x} * request.image->size.y;
        if (waiting_pixels > most_waiting_pixels) run_jobs();
    }
    run_jobs();
}

}  // namespace sw
