"""Run to the flag. Collect coins on the way, and land on slimes rather than walk into them."""

import scrollwork as sw

game = sw.Game()  # The game.toml beside this file.


class Coin(sw.Struct):
    """A level's objects of class "coin" get one, filled from their properties."""

    value: int = 10


class Slime(sw.Struct):
    pass


class Flag(sw.Struct):
    pass


class Score(sw.Struct):
    points: int = 0


class Tuning(sw.Struct):
    """Follows [tuning] in game.toml."""

    bounce_speed: float = 760


tuning = game.tuning(Tuning)
score = game.board(Score)
game.prefab("slime", Slime, sw.Patroller)


def lose(stage: sw.Stage) -> None:
    if stage.outcome == "playing":
        game.audio.play("sounds/hurt.ogg")
        stage.camera.shake(10, 0.3)
        stage.lose()


@game.on_start
def start(stage: sw.Stage) -> None:
    score.points = 0
    stage.camera.dead_zone = sw.Vec2(120, 260)
    stage.camera.lag_seconds = 0.12


@game.on_touch(sw.Player, Coin)
def collect(hero: sw.Entity, coin: sw.Entity) -> None:
    score.points += coin[Coin].value
    game.audio.play("sounds/collect.ogg", vary=0.04)
    game.stage.burst("sparkle", coin.box.center)
    coin.destroy()


@game.on_touch(sw.Player, Slime)
def meet_slime(hero: sw.Entity, slime: sw.Entity) -> None:
    legs = hero[sw.Platformer]
    if legs.velocity.y <= 0:
        return lose(game.stage)
    legs.velocity = legs.velocity.with_y(-tuning.bounce_speed)
    score.points += 50
    game.audio.play("sounds/bounce.ogg")
    game.stage.burst("puff", slime.box.center)
    slime.destroy()


@game.on_touch(sw.Player, Flag)
def arrive(hero: sw.Entity, flag: sw.Entity) -> None:
    if game.stage.outcome == "playing":
        game.audio.play("sounds/win.ogg")
        game.stage.win()


@game.system
def fall_out(stage: sw.Stage) -> None:
    hero, bounds = stage.player, stage.camera.bounds
    if hero and bounds and hero.box.min.y > bounds.max.y:
        lose(stage)


corner = game.hud.row(offset=(20, 20), framed=True)
corner.image("levels/things/coin.png", size=(32, 32))
score_label = corner.label("{04}")
game.menus(result=lambda stage: sw.Result(score.points), won_delay_seconds=0.6, title_screen=False)


@game.draw_hud
def show(stage: sw.Stage, canvas: sw.Canvas) -> None:
    score_label.set_numbers(score.points)


@game.demo
def play_itself(stage: sw.Stage, input: sw.Input) -> None:
    """Plays for --demo: runs right, and jumps at whatever is in the way."""
    for hero, legs in stage.each(sw.Platformer):
        ahead = hero.box + (50, -2)
        blocked = (stage.ground.overlaps(ahead) or stage.ground.sweep(ahead, (0, 200)) is None
                   or any(slime.position.distance_to(ahead.max) < 70
                          for slime, _ in stage.each(Slime)))
        input.set("right", 1)
        input.set("jump", legs.velocity.y < 0 or (legs.grounded and blocked))


game.run()
