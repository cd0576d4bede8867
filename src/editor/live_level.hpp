// A level that is being edited, and how its parts are found. A `Document` changes it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "scrollwork/level/level.hpp"

#include "editor/box_index.hpp"

namespace sw::editor {

/// The `id` of a layer or an object in a `LiveLevel`; 0 is none. What has no id of its own in the
/// file has a negative one here.
using LayerId = int;
using ObjectId = int;

/// Where a layer is in the tree.
struct LayerPlace {
    LayerId group = 0;      ///< 0 for the level itself.
    std::size_t index = 0;  ///< From the back.

    friend constexpr bool operator==(LayerPlace, LayerPlace) = default;
};

/// What a map says about itself.
struct MapSettings {
    std::string class_name;
    Grid grid;
    bool infinite = false;
    std::optional<Color> background;
    Vec2 parallax_origin;
    Properties properties;
};

/// The pixels of an image that is open for painting.
struct Painting {
    Image pixels;
    std::uint64_t sum = 0;                   ///< Follows the pixels, from 0 when it was opened.
    std::optional<std::uint64_t> saved_sum;  ///< That of the file; empty if there is none yet.
    bool touched = false;                    ///< Whether it has ever been painted on.

    [[nodiscard]] bool unsaved() const { return saved_sum != sum; }
};

/// An object, and the layer that it is on or is to go on.
struct SitedObject {
    LayerId layer = 0;
    Object object;
};

class LiveLevel;

/// Hears of each change as it is made. It should only note it, and catch up when it is next used.
class Follower {
public:
    /// The level must outlive it.
    explicit Follower(const LiveLevel& level);
    Follower(const Follower&) = delete;
    Follower& operator=(const Follower&) = delete;
    virtual ~Follower();

    /// `cells` lie in one chunk.
    virtual void cells_changed(LayerId /*layer*/, Rect /*cells*/) {}
    virtual void pixels_changed(const Painting& /*painting*/, Rect /*pixels*/) {}
    /// Called for an object that is about to go, and for one that has come; a change is both.
    virtual void object_changed(LayerId /*layer*/, const Object& /*object*/, Box /*reach*/) {}
    /// A layer's opacity, tint, blend mode, offset or parallax.
    virtual void look_changed(bool /*moved*/) {}
    /// Anything else. Pointers to layers and tilesets are stale.
    virtual void level_changed() {}

private:
    const LiveLevel& followed_;
};

/// A `Level` with indexes, in which finding, adding or removing an object costs the same however
/// many there are. Pointers into it last until it next changes.
class LiveLevel {
public:
    LiveLevel(const LiveLevel&) = delete;
    LiveLevel& operator=(const LiveLevel&) = delete;

    /// For looking at. A layer's objects are in no order; `finish` makes a copy fit to save or
    /// play.
    [[nodiscard]] const Level& level() const { return level_; }
    /// Puts the objects of a copy of `level()` in order, and restores the file's ids. It may be
    /// called at any later time, on any thread.
    [[nodiscard]] std::function<void(Level&)> finish() const;
    [[nodiscard]] const LoadSettings& load_settings() const { return settings_; }
    [[nodiscard]] MapSettings map_settings() const;

    /// `flatten(level())`.
    [[nodiscard]] std::span<const FlatLayer> layers() const { return flat_; }
    /// Those directly in a group, or in the level for 0.
    [[nodiscard]] std::span<const Layer> layers_in(LayerId group) const;
    /// Null if there is none. Groups are found too.
    [[nodiscard]] const Layer* find_layer(LayerId id) const;
    /// Each of these throws if there is no such layer.
    [[nodiscard]] const Layer& layer(LayerId id) const;
    [[nodiscard]] LayerPlace place_of(LayerId id) const;
    /// With what it inherits, for a group too.
    [[nodiscard]] const FlatLayer& flat(LayerId id) const;
    /// Its place in `layers`; -1 for a group.
    [[nodiscard]] int number_of(LayerId id) const;
    /// Whether it is from an SVG file, and so is edited in a drawing program.
    [[nodiscard]] bool is_drawing(LayerId id) const;
    /// Whether it or a group around it is locked, or it is a drawing.
    [[nodiscard]] bool is_locked(LayerId id) const;

