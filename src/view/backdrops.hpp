#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "scrollwork/level/level.hpp"
#include "scrollwork/stage/camera.hpp"

#include "view/backdrop_painter.hpp"
#include "view/level_images.hpp"

namespace sw {

/// All of a level's streamed images, and the cache that they share.
class Backdrops {
public:
    /// Maps a layer to the display's pixels as seen from a viewpoint, or is empty if it does not
    /// show.
    using Lens = std::function<std::optional<Transform>(int layer, const Viewpoint& viewpoint)>;

    /// Opens, and first bakes, the streamed images that show. Objects that are live are left out.
    Backdrops(const Level& level, LevelImages& images, StreamSettings settings,
              const std::function<bool(const Object&)>& is_live,
              const std::function<bool(const FlatLayer&)>& is_terrain);

    /// That of an image layer's link or of an object's image; null if it is not streamed.
    [[nodiscard]] const Backdrop* find(const void* image) const;

    /// Once a frame, before `draw`. Returns the viewpoint to draw from. `density` is how many
    /// pixels of the screen a logical one spans.
    Viewpoint prepare(const Viewpoint& wanted, Point screen, double density, const Lens& lens);
    /// `offset` is that of its layer.
    void draw(DrawList& list, const Backdrop& backdrop, Vec2 offset, Color tint);

    void wait_for_tiles() { waits_once_ = true; }
    [[nodiscard]] const StreamCounts& counts() const { return counts_; }
    [[nodiscard]] std::vector<Problem> take_problems();

private:
    struct Opened {
        const ImageLink* image;
        bool is_cached;
        TileSource source;
        bool reported = false;
    };

    void add(const FlatLayer& flat, const void* key, const ImageLink& image, Backdrop backdrop,
             bool repeats_x, bool repeats_y);
    void set_up_cache(LevelImages& images);

    /// What each backdrop sees from a viewpoint, at levels that the cache can hold together.
    /// Returns how many levels coarser they had to be for that.
    int look(const Viewpoint& viewpoint, Point screen, const Lens& lens,
             std::vector<Glimpse>& glimpses) const;
    /// As far towards `wanted` as tiles are loaded; nothing if that is all the way.
    [[nodiscard]] std::optional<Viewpoint> held_back(const Viewpoint& wanted, Point screen,
                                                     const Lens& lens);
    /// False if the cache is too full.
    bool want(const Backdrop& backdrop, Glimpse glimpse);
    void want_what_comes_next();
    void require(const Backdrop& backdrop, Glimpse glimpse);
    void count();

    const Level& level_;
    StreamSettings settings_;
    std::deque<Opened> opened_;
    std::vector<Backdrop> backdrops_;
    std::map<const void*, std::size_t> numbers_;
    std::optional<BackdropPainter> painter_;
    std::optional<TileCache> cache_;  // After the sources, so that its workers end first.
    Picture fog_;

    std::vector<Glimpse> glimpses_;       // One for each backdrop.
    std::vector<Glimpse> goal_glimpses_;  // The same, from where a view that is held back is going.
    std::optional<Viewpoint> shown_;
    bool holds_all_ = false;   // Whether the cache has room for every tile there is.
    bool holds_back_ = false;  // Whether any backdrop holds the view back.
    bool gives_up_holding_ = false;
    bool waits_once_ = false;
    bool coarsened_ = false;
    bool too_coarse_ = false;  // Coarser even than the logical pixels.
    bool told_of_coarsening_ = false;
    StreamCounts counts_;
    std::vector<Problem> problems_;
};

}  // namespace sw
