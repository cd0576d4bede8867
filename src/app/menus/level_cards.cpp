#include "app/menus/level_cards.hpp"

#include "scrollwork/core/files.hpp"
#include "scrollwork/level/outline.hpp"
#include "scrollwork/view/level_view.hpp"

#include "app/notices.hpp"
#include "core/chunk_window.hpp"
#include "core/text.hpp"
#include "stage/cast.hpp"
#include "view/color_mix.hpp"

namespace sw {
namespace {

/// The middle of an image, in the proportions of `size`, at that size.
Image cropped_to(const Image& image, Point size) {
    const Vec2 fit = to_vec(image.size()) / to_vec(size);
    const Point kept = floor_to_point(to_vec(size) * std::min(fit.x, fit.y) + Vec2{0.5, 0.5});
    const Point spare = image.size() - kept;
    return resampled(image, {spare.x / 2, spare.y / 2, kept.x, kept.y}, size);
}

/// Where the player starts, or else the middle of the level.
Vec2 starting_point(const Level& level) {
    std::optional<Vec2> start;
    const std::vector<FlatLayer> layers = flatten(level);
    each_object(layers, [&](const Sited& sited) {
        if (start || !same_letters(sited.object->class_name, "player")) return;
        start = level.grid.object_to_world()(sited.object->position);
    });
    return start.value_or(play_area(level).center());
}

/// `at` goes from (0, 0) to (1, 1).
bool is_in_padlock(Vec2 at) {
    const Vec2 from_arch = at - Vec2{0.5, 0.33};
    const double reach = from_arch.y < 0 ? length(from_arch) : std::abs(from_arch.x);
    const bool in_shackle = at.y < 0.5 && reach > 0.15 && reach < 0.27;
    const Vec2 from_body{std::max(std::abs(at.x - 0.5) - 0.3, 0.0),
                         std::max(std::abs(at.y - 0.7) - 0.18, 0.0)};
    const bool in_keyhole =
        length(at - Vec2{0.5, 0.65}) < 0.08 || Box{{0.46, 0.65}, {0.54, 0.83}}.contains(at);
    return in_shackle || (length(from_body) < 0.08 && !in_keyhole);
}

}  // namespace

Image LevelCards::look_at(const Level& level, const Display& display) {
    Camera camera{.view_size = to_vec(display.size), .bounds = play_area(level)};
    camera.jump_to(starting_point(level));
    Color background = level.background.value_or(Color::rgb(0x1b1d26));
    background.a = 255;
    LevelView view(level, renderer_.pictures(), {.streaming = streaming_});
    view.wait_for_tiles();
    view.draw(renderer_.begin_frame({display.size, display, background, true}), camera.viewpoint(),
              0);
    renderer_.end_frame();
    return renderer_.capture();
}

const LevelCard& LevelCards::card(const GameSettings& settings, std::size_t index, Point size) {
    const std::filesystem::path& file = settings.levels[index];
    const auto [found, is_new] = cards_.try_emplace(file);
    LevelCard& card = found->second;
    if (!is_new) return card;
    size = floor_to_point(to_vec(size) * density + Vec2{0.5, 0.5});
    Image preview(size, Color::rgb(0, 90));
    try {
        const Level level = load_level(file, {.role_names = settings.roles});
        if (const Property* title = find_property(level.properties, "title"))
            card.title = title->text;
        const Property* named = find_property(level.properties, "preview");
        preview = cropped_to(named != nullptr && !named->text.empty()
                                 ? load_image(follow_link(file, named->text))
                                 : look_at(level, settings.display),
                             size);
    } catch (const Error& error) {
        Notices::warn(error.problem());
    }
    card.preview = renderer_.pictures().add(preview);
    return card;
}

Picture LevelCards::lock(int side) {
    if (lock_ != Picture{}) return lock_;
    constexpr int fineness = 4;
    const Point size = Point{1, 1} * floor_to_int(side * density);
    Image fine(size * fineness);
    for_each_point(fine.area(), [&](Point at) {
        if (is_in_padlock((to_vec(at) + Vec2{0.5, 0.5}) / fine.size().x)) fine.at(at.x, at.y) = {};
    });
    return lock_ = renderer_.pictures().add(resampled(fine, fine.area(), size));
}

}  // namespace sw
