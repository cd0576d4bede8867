"""Coins, moonstones and hearts. The engine finds, batches and picks up all that is Collectible."""

import scrollwork as sw

from game import award, game, tally
from hero import MOST_HEARTS, Hero

STREAK_TICKS = 50  # A coin that comes this soon after the last is worth more, and rings higher.
PENTATONIC = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2)


@game.component
class Coin(sw.Struct):
    pass


@game.component
class Moonstone(sw.Struct):
    pass


@game.component
class Heart(sw.Struct):
    pass


class Streak(sw.Struct):
    length: int = 0
    last_tick: int = 0


streak = game.board(Streak)

game.prefab("coin", sw.Collectible(value=10, bob=4), sw.Body((48, 48)),
            sw.Look(image="pictures/sprites/coin.json"))
game.prefab("moonstone", sw.Collectible(value=1000), sw.Body((96, 96)),
            sw.Look(image="pictures/sprites/moonstone.json"))
game.prefab("heart", sw.Collectible(value=50, bob=5), sw.Body((64, 64)),
            sw.Look(image="pictures/sprites/heart.json"))


@game.on_start
def end_streak(stage: sw.Stage) -> None:
    streak.last_tick = -STREAK_TICKS


@game.on(sw.Collected, Coin)
def take_coin(group: sw.Entity, coin: sw.Collected) -> None:
    stage = group.stage
    goes_on = stage.tick - streak.last_tick < STREAK_TICKS
    streak.length = min(streak.length + 1, len(PENTATONIC)) if goes_on else 1
    streak.last_tick = stage.tick
    tally.coins += 1
    award(coin.value * streak.length, coin.position)
    stage.burst("glitter", coin.position)
    stage.audio.play("sounds/coin.ogg", pitch=PENTATONIC[streak.length - 1])


@game.on(sw.Collected, Moonstone)
def take_moonstone(group: sw.Entity, moonstone: sw.Collected) -> None:
    tally.moonstones += 1
    award(moonstone.value, moonstone.position)
    group.stage.burst("starburst", moonstone.position)
    group.stage.audio.play("sounds/moonstone.ogg")


@game.on(sw.Collected, Heart)
def take_heart(group: sw.Entity, heart: sw.Collected) -> None:
    hero = heart.by[Hero]
    hero.hearts = min(hero.hearts + 1, MOST_HEARTS)
    award(heart.value, heart.position)
    group.stage.burst("glitter", heart.position, count=14, tint="#ff90a0")
    group.stage.audio.play("sounds/heart.ogg")
