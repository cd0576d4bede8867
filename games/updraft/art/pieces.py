"""What levels are put together from."""

from dataclasses import dataclass, field

from art.picture import Picture, Point, over

TILE = 32


@dataclass(frozen=True)
class Piece:
    """A stamp of whole tiles. Both pictures have one size."""

    solid: Picture  # For the collision layer.
    scenery: Picture  # For the base layer, which the ship flies in front of.
    sails: list[Point] = field(default_factory=list)  # The hubs of its windmills.

    def whole(self) -> Picture:
        return over(self.scenery, self.solid)
