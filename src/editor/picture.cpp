#include "editor/picture.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "editor/picking.hpp"
#include "editor/prefab_looks.hpp"
#include "view/draft_view.hpp"

namespace sw::editor {

struct LivePicture::Parts final : Follower, Draft {
    Parts(const LiveLevel& shown, Pictures& all_pictures, PictureSettings chosen)
        : Follower(shown), live(shown), pictures(all_pictures), settings(std::move(chosen)) {
        if (settings.rules == nullptr) return;
        looks.emplace(live.level(), *settings.rules, pictures, settings.folder,
                      [this](std::uint32_t gid) { return tile_picture(gid); });
    }

    void cells_changed(LayerId layer, Rect cells) override {
        if (stale) return;
        const Point chunk = TilePlane::chunk_of(cells.corner());
        chunks.insert({live.number_of(layer), chunk.x, chunk.y});
        art_changed = true;
    }
    void pixels_changed(const Painting& painting, Rect pixels) override {
        if (!stale && view) view->repaint(painting.pixels, pixels);
    }
    void object_changed(LayerId layer, const Object& object, Box /*reach*/) override {
        if (!stale && view) view->forget_object(live.number_of(layer), object.id);
        art_changed = art_changed || object.shape == Shape::tile;
    }
    void level_changed() override { stale = true; }

    [[nodiscard]] std::vector<const Object*> objects_near(int layer_id, Box area) const override {
        return live.objects_near(layer_id, area);
    }
    [[nodiscard]] const Image* pixels_of(const ImageLink& image) const override {
        const Painting* painting = live.find_painting(image);
        return painting != nullptr ? &painting->pixels : nullptr;
    }
    [[nodiscard]] std::optional<DraftLook> look_of(const Object& object) override {
        return looks ? looks->look_of(object) : std::nullopt;
    }

    [[nodiscard]] Picture tile_picture(std::uint32_t gid) const {
        return view ? view->level_view().tile_picture(gid) : Picture{};
    }

    void update() {
        if (std::exchange(art_changed, false) && !stale && view) stale = view->is_outdated();
        if (std::exchange(stale, false)) {
            ++views_made;
            chunks.clear();
            try {
                // The old one lasts until then, so that the images stay in the atlas.
                view =
                    std::make_unique<DraftView>(live.level(), pictures, *this, settings.streaming);
            } catch (const Error& error) {
                view.reset();
                problems.push_back(error.problem());
            }
        }
        for (const auto& [layer, x, y] : std::exchange(chunks, {})) {
            if (view) view->level_view().refresh(layer, {x, y});
        }
    }

    const LiveLevel& live;
    Pictures& pictures;
    PictureSettings settings;
    std::optional<PrefabLooks> looks;
    std::unique_ptr<DraftView> view;      // Null if the level cannot be drawn.
    std::set<std::array<int, 3>> chunks;  // Changed ones: the layer's number, x and y.
    bool stale = true;
    bool art_changed = false;
    int views_made = 0;
    std::vector<Problem> problems;
};

LivePicture::LivePicture(const LiveLevel& live, Pictures& pictures, PictureSettings settings)
    : parts_(std::make_unique<Parts>(live, pictures, std::move(settings))) {}

LivePicture::~LivePicture() = default;

void LivePicture::update() {
    parts_->update();
}

void LivePicture::draw(Canvas& canvas, const Viewpoint& viewpoint, double seconds,
                       const Showing& showing) {
    update();
    const LiveLevel& live = parts_->live;
    if (!parts_->view) {
        canvas.set_view(viewpoint.to_screen(canvas.size()));
        canvas.set_layer({static_cast<int>(live.layers().size())});
        return;
    }
    const Layer* focus = live.find_layer(showing.focus);
    int number = 0;
    for (const FlatLayer& flat : live.layers()) {
        LayerLook look = shown_look(live, flat.layer->id, showing.parallax);
        const bool in_focus = focus == nullptr || flat.layer == focus ||
                              std::count(flat.groups.begin(), flat.groups.end(), focus) > 0;
        if (!in_focus) look.opacity *= 0.35;
        parts_->view->set_look(number++, look);
    }
    parts_->view->level_view().show_shapes(showing.shapes);
    parts_->view->level_view().draw(canvas, viewpoint, seconds);
}

Picture LivePicture::tile_picture(std::uint32_t gid) const {
    return parts_->tile_picture(gid);
}

Picture LivePicture::prefab_picture(const Prefab& prefab) {
    return parts_->looks ? parts_->looks->picture_of(prefab) : Picture{};
}

std::vector<Problem> LivePicture::take_problems() {
    std::vector<Problem> all = std::exchange(parts_->problems, {});
    const auto add = [&](const std::vector<Problem>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    if (parts_->view && !parts_->stale) add(parts_->view->take_problems());
    if (parts_->looks) add(std::exchange(parts_->looks->problems, {}));
    return all;
}

int LivePicture::views_made() const {
    return parts_->views_made;
}

}  // namespace sw::editor
