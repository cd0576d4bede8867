"""Two tanks take turns to shell each other across an island."""

import scrollwork as sw

SEA_LEVEL = 1000  # Positions are in pixels, and y points down.
WIDE_ZOOM = 0.68  # Nearly all of the level's 1920 x 1080 pixels are in view.

game = sw.Game()  # Reads the game.toml beside this file.


@game.on_start
def look_at_the_island(stage: sw.Stage) -> None:
    stage.camera.zoom = WIDE_ZOOM
    stage.camera.lag_seconds = 0.4
    stage.camera.jump_to((960, 540))


@game.component
class Tank(sw.Struct):
    health: float = 100
    angle: float = -60  # Degrees clockwise from the right, so -90 is straight up.
    power: float = 60


class Match(sw.Struct):
    shooter: sw.Entity | None = None
    aiming: bool = True
    wind: float = 0  # From -1 to 1.


match = game.board(Match)
game.prefab("tank", sw.Platformer(point=True, slope_limit=80), sw.Steering())
game.prefab("barrel", sw.Look(image="sprites/barrel.png"), sw.Attached(offset=sw.Vec2(0, -38)))


@game.on_start
def arm_the_tanks(stage: sw.Stage) -> None:
    match.shooter, match.aiming, match.wind = stage.find("red"), True, 0
    for entity, tank in stage.each(Tank):
        if entity.position.x > 960:
            tank.angle = -120
        if barrel := stage.spawn("barrel", entity.position):
            barrel.parent = entity
            barrel[sw.Look].layer = entity[sw.Look].layer - 1  # Behind the tank.


@game.system
def aim(stage: sw.Stage) -> None:
    if match.shooter and match.aiming:
        tank, stick = match.shooter[Tank], stage.input.axes()
        tank.angle = min(max(tank.angle + stick.x * 0.5, -180), 0)
        tank.power = min(max(tank.power - stick.y * 0.4, 10), 100)


@game.system(phase="late")
def pose_the_tanks(stage: sw.Stage) -> None:
    for entity, tank, at in stage.each(Tank, sw.Placement):
        if up := stage.terrain.normal_at(at.position):
            at.rotation += (up.rotated(90).angle - at.rotation) * 0.1
        for barrel in entity.children:
            barrel[sw.Placement].rotation = tank.angle + 90


class Tuning(sw.Struct):
    gravity: float = 600  # Pixels a second squared.
    gale: float = 110  # The same, sideways, in the strongest wind.
    muzzle_speed: float = 1300  # Pixels a second, at full power.
    crater_radius: float = 76
    damage: float = 45  # Of a direct hit.


@game.component
class Shell(sw.Struct):
    velocity: sw.Vec2 = sw.Vec2()


class Shot(sw.Struct):
    shell: sw.Entity | None = None


class Impact(sw.Struct):
    position: sw.Vec2 = sw.Vec2()


tuning = game.tuning(Tuning)
game.prefab("shell", sw.Look(image="sprites/shell.png"), sw.Body(size=sw.Vec2(12, 12)))


def launch(entity: sw.Entity) -> tuple[sw.Vec2, sw.Vec2]:
    """Where a tank's shell would start, and its velocity."""
    way = sw.direction(entity[Tank].angle)
    muzzle = entity.children[0].position + way * 60
    return muzzle, way * (tuning.muzzle_speed * entity[Tank].power / 100)


def pull() -> sw.Vec2:
    return sw.Vec2(match.wind * tuning.gale, tuning.gravity)


@game.system
def fire(stage: sw.Stage) -> None:
    if match.shooter and match.aiming and stage.input.pressed("fire"):
        muzzle, velocity = launch(match.shooter)
        stage.broadcast(Shot(stage.spawn("shell", muzzle, Shell(velocity))))


def land(shell: sw.Entity) -> None:
    game.stage.broadcast(Impact(shell.position))
    shell.destroy()


@game.system(phase="move")
def fly(stage: sw.Stage) -> None:
    for entity, shell, at in stage.each(Shell, sw.Placement):
        shell.velocity += pull() * sw.TICK_SECONDS
        step = shell.velocity * sw.TICK_SECONDS
        hit = stage.ground.raycast(at.position, step)
        at.position += step * (hit.fraction if hit else 1)
        if hit or stage.terrain.solid_at(at.position) or at.position.y > SEA_LEVEL:
            land(entity)


@game.on_touch(Shell, Tank)
def strike(shell: sw.Entity, tank: sw.Entity) -> None:
    land(shell)


@game.on(Impact)
def dig(impact: Impact) -> None:
    crater = sw.Circle(impact.position, tuning.crater_radius)
    game.stage.terrain.carve(crater, rim=7, debris=0.06, debris_speed=520)


@game.draw
def show_the_aim(stage: sw.Stage, canvas: sw.Canvas) -> None:
    if match.shooter and match.aiming:
        muzzle, velocity = launch(match.shooter)
        for dot in range(1, 9):
            seconds = dot * 0.035
            point = muzzle + (velocity + pull() * (seconds / 2)) * seconds
            canvas.fill_circle(point, 6 - dot * 0.4, sw.Color().faded(1 - dot * 0.08))


class Hurt(sw.Struct):
    points: int = 0


class NextTurn(sw.Struct):
    pass


def survivors(stage: sw.Stage) -> list[sw.Entity]:
    return [entity for entity, tank in stage.each(Tank) if tank.health > 0]


