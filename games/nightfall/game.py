"""The game that every other part adds to, and the tally that they share."""

import scrollwork as sw

game = sw.Game()  # As game.toml, beside this file, describes it.


class Tally(sw.Struct):
    """How this level is going. It is on the blackboard, so it rewinds with the world."""

    score: int = 0
    coins: int = 0
    moonstones: int = 0
    stomps: int = 0


tally = game.board(Tally)


@game.on_start
def clear_tally(stage: sw.Stage) -> None:
    tally.score = tally.coins = tally.moonstones = tally.stomps = 0


def award(points: int, position: sw.Vec2) -> None:
    """Adds to the score, and shows the number rising from where it was earned."""
    tally.score += points
    game.stage.particle(position, text="+", number=points)


def map_box(stage: sw.Stage) -> sw.Box:
    return sw.Box.at((0, 0), sw.Vec2(*stage.level.size) * stage.level.tile_size)
