#include "app/ui_presenter.hpp"

#include "level/play_area.hpp"

namespace sw {

UiPresenter::~UiPresenter() {
    undress();
}

void UiPresenter::undress() {
    for (Ui* ui : uis_) {
        ui->set_skin(nullptr);
        ui->set_maps({}, {});
    }
    uis_.clear();
}

void UiPresenter::dress(std::span<Ui* const> uis, const GameSettings& settings,
                        Point window_pixels) {
    // Small pictures are made for the display's pixels, since nothing filters them down.
    const double enlarged = static_cast<double>(letterbox(settings.display, window_pixels).width) /
                            settings.display.size.x;
    cards_.density = settings.display.pixel_art ? 1 : std::clamp(enlarged, 1.0, 3.0);

    auto skin = std::make_unique<Skin>(renderer_, settings.theme, settings.display);
    uis_.assign(uis.begin(), uis.end());
    try {
        for (Ui* ui : uis_) ui->set_skin(skin.get());
    } catch (const Error&) {
        for (Ui* ui : uis_) ui->set_skin(skin_.get());
        throw;
    }
    skin_ = std::move(skin);
}

void UiPresenter::show(const Stage* stage) {
    std::unique_ptr<MiniMap> map;
    if (stage != nullptr) {
        const Box world = play_area(stage->level(), stage->layers());
        double scale = 0;
        for (const Ui* ui : uis_) scale = std::max(scale, ui->map_scale(world));
        if (scale > 0) {
            map = std::make_unique<MiniMap>(*stage, renderer_.pictures(), scale * cards_.density,
                                            streaming_);
        }
    }
    map_ = std::move(map);
    for (Ui* ui : uis_) ui->set_maps({}, {});
}

void UiPresenter::draw_hud(Canvas& canvas, const Stage& stage, double fraction) {
    if (map_) {
        map_->update();
        const Box view =
            Box::around(stage.camera().viewpoint(fraction).center, stage.camera().visible().size());
        for (Ui* ui : uis_) ui->set_maps(map_->picture(), {map_->world(), view});
    }
    const DrawLayer layer = canvas.layer();
    if (game_.hooks().hud) game_.hooks().hud(stage, canvas);
    canvas.set_view({});
    canvas.set_layer(layer);
    game_.hooks().uis.front()->draw(canvas);
}

}  // namespace sw
