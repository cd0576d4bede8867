#pragma once

#include <cstdint>
#include <optional>

#include "scrollwork/stage/stage.hpp"
#include "scrollwork/ui/ui.hpp"

namespace burrow {

/// The tallies along the top, the buttons on the left and the map on the right.
class Hud {
public:
    enum class Part : std::uint8_t { none, panel, dynamite, hurry, pause, map };

    /// Adds its widgets to `ui`, which must outlive it.
    explicit Hud(sw::Ui& ui);

    /// Gives the widgets their values for a frame.
    void show(const sw::Stage& stage) const;
    [[nodiscard]] Part part_at(sw::Vec2 point) const;
    [[nodiscard]] std::optional<sw::Vec2> place_on_map(const sw::Stage& stage,
                                                       sw::Vec2 point) const;

private:
    void mark_map(const sw::Stage& stage) const;

    sw::Ui* ui_;
    sw::Widget crew_, saved_, spade_, ore_, gems_, clock_;
    sw::Widget dynamite_, sticks_, hurry_, pause_, map_;
};

}  // namespace burrow
