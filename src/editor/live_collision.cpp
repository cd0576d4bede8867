#include "editor/live_collision.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/chunk_window.hpp"
#include "stage/ground_tiles.hpp"

namespace sw::editor {

/// The level's tiles, and those of its objects that the level's own index finds.
class LiveCollision::Source final : public FigureSource {
public:
    Source(const LiveLevel& live, const GroundSettings& settings)
        : tiles(live.level(), settings), live_(live), settings_(settings) {
        for (const FlatLayer& flat : live.layers()) {
            if (!std::holds_alternative<ObjectLayer>(flat.layer->content)) continue;
            layers_[flat.layer->id] = {ground_roles(flat, settings.role_names), flat.look.offset};
        }
        index.emplace(std::span<const Outline>(), patch_side_for(live.level().grid), this);
    }

    /// Where the ground has changed with that object.
    Box note_change(LayerId layer, const Object& object, Box reach) {
        figures_.erase(object.id);
        const auto& [roles, offset] = layers_.at(layer);
        const bool counts =
            ground_roles(object.class_name, object.properties).within(roles).matter().has_value();
        return counts ? reach + offset : Box::none();
    }

    [[nodiscard]] Box bounds() const override {
        Box box = tiles.bounds();
        for (const auto& [id, layer] : layers_)
            box = merged(box, live_.extent_of(id) + layer.offset);
        return box;
    }
    void gather(Box area, std::vector<Piece>& pieces) const override {
        tiles.gather(area, pieces);
        for_each_figure(area, [&](const GroundFigure& figure) {
            pieces.push_back({&figure, {}, figure.bounds(), figure.matter()});
        });
    }
    [[nodiscard]] bool covers(Vec2 point, Matter matter) const override {
        bool covered = tiles.covers(point, matter);
        for_each_figure({point, point}, [&](const GroundFigure& figure) {
            covered = covered || (figure.matter() == matter && figure.contains(point));
        });
        return covered;
    }
    [[nodiscard]] bool may_reach(Box area) const override {
        bool reaches = tiles.may_reach(area);
        if (!reaches) for_each_figure(area, [&](const GroundFigure&) { reaches = true; });
        return reaches;
    }
    /// It only decides what is reserved, and the editor may allocate.
    [[nodiscard]] std::size_t most_edges(double side) const override {
        return tiles.most_edges(side);
    }
    [[nodiscard]] std::size_t edge_count() const override {
        std::size_t count = tiles.edge_count();
        for_each_figure(bounds(), [&](const GroundFigure& one) { count += one.edges().size(); });
        return count;
    }

    GroundTiles tiles;
    std::optional<LineIndex> index;

private:
    struct ObjectGround {
        GroundRoles roles;
        Vec2 offset;
    };

    template <class Visit>
    void for_each_figure(Box area, Visit&& visit) const {
        for (const auto& [id, layer] : layers_) {
            // The margin covers the rounding of the offset.
            for (const Object* object :
                 live_.objects_near(id, area.grown({1, 1}) + -layer.offset)) {
                for (const GroundFigure& figure : figures_of(*object, layer)) {
                    if (touches(figure.bounds(), area)) visit(figure);
                }
            }
        }
    }

    const std::vector<GroundFigure>& figures_of(const Object& object,
                                                const ObjectGround& layer) const {
        const auto [entry, is_new] = figures_.try_emplace(object.id);
        if (!is_new || (settings_.is_live && settings_.is_live(object))) return entry->second;
        std::vector<Outline> outlines;
        add_ground_outlines(live_.level(), object, layer.roles, layer.offset, outlines);
        for (const Outline& outline : outlines) entry->second.emplace_back(outline);
        return entry->second;
    }

    const LiveLevel& live_;
    const GroundSettings& settings_;
    std::map<LayerId, ObjectGround> layers_;
    mutable std::unordered_map<ObjectId, std::vector<GroundFigure>> figures_;
};

LiveCollision::LiveCollision(const LiveLevel& live, std::function<bool(const Object&)> is_live)
    : Follower(live), live_(live), settings_{live.load_settings().role_names, std::move(is_live)} {}

LiveCollision::~LiveCollision() = default;

const LineIndex& LiveCollision::lines() {
    if (!source_) source_ = std::make_unique<Source>(live_, settings_);
    return *source_->index;
}

Vec2 LiveCollision::block_size() const {
    return Vec2{8, 8} * patch_side_for(live_.level().grid);
}

bool LiveCollision::for_each_line(Box area, const std::function<void(const Line&)>& visit) {
    constexpr int most_in_view = 1024;
    int new_blocks_left = 24;
    const LineIndex& index = lines();
    const Rect wanted =
        intersection(chunks_touching(area, block_size()),
                     chunks_touching(source_->bounds().grown({1, 1}), block_size()));
    if (wanted.area() > most_in_view) return false;
    if (std::ssize(blocks_) > 4 * most_in_view) blocks_.clear();
    for_each_point(wanted, [&](Point block) {
        if (blocks_.find(block) == nullptr) {
            if (--new_blocks_left < 0) return;
            const Box inside = Box::at(to_vec(block) * block_size(), block_size()).grown({-1, -1});
            index.lines_in(inside, blocks_.obtain(block));
        }
        for (const Line& line : *blocks_.find(block)) visit(line);
    });
    return new_blocks_left >= 0;
}

void LiveCollision::forget(Box area) {
    if (area.empty()) return;
    source_->index->refresh(area);
    const Rect stale = chunks_touching(area.grown({1, 1}), block_size());
    if (stale.area() > 1 << 12) return blocks_.clear();
    for_each_point(stale, [&](Point block) { blocks_.erase(block); });
}

void LiveCollision::cells_changed(LayerId layer, Rect cells) {
    if (source_) forget(source_->tiles.note_change(live_.number_of(layer), cells));
}

void LiveCollision::object_changed(LayerId layer, const Object& object, Box reach) {
    if (source_) forget(source_->note_change(layer, object, reach));
}

void LiveCollision::look_changed(bool moved) {
    if (moved) level_changed();
}

void LiveCollision::level_changed() {
    source_.reset();
    blocks_.clear();
}

}  // namespace sw::editor
