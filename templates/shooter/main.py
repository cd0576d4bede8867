"""Fly through the nebula and bring down the mothership. game.toml says what each foe is made of."""

import scrollwork as sw

game = sw.Game()  # The game.toml beside this file.

FULL_HEALTH = 5


class Ship(sw.Struct):
    health: int = FULL_HEALTH
    safe_ticks: int = 0  # After a hit, nothing harms it for a moment.


class Foe(sw.Struct):
    health: int = 1
    points: int = 100
    is_boss: bool = False


class Score(sw.Struct):
    points: int = 0


class Tuning(sw.Struct):
    """Follows [tuning] in game.toml."""

    ship_speed: float = 430


tuning = game.tuning(Tuning)
score = game.board(Score)
sw.add_auto_scroll(game)
sw.add_flight_paths(game)
sw.add_projectiles(game, sw.ProjectileKind("bolt", "sprites/bolt.png", margin=0),
                   sw.ProjectileKind("orb", "sprites/orb.png", team=1), ride_scroll=True)


def explode(entity: sw.Entity, scale: float) -> None:
    game.stage.burst("explosion", entity.box.center, scale=scale)
    game.audio.play("sounds/blast.ogg", vary=0.1)
    entity.destroy()


@game.on_start
def start(stage: sw.Stage) -> None:
    score.points = 0


@game.system
def fly(stage: sw.Stage) -> None:
    view = stage.camera.visible
    for entity, ship, gun in stage.each(Ship, sw.Gun):
        x, y = entity.position + stage.input.movement() * (tuning.ship_speed * sw.TICK_SECONDS)
        entity.position = sw.Vec2(min(max(x, view.min.x + 50), view.max.x - 50),
                                  min(max(y, view.min.y + 60), view.max.y - 10))
        gun.firing = stage.input.held("fire")
        ship.safe_ticks = max(ship.safe_ticks - 1, 0)


@game.on(sw.Fired, Ship)
def sound_shot(entity: sw.Entity, fired: sw.Fired) -> None:
    game.audio.play("sounds/shot.ogg", vary=0.06)


@game.on(sw.ProjectileHit, Foe)
def hurt_foe(entity: sw.Entity, hit: sw.ProjectileHit) -> None:
    foe = entity[Foe]
    entity.flash()
    foe.health -= 1
    if foe.health > 0:
        return
    score.points += foe.points
    if foe.is_boss:
        game.audio.play("sounds/win.ogg")
        game.stage.win()
    explode(entity, 4 if foe.is_boss else 1)


@game.on(sw.ProjectileHit, Ship)
@sw.on_pixel_touch(game, Ship, Foe)
def hurt_ship(entity: sw.Entity, by: object) -> None:
    ship = entity[Ship]
    if ship.safe_ticks > 0 or game.stage.outcome != "playing":
        return
    ship.safe_ticks = 90
    entity.flash("#ff4060", ticks=ship.safe_ticks)
    game.stage.camera.shake(10, 0.3)
    game.audio.play("sounds/hurt.ogg")
    ship.health -= 1
    if ship.health == 0:
        explode(entity, 2)
        game.stage.lose()


corner = game.hud.row(offset=(20, 20), framed=True)
corner.image("sprites/heart.png", size=(32, 32))
health_bar = corner.bar(size=(160, 16))
score_label = corner.label("{06}")
game.menus(result=lambda stage: sw.Result(score.points), won_delay_seconds=1.5,
           lost_delay_seconds=1, title_screen=False)


@game.draw_hud
def show(stage: sw.Stage, canvas: sw.Canvas) -> None:
    health_bar.value = stage.player[Ship].health / FULL_HEALTH if stage.player else 0
    score_label.set_numbers(score.points)


@game.demo
def play_itself(stage: sw.Stage, input: sw.Input) -> None:
    """Plays for --demo: keeps firing, level with the nearest foe ahead."""
    for entity, _ in stage.each(Ship):
        ship = entity.box.center
        foes = [foe.box.center for foe, _ in stage.each(Foe)]
        goal = min((foe for foe in foes if foe.x > ship.x + 200), default=sw.Vec2(0, 352))
        input.set("down", max((goal.y - ship.y) / 20, 0))
        input.set("up", max((ship.y - goal.y) / 20, 0))
        input.set("fire", 1)


game.run()
