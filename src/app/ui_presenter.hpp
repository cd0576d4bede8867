#pragma once

#include <memory>
#include <vector>

#include "scrollwork/app/game.hpp"
#include "scrollwork/view/mini_map.hpp"

#include "app/menus/level_cards.hpp"
#include "app/settings.hpp"

namespace sw {

/// All that the HUD and the menus need only to be drawn: the skin, the mini-map and the previews.
class UiPresenter {
public:
    UiPresenter(const Game& game, Renderer& renderer, const StreamSettings& streaming)
        : game_(game), renderer_(renderer), streaming_(streaming) {}
    UiPresenter(const UiPresenter&) = delete;
    UiPresenter& operator=(const UiPresenter&) = delete;
    ~UiPresenter();

    /// Loads the theme, and gives it to `uis`, which must outlive this. If it throws, they keep the
    /// one that they had.
    void dress(std::span<Ui* const> uis, const GameSettings& settings, Point window_pixels);
    /// Lets go of them, which then need not outlive this.
    void undress();
    /// Makes the mini-map of this stage, if any `Ui` has a map.
    void show(const Stage* stage);
    void draw_hud(Canvas& canvas, const Stage& stage, double fraction);

    [[nodiscard]] LevelCards& cards() { return cards_; }

private:
    const Game& game_;
    Renderer& renderer_;
    const StreamSettings& streaming_;
    std::vector<Ui*> uis_;
    std::unique_ptr<Skin> skin_;
    std::unique_ptr<MiniMap> map_;
    LevelCards cards_{renderer_, streaming_};
};

}  // namespace sw