@game.on(Shot)
def hold_fire(shot: Shot) -> None:
    match.aiming = False


@game.on(Impact)
def blast(impact: Impact) -> None:
    for entity in survivors(game.stage):
        nearness = 1 - entity.box.center.distance_to(impact.position) / (tuning.crater_radius * 2.2)
        if nearness > 0:
            entity.send(Hurt(1 + int(tuning.damage * min(nearness * 1.4, 1))))
    game.stage.broadcast(NextTurn(), after_ticks=100)  # Time for the dust to settle.


@game.system
def drown(stage: sw.Stage) -> None:
    for entity in survivors(stage):
        if entity.position.y > SEA_LEVEL + 40:
            entity.send(Hurt(100))


@game.on(Hurt, Tank)
def lose_health(entity: sw.Entity, hurt: Hurt) -> None:
    entity[Tank].health -= hurt.points


@game.on(NextTurn)
def take_turns(message: NextTurn) -> None:
    tanks = survivors(game.stage)
    if len(tanks) < 2:
        game.stage.win()
    else:
        match.shooter = next(entity for entity in tanks if entity != match.shooter)
        match.aiming, match.wind = True, game.stage.random.between(-1, 1)


@game.system(phase="late")
def watch_the_shell(stage: sw.Stage) -> None:
    stage.camera.zoom += ((WIDE_ZOOM if match.aiming else 0.74) - stage.camera.zoom) * 0.03
    if match.aiming:
        stage.camera.follow((960, 540))
    for entity, _ in stage.each(Shell):
        stage.camera.follow((entity.position.x, 600))


def verdict(stage: sw.Stage) -> sw.Result:
    tanks = survivors(stage)
    return sw.Result(heading=f"{tanks[0].name.title()} wins" if tanks else "A draw")


game.menus(result=verdict, title_screen=False)


def add_panel(name: str, color: str, left: bool) -> tuple[sw.Widget, sw.Widget]:
    panel = game.hud.column(anchor="top_left" if left else "top_right", offset=(20, 20),
                            framed=True)
    panel.label(name.title(), color=color)
    health = panel.bar(size=(250, 16), color=color)
    return health, panel.label("Angle {}°    Power {}", text_size="small")


panels = {"red": add_panel("red", "#ff7a6b", True), "blue": add_panel("blue", "#6bc4ff", False)}
vane = game.hud.column(anchor="top", offset=(0, 20), framed=True)
vane.label("Wind", text_size="small", align="center")
arrows = vane.label("", size=(140, 28), color="#ffd76a", align="center")
game.hud.label("Left and Right aim.  Up and Down set the power.  Space fires.", anchor="bottom",
               offset=(0, 8), text_size="small", align="center")


@game.draw_hud
def fill_in(stage: sw.Stage, canvas: sw.Canvas) -> None:
    for entity, tank in stage.each(Tank):
        health, gun = panels[entity.name]
        health.value = tank.health / 100
        gun.set_numbers(90 - abs(tank.angle + 90), tank.power)
    arrows.text = ("►" if match.wind > 0 else "◄") * round(abs(match.wind) * 6) or "Calm"


@game.on(Shot)
def bang(shot: Shot) -> None:
    if shot.shell:
        shot.shell.add(sw.Emitter(particles="trail", nozzle=sw.Vec2(0, -9)))
        game.stage.burst("blast", shot.shell.position, count=4, scale=0.4)
        game.audio.play("sounds/shot.ogg", position=shot.shell.position, vary=0.08)


@game.on(Impact)
def boom(impact: Impact) -> None:
    effect = "splash" if impact.position.y > SEA_LEVEL else "blast"
    game.stage.burst(effect, impact.position)
    game.audio.play(f"sounds/{effect}.ogg", position=impact.position, vary=0.1)
    game.stage.camera.shake(9, 0.5)


@game.on(Hurt, Tank)
def show_the_damage(entity: sw.Entity, hurt: Hurt) -> None:
    entity.flash(ticks=20)
    game.stage.particle(entity.position + (0, -110), number=-hurt.points)
    if entity[Tank].health <= 0:
        entity[sw.Look].tint = sw.Color.parse("#504858")
        entity.add(sw.Emitter(particles="smoke", nozzle=sw.Vec2(0, -40)))


@game.on(NextTurn)
def chime(message: NextTurn) -> None:
    game.audio.play("sounds/turn.ogg" if match.aiming else "sounds/win.ogg")


@game.demo
def play_both_sides(stage: sw.Stage, input: sw.Input) -> None:
    targets = [entity for entity in survivors(stage) if entity != match.shooter]
    if not match.shooter or not targets:
        return
    tank, gap = match.shooter[Tank], targets[0].position - launch(match.shooter)[0]
    angle = -60 if gap.x > 0 else -120
    way = sw.direction(angle)
    seconds = abs(2 * way.cross(gap) / way.cross(pull())) ** 0.5
    speed = pull().cross(gap) / pull().cross(way) / seconds
    turn, more = angle - tank.angle, speed / tuning.muzzle_speed * 100 - tank.power
    input.set("right", turn > 0.3)
    input.set("left", turn < -0.3)
    input.set("up", more > 0.3)
    input.set("down", more < -0.3)
    input.set("fire", match.aiming and abs(turn) <= 0.3 and abs(more) <= 0.3)


game.run()
