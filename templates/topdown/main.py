"""Gather every gem on the isles. Slimes chase you when you come near, but you are faster."""

import scrollwork as sw

game = sw.Game()  # The game.toml beside this file.

FULL_HEALTH = 4


class Gem(sw.Struct):
    pass


class Slime(sw.Struct):
    pass


class Quest(sw.Struct):
    gems: int = 0
    gems_in_level: int = 0
    health: int = FULL_HEALTH


class Tuning(sw.Struct):
    """Follows [tuning] in game.toml."""

    notice_range: float = 280


tuning = game.tuning(Tuning)
quest = game.board(Quest)
# What is `InPerspective` passes behind the trees. A `far_scale` below 1 would add depth.
sw.add_perspective(game, far_scale=1)
game.prefab("player", sw.InPerspective)
game.prefab("gem", Gem, sw.InPerspective, sw.Sleepless)
game.prefab("slime", Slime, sw.InPerspective, sw.PathFollower)


@game.on_start
def start(stage: sw.Stage) -> None:
    quest.gems, quest.gems_in_level, quest.health = 0, stage.count(Gem), FULL_HEALTH
    stage.camera.lag_seconds = 0.15


@game.system(every=10)
def chase(stage: sw.Stage) -> None:
    """A follower finds its own way round water and trees."""
    hero = stage.player
    for slime, _, follower in stage.each(Slime, sw.PathFollower):
        if hero and slime.position.distance_to(hero.position) < tuning.notice_range:
            follower.go_to(hero.position)


@game.on_touch(sw.Player, Gem)
def collect(hero: sw.Entity, gem: sw.Entity) -> None:
    game.stage.burst("sparkle", gem.position - (0, 30))
    gem.destroy()
    quest.gems += 1
    is_last = quest.gems == quest.gems_in_level
    game.audio.play("sounds/win.ogg" if is_last else "sounds/collect.ogg")
    if is_last:
        game.stage.win()


@game.on_touch(sw.Player, Slime)
def get_stung(hero: sw.Entity, slime: sw.Entity) -> None:
    stage = game.stage
    if stage.outcome != "playing":
        return
    stage.burst("puff", slime.position)
    game.audio.play("sounds/hurt.ogg")
    slime.destroy()
    stage.camera.shake(10, 0.3)
    hero.flash("#ff4060", ticks=30)
    quest.health -= 1
    if quest.health == 0:
        stage.lose()


corner = game.hud.row(offset=(20, 20), framed=True)
corner.image("sprites/heart.png", size=(32, 32))
health_bar = corner.bar(size=(120, 16))
corner.image("levels/things/gem.png", size=(32, 32))
gems_label = corner.label("{} / {}", size=(70, 32))
mini_map = game.hud.map(anchor="top_right", offset=(20, 20), size=(224, 148), framed=True)
game.menus(won_delay_seconds=0.8, title_screen=False)


@game.draw_hud
def show(stage: sw.Stage, canvas: sw.Canvas) -> None:
    health_bar.value = quest.health / FULL_HEALTH
    gems_label.set_numbers(quest.gems, quest.gems_in_level)
    for gem, _ in stage.each(Gem):
        mini_map.mark(gem.position, size=6)
    if stage.player:
        mini_map.mark(stage.player.position, "#ff6b3d", size=8)


@game.demo
def play_itself(stage: sw.Stage, input: sw.Input) -> None:
    """Plays for --demo: takes the shortest way to the gem that is nearest on foot."""
    if not stage.player:
        return
    feet = stage.player.position
    begin = stage.mesh.nearest(feet) or feet
    paths = [path for gem, _ in stage.each(Gem) if (path := stage.paths.find(begin, gem.position))]
    turns = min(paths, key=lambda path: path.length).points[1:] if paths else [feet]
    goal = next((turn for turn in turns if turn.distance_to(feet) > 8), turns[-1])
    x, y = (goal - feet).normalized()
    for action, value in (("right", x), ("left", -x), ("down", y), ("up", -y)):
        input.set(action, max(value, 0))


game.run()
