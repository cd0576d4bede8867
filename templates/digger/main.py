"""Dig down to every gem. Gold is worth points, rock will not give, and lava burns."""

import scrollwork as sw

game = sw.Game()  # The game.toml beside this file.


@game.component(never_sleeps=True)
class Gem(sw.Struct):
    """A level's objects of class "gem" get one."""


class Haul(sw.Struct):
    gems: int = 0
    gems_in_level: int = 0
    gold: int = 0


class Tuning(sw.Struct):
    """Follows [tuning] in game.toml."""

    spade_radius: float = 44
    spade_ticks: int = 7  # Between two bites.
    arm_length: float = 170  # How far away the pointer can dig.


tuning = game.tuning(Tuning)
haul = game.board(Haul)


@game.on_start
def start(stage: sw.Stage) -> None:
    haul.gems = haul.gold = 0
    haul.gems_in_level = stage.count(Gem)
    stage.camera.lag_seconds = 0.2


@game.system
def dig(stage: sw.Stage) -> None:
    """Digs at the pointer while it is pressed, or the way the player steers while they fire."""
    input = stage.input
    wants_to = input.held("press") or input.held("fire")
    if not wants_to or not stage.player or stage.tick % max(tuning.spade_ticks, 1) != 0:
        return
    hero = stage.player.box.center
    reach = (input.movement() or sw.Vec2(0, 1)) * 26
    if input.held("press"):
        reach = stage.camera.to_world(input.pointer.position) - hero
    if reach.length > tuning.arm_length:
        reach = reach.normalized() * tuning.arm_length
    dug = stage.terrain.carve(sw.Circle(hero + reach, tuning.spade_radius), rim=4, debris=0.04,
                              debris_speed=260)
    haul.gold += dug.value
    if dug.total > 0:
        game.audio.play("sounds/dig.ogg", vary=0.15)


@game.on_touch(sw.Player, Gem)
def collect(hero: sw.Entity, gem: sw.Entity) -> None:
    game.stage.burst("sparkle", gem.box.center)
    gem.destroy()
    haul.gems += 1
    is_last = haul.gems == haul.gems_in_level
    game.audio.play("sounds/win.ogg" if is_last else "sounds/collect.ogg")
    if is_last:
        game.stage.win()


@game.system
def burn(stage: sw.Stage) -> None:
    hero = stage.player
    if hero and stage.outcome == "playing" and stage.terrain.count(hero.box).deadly:
        stage.burst("puff", hero.box.center)
        game.audio.play("sounds/hurt.ogg")
        stage.lose()


def score() -> int:
    return haul.gold // 10


corner = game.hud.row(offset=(20, 20), framed=True)
corner.image("levels/things/gem.png", size=(32, 32))
gems_label = corner.label("{} / {}", size=(80, 32))
gold_label = corner.label("Gold {04}")
hint = game.hud.label("Dig with X and the arrows, or with the mouse", anchor="bottom",
                      offset=(0, 20))
game.menus(result=lambda stage: sw.Result(score()), won_delay_seconds=0.8, lost_delay_seconds=0.3,
           title_screen=False)


@game.draw_hud
def show(stage: sw.Stage, canvas: sw.Canvas) -> None:
    gems_label.set_numbers(haul.gems, haul.gems_in_level)
    gold_label.set_numbers(score())
    hint.visible = haul.gems == 0


@game.demo
def play_itself(stage: sw.Stage, input: sw.Input) -> None:
    """Plays for --demo: digs towards the highest gem."""
    gems = [gem.position for gem, _ in stage.each(Gem)]
    if stage.player and gems:
        way = min(gems, key=lambda gem: gem.y) - stage.player.position
        input.set("right", way.x > 10)
        input.set("left", way.x < -10)
        input.set("down", way.y > 30)
        input.set("up", way.y < -10)
        input.set("fire", 1)


game.run()
