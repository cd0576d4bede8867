"""What stands along the way: lanterns, springs, clouds, signs and the gate. And the weather."""

import scrollwork as sw

from game import award, game
from hero import Hero, launch


@game.component
class Lantern(sw.Struct):
    """A checkpoint."""

    lit: bool = False


@game.component
class Spring(sw.Struct):
    height: float = 470


@game.component
class Sign(sw.Struct):
    text: str = ""


@game.component
class Gate(sw.Struct):
    points_for_a_heart: int = 500


# A lantern's body is taller than a jump, so that nobody misses it.
game.prefab("lantern", sw.Body((80, 250)),
            sw.Look(image="pictures/sprites/lantern.json", clip="dark"))
game.prefab("spring", sw.Body((60, 40)), sw.Look(image="pictures/sprites/spring.json", clip="rest"))
game.prefab("sign", sw.Body((340, 200)), sw.Look(image="levels/tiles/things/sign.png"))
game.prefab("gate", sw.Body((30, 220)), sw.Look(image="pictures/sprites/gate.json"),
            sw.Emitter(particles="stardust", nozzle=sw.Vec2(0, -104)))
game.prefab("cloud", sw.Body((168, 48)), sw.Look(image="pictures/sprites/cloud.json"),
            sw.MovingPlatform(travel=sw.Vec2(320, 0), speed=190, wait_seconds=1, one_way=True))


@game.on_start
def start_weather(stage: sw.Stage) -> None:
    if weather := stage.level.properties.get("weather"):
        stage.create(sw.Emitter(particles=str(weather)))


@game.on_touch(Hero, Lantern)
def light(wick: sw.Entity, lantern: sw.Entity) -> None:
    if lantern[Lantern].lit:
        return
    stage, flame = wick.stage, lantern.position + (0, -130)
    lantern[Lantern].lit = True
    lantern[sw.Look].play("lit", stage.tick)
    wick[Hero].checkpoint = lantern.position
    award(200, flame)
    stage.burst("starburst", flame, tint="#ffe0a0")
    stage.audio.play("sounds/lantern.ogg")


@game.on_touch(Hero, Spring)
def bounce(wick: sw.Entity, spring: sw.Entity) -> None:
    if wick[sw.Platformer].velocity.y >= 0:
        launch(wick, spring[Spring].height)
        spring[sw.Look].clip, spring[sw.Look].clip_start_tick = "bounce", wick.stage.tick
        wick.stage.burst("glitter", spring.box.center)
        wick.stage.audio.play("sounds/spring.ogg", vary=0.05)


@game.on_touch(Hero, Gate)
def arrive(wick: sw.Entity, gate: sw.Entity) -> None:
    stage, middle = wick.stage, gate.box.center
    if stage.outcome == "playing":
        award(gate[Gate].points_for_a_heart * wick[Hero].hearts, middle)
        stage.burst("starburst", middle, count=60, scale=1.4)
        stage.audio.stop_music()
        stage.audio.play("sounds/win.ogg")
        stage.win()
