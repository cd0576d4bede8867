#include "editor/picture.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "scrollwork/core/files.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

#include "animation/any_sheet.hpp"
#include "animation/rig.hpp"
#include "editor/picking.hpp"
#include "stage/cast.hpp"
#include "stage/prefab_parts.hpp"
#include "view/draft_view.hpp"

namespace sw::editor {

struct LivePicture::Parts final : Follower, Draft {
    Parts(const LiveLevel& shown, Pictures& all_pictures, PictureSettings chosen)
        : Follower(shown), live(shown), pictures(all_pictures), settings(std::move(chosen)) {}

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
    [[nodiscard]] std::optional<Sprite> look_of(const Object& object) override {
        const Prefab* prefab =
            settings.rules != nullptr ? settings.rules->find_prefab(object.class_name) : nullptr;
        if (prefab == nullptr) return {};
        const Look look = prefab_part<Look>(*prefab, id_of(BuiltIn::look)).value_or(Look{});
        const Property* image = find_property(object.properties, "image");
        const Property* clip = find_property(object.properties, "clip");
        const Picture picture = first_frame(
            image != nullptr && !image->text.empty()
                ? image->file.empty() ? follow_link(live.level().file, image->text) : image->file
                : file_of(look),
            clip != nullptr ? clip->text : look.clip.view());
        if (picture == Picture{}) return {};
        const auto placement =
            prefab_part<Placement>(*prefab, id_of(BuiltIn::placement)).value_or(Placement{});
        const Property* mirrored = find_property(object.properties, "mirrored");
        const bool faces_back =
            mirrored != nullptr ? mirrored->boolean().value_or(look.mirrored) : look.mirrored;
        return Sprite{.picture = picture,
                      .position = stance_of(live.level(), {&object}).feet,
                      .anchor = {0.5, 1},
                      .scale = placement.scale * Vec2{faces_back ? -1.0 : 1.0, 1},
                      .rotation = placement.rotation + object.rotation,
                      .tint = look.tint.faded(object.opacity)};
    }

    [[nodiscard]] std::filesystem::path file_of(const Look& look) const {
        if (look.image.empty()) return {};
        const bool has_folder = !settings.folder.empty();
        return (has_folder ? settings.folder : live.level().file.parent_path()) /
               to_path(look.image.view());
    }

    [[nodiscard]] Picture first_frame(const std::filesystem::path& file, std::string_view clip) {
        if (file.empty() || animation::is_rig_file(to_utf8(file))) return {};
        const auto [entry, is_new] = sheets.try_emplace(file);
        try {
            if (is_new) entry->second.emplace(pictures, load_sheet_or_image(file));
        } catch (const Error& error) {
            problems.push_back(error.problem());
        }
        if (!entry->second) return {};
        const std::vector<Clip>& clips = entry->second->sheet().clips;
        return entry->second->at(clip.empty() && !clips.empty() ? clips.front().name : clip, 0);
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
    std::map<std::filesystem::path, std::optional<SpriteSheet>> sheets;  // Empty if broken.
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
    return parts_->view ? parts_->view->level_view().tile_picture(gid) : Picture{};
}

Picture LivePicture::prefab_picture(const Prefab& prefab) {
    const Look look = prefab_part<Look>(prefab, id_of(BuiltIn::look)).value_or(Look{});
    return parts_->first_frame(parts_->file_of(look), look.clip.view());
}

std::vector<Problem> LivePicture::take_problems() {
    if (parts_->view && !parts_->stale) {
        for (Problem& problem : parts_->view->take_problems()) {
            parts_->problems.push_back(std::move(problem));
        }
    }
    return std::exchange(parts_->problems, {});
}

int LivePicture::views_made() const {
    return parts_->views_made;
}

}  // namespace sw::editor