    /// Null if there is none.
    [[nodiscard]] const Object* find_object(ObjectId id) const;
    /// Each of these throws if there is no such object.
    [[nodiscard]] const Object& object(ObjectId id) const;
    [[nodiscard]] LayerId layer_of(ObjectId id) const;
    /// Rises from the back of its layer's list to the front.
    [[nodiscard]] int rank_of(ObjectId id) const;
    /// Around all that it draws and collides with, before its layer's offset.
    [[nodiscard]] Box reach_of(ObjectId id) const;

    /// A layer's objects as ranks and ids, in the order of its list.
    using Order = std::set<std::pair<int, ObjectId>>;
    [[nodiscard]] const Order& order(LayerId id) const;
    /// Those whose reach meets `area`, in the order in which they are drawn.
    [[nodiscard]] std::vector<const Object*> objects_near(LayerId id, Box area) const;
    /// Around all that the layer's objects have ever reached.
    [[nodiscard]] Box extent_of(LayerId id) const;

    /// Null unless that image is open for painting.
    [[nodiscard]] const Painting* find_painting(const ImageLink& image) const;

protected:
    LiveLevel(Level level, LoadSettings settings);
    ~LiveLevel() = default;

    [[nodiscard]] Layer& own_layer(LayerId id);
    [[nodiscard]] std::vector<Layer>& own_layers_in(LayerId group);
    /// Removes the object of that id, if there is one, and adds `other`, which gets the old one.
    /// An object carries its rank in `element`, which only drawings use otherwise.
    void exchange_object(ObjectId id, std::unique_ptr<SitedObject>& other);
    /// Indexes a layer that has just been read, giving ids to what lacks them.
    void adopt(Layer& adopted);
    /// Drops the indexes of a layer that is gone for good.
    void forget(const Layer& gone);
    /// Call it when layers have moved, or what they inherit has changed.
    void index_layers();
    /// Call it when the grid or the tilesets have changed.
    void index_reaches();

    template <class... Parameters, class... Arguments>
    void tell(void (Follower::*news)(Parameters...), const Arguments&... arguments) const {
        for (Follower* follower : followers_) (follower->*news)(arguments...);
    }

    // NOLINTNEXTLINE(readability-identifier-naming): private to it and to `Document`.
    Level level_;
    // NOLINTNEXTLINE(readability-identifier-naming)
    std::map<std::filesystem::path, Painting> paintings_;

private:
    friend class Follower;

    struct LayerEntry {
        Layer* layer = nullptr;
        FlatLayer flat;
        LayerPlace place;
        int number = -1;
    };
    struct ObjectEntry {
        LayerId layer = 0;
        std::size_t index = 0;
        int rank = 0;
        Box reach;
    };
    struct Population {
        Order order;
        BoxIndex boxes;
    };
    /// The ids that a file gave twice, by the negative ones that stand in for them.
    using StatedIds = std::unordered_map<int, int>;

    void index_layers(std::vector<Layer>& siblings, LayerId group, const FlatLayer& around);
    /// Works out its reach, and gives that.
    Box index_object(const Object& thing, ObjectEntry entry);
    [[nodiscard]] int stand_in_for(int id);
    [[nodiscard]] const LayerEntry& layer_entry(LayerId id) const;
    [[nodiscard]] const ObjectEntry& object_entry(ObjectId id) const;

    LoadSettings settings_;
    std::vector<FlatLayer> flat_;
    std::unordered_map<LayerId, LayerEntry> layer_entries_;
    // These two keep what is on a removed layer, so that removing it and undoing that cost little.
    std::unordered_map<ObjectId, ObjectEntry> object_entries_;
    std::unordered_map<LayerId, Population> populations_;
    std::shared_ptr<StatedIds> stated_ids_ = std::make_shared<StatedIds>();
    int lowest_id_ = 0;
    mutable std::vector<Follower*> followers_;
};

/// Neighbours in a layer's list start this far apart in rank.
inline constexpr int rank_step = 1024;

}  // namespace sw::editor
