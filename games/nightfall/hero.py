"""Wick. The engine's Platformer runs and jumps; this adds hearts, a spade and some bounce."""

import math

import scrollwork as sw

from game import game, map_box

MOST_HEARTS = 3
SAFE_TICKS = 100  # After a blow, nothing else hurts for this long.
REELING_TICKS = 16  # And for the first of those he is thrown back.
FALL_TICKS = 80  # How long he has to rewind out of a pit.


@game.component
class Hero(sw.Struct):
    hearts: int = MOST_HEARTS
    checkpoint: sw.Vec2 = sw.Vec2(0, 0)
    safe_ticks: int = 0
    fallen_ticks: int = 0  # Since he fell out of the level.
    digging: bool = False
    was_jumping: bool = False
    fall_speed: float = 0  # In the tick before.

    @property
    def reeling(self) -> bool:
        return self.safe_ticks > SAFE_TICKS - REELING_TICKS


game.prefab(
    "player", Hero, sw.Body((34, 62)), sw.Look(image="pictures/sprites/wick.json"),
    sw.Platformer(speed=370, jump_height=186, gravity=2400, max_fall_speed=1050, step_height=14,
                  coyote_ticks=7, buffer_ticks=8),
    sw.Gait("", "", "", "", ""),  # It only turns him round: `animate` chooses his clips.
    sw.Emitter(particles="embers", nozzle=sw.Vec2(24, -22)))
game.prefab("lantern_light", sw.Look(image="pictures/particles/light.png"),
            sw.Attached(sw.Vec2(0, 150)))


@game.on_start
def set_out(stage: sw.Stage) -> None:
    for wick, hero, look in stage.each(Hero, sw.Look):
        hero.checkpoint = wick.position
        if light := stage.spawn("lantern_light", wick.position):
            light.parent = wick
            light[sw.Look].layer = look.layer - 1


def launch(wick: sw.Entity, height: float) -> None:
    """Throws him that many pixels up."""
    motion = wick[sw.Platformer]
    motion.velocity = motion.velocity.with_y(-math.sqrt(2 * motion.gravity * height))
    motion.jumping, motion.coyote_ticks_left = False, 0  # So the jump key cannot change it.
    _squash(wick, 0.78)


def hurt(wick: sw.Entity) -> None:
    hero, stage = wick[Hero], wick.stage
    if hero.safe_ticks == 0 and stage.outcome == "playing":
        launch(wick, 70)
        _lose_heart(wick)


def _lose_heart(wick: sw.Entity) -> None:
    hero, stage = wick[Hero], wick.stage
    hero.hearts -= 1
    hero.safe_ticks = SAFE_TICKS
    wick.flash("#ff5070", ticks=20)
    stage.camera.shake(9, 0.3)
    stage.audio.play("sounds/hurt.ogg")
    if hero.hearts == 0:
        stage.audio.stop_music()
        stage.audio.play("sounds/lose.ogg")
        stage.lose()


def _squash(wick: sw.Entity, width: float) -> None:
    wick[sw.Placement].scale = sw.Vec2(width, 1 / width)
    wick.tween(sw.Placement, "scale", (1, 1), ticks=12, ease="out")


@game.system
def recover(stage: sw.Stage) -> None:
    for wick, hero, steering, look in stage.each(Hero, sw.Steering, sw.Look):
        hero.safe_ticks = max(hero.safe_ticks - 1, 0)
        look.tint = sw.WHITE.faded(0.45 if hero.safe_ticks % 10 >= 5 else 1)
        if hero.reeling or hero.fallen_ticks or stage.outcome != "playing":
            steering.move, steering.jump = sw.Vec2(0, 0), False
        motion = wick[sw.Platformer]
        if hero.reeling and not motion.grounded:
            motion.velocity = motion.velocity.with_x(280 if look.mirrored else -280)


@game.system
def dig(stage: sw.Stage) -> None:
    for wick, hero, steering, look in stage.each(Hero, sw.Steering, sw.Look):
        hero.digging = stage.input.held("dig") and stage.outcome == "playing"
        if not hero.digging or stage.tick % 8:
            continue
        feet, ahead = wick.position, -1 if look.mirrored else 1
        tunnel = sw.Box.around(feet + (22 * ahead, -38), (56, 80))
        # He digs down when he is told to, or when there is nothing to dig ahead.
        if steering.move.y > 0.5 or not (steering.move.x or stage.terrain.overlaps(tunnel)):
            spot = feet + (0, 10)
            bite = sw.Stroke(feet + (-16, -2), feet + (16, -2), 30)
        else:
            spot = tunnel.center + (16 * ahead, 0)
            bite = sw.Stroke(feet + (24 * ahead, -28), feet + (24 * ahead, -66), 33)
        if stage.terrain.carve(bite, rim=4).total:
            stage.burst("clods", spot, direction=-90 - 35 * ahead)
            stage.audio.play("sounds/dig.ogg", vary=0.12)


@game.system(phase="react")
def keep_in_level(stage: sw.Stage) -> None:
    """The ends of a map are walls, and under it is a pit that sends him back to his checkpoint."""
    level = map_box(stage)
    for wick, hero in stage.each(Hero):
        x, y = wick.position
        wick.position = sw.Vec2(min(max(x, 24), level.max.x - 24), min(y, level.max.y + 200))
        hero.fallen_ticks = hero.fallen_ticks + 1 if y > level.max.y + 100 else 0
        if hero.fallen_ticks == FALL_TICKS and stage.outcome == "playing":
            _lose_heart(wick)
            if hero.hearts > 0:
                wick.teleport(hero.checkpoint)
                wick[sw.Platformer].velocity = sw.Vec2(0, 0)
                hero.safe_ticks -= REELING_TICKS


@game.system(phase="react")
def animate(stage: sw.Stage) -> None:
    for wick, hero, motion, look in stage.each(Hero, sw.Platformer, sw.Look):
        look.play(_clip(stage, hero, motion), stage.tick)
        if motion.jumping and not hero.was_jumping:
            _squash(wick, 0.84)
            stage.burst("dust", wick.position, count=4)
            stage.audio.play("sounds/jump.ogg", vary=0.06)
        elif motion.grounded and hero.fall_speed > 300:
            _squash(wick, 1 + hero.fall_speed / 4000)
            stage.burst("dust", wick.position)
            stage.audio.play("sounds/land.ogg", vary=0.1)
        elif look.clip == "run" and stage.tick % 13 == 0:
            stage.burst("dust", wick.position, count=1)
        hero.was_jumping, hero.fall_speed = motion.jumping, motion.velocity.y


def _clip(stage: sw.Stage, hero: Hero, motion: sw.Platformer) -> str:
    if hero.reeling or stage.outcome == "lost":
        return "hurt"
    if hero.digging:
        return "dig"
    if not motion.grounded:
        return "jump" if motion.velocity.y < 0 else "fall"
    if motion.velocity.x:
        return "run"
    return "cheer" if stage.outcome == "won" else "idle"
