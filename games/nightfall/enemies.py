"""The gloom's creatures, which can be jumped on, and its thorns, which cannot."""

import scrollwork as sw

from game import award, game, tally
from hero import Hero, hurt, launch


@game.component
class Enemy(sw.Struct):
    points: int = 100


@game.component(every=2)  # Half of them look about in each tick.
class Caterpillar(sw.Struct):
    """It crawls, and charges when it sees Wick."""

    sight: float = 300
    crawl_speed: float = 55
    charge_speed: float = 150
    anger_seconds: float = 0


@game.component
class Bat(sw.Struct):
    """It flies a figure of eight around where it is put."""

    sweep: sw.Vec2 = sw.Vec2(110, 36)
    lap_seconds: float = 4
    degrees: float = 0

    def way(self, ticks: int) -> sw.Vec2:
        """How far from here it will be after that many ticks."""
        return self._from_home(self.degrees + self.turn(ticks)) - self._from_home(self.degrees)

    def turn(self, ticks: int) -> float:
        return 360 * ticks * sw.TICK_SECONDS / self.lap_seconds

    def _from_home(self, degrees: float) -> sw.Vec2:
        # The engine's trigonometry gives the same bits on every machine, which `math` may not.
        return self.sweep * (sw.direction(degrees).y, sw.direction(2 * degrees).y)


@game.component
class Thorns(sw.Struct):
    pass


@game.component
class Tumbling(sw.Struct):
    """What is left of an enemy."""

    velocity: sw.Vec2 = sw.Vec2(0, 0)


LEGS = sw.Patroller(speed=45, leftwards=True, slope_limit=20)  # They turn round at slopes too.

game.prefab("snail", Enemy(100), sw.Body((62, 48)), LEGS,
            sw.Look(image="pictures/sprites/snail.json"), sw.Gait(fall_clip="run"))
game.prefab("caterpillar", Enemy(250), sw.Body((124, 46)), LEGS,
            sw.Look(image="pictures/sprites/caterpillar.glb", clip="crawl"),
            sw.Skinned(fade_ticks=14))
game.prefab("bat", Enemy(200), sw.Body((52, 52)), sw.Look(image="pictures/sprites/bat.json"))
game.prefab("thorns", sw.Body((56, 30)), sw.Look(image="levels/tiles/things/thorns.png"))


@game.system
def watch_for_wick(stage: sw.Stage) -> None:
    wick = stage.player
    for it, caterpillar, legs, seconds in stage.each_due(Caterpillar, sw.Patroller):
        caterpillar.anger_seconds -= seconds
        if wick:
            across, down = wick.position - it.position
            if 0 < (-across if legs.leftwards else across) < caterpillar.sight and abs(down) < 60:
                caterpillar.anger_seconds = 0.7
        angry = caterpillar.anger_seconds > 0
        legs.speed = caterpillar.charge_speed if angry else caterpillar.crawl_speed
        it[sw.Look].play("charge" if angry else "crawl", stage.tick)
        it[sw.Look].mirrored = legs.leftwards


@game.system(phase="move")
def flutter(stage: sw.Stage) -> None:
    for it, bat, look in stage.each(Bat, sw.Look):
        step = bat.way(1)
        bat.degrees += bat.turn(1)
        it.position += step
        look.mirrored = step.x < 0


@game.on_touch(Hero, Enemy)
def meet(wick: sw.Entity, enemy: sw.Entity) -> None:
    came_from_above = wick[sw.Placement].previous.y < enemy.box.center.y
    if not came_from_above:
        hurt(wick)
    elif wick[sw.Platformer].velocity.y > 0:
        launch(wick, 200 if wick[sw.Steering].jump else 90)
        _defeat(enemy, wick[sw.Platformer].velocity.x)


def _defeat(enemy: sw.Entity, push: float) -> None:
    stage = enemy.stage
    tally.stomps += 1
    award(enemy[Enemy].points, enemy.box.center)
    stage.burst("poof", enemy.box.center)
    stage.audio.play("sounds/stomp.ogg", vary=0.08)
    stage.camera.shake(4, 0.15)
    enemy.flash()
    if Caterpillar in enemy:
        enemy[sw.Look].play("wriggle", stage.tick)
    for behaviour in (Enemy, Caterpillar, Bat, sw.Patroller):
        enemy.remove(behaviour)
    enemy.add(Tumbling(sw.Vec2(push / 2, -420)))


@game.system(phase="move")
def tumble(stage: sw.Stage) -> None:
    for it, tumbling, place in stage.each(Tumbling, sw.Placement):
        tumbling.velocity += (0, 2000 * sw.TICK_SECONDS)
        place.position += tumbling.velocity * sw.TICK_SECONDS
        place.rotation += 5
        if place.position.y > stage.camera.visible.max.y + 120:
            it.destroy()


@game.on_touch(Hero, Thorns)
def prick(wick: sw.Entity, thorns: sw.Entity) -> None:
    hurt(wick)
