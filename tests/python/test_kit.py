"""The camera, and the kit's ready behaviour."""

import pytest

import scrollwork as sw


class Mark(sw.Struct):
    pass


def test_the_camera_is_moved_zoomed_and_bounded(stage):
    camera = stage.camera
    stage.follow(None)
    camera.bounds, camera.zoom = None, 2
    camera.jump_to((-500, 10))
    assert camera.visible == sw.Box.around((-500, 10), (80, 32))
    assert camera.to_world((0, 0)) == (-540, -6) and camera.to_screen((-540, -6)) == (0, 0)
    camera.shake(5, 1)
    assert 0 < camera.center.distance_to(camera.viewpoint().center) < 8
    camera.bounds = sw.Box.at((0, 0), (1000, 1000))
    camera.keep_in_bounds()
    assert camera.center == (40, 16)
    with pytest.raises(ValueError, match="zoom"):
        camera.zoom = 0


@pytest.mark.parametrize("change", [
    lambda stage: stage.camera.shake(1, 1), lambda stage: stage.set_tile(0, (0, 0), 1),
    lambda stage: stage.terrain.carve(sw.Circle((100, 40), 3)),
    lambda stage: stage.collect(((0, 0), (99, 99))), lambda stage: stage.explore((0, 0), 1)])
def test_drawing_cannot_change_the_simulation(grove, change):
    game = sw.Game(grove)
    game.draw(lambda stage, canvas: change(stage))
    with pytest.raises(sw.Error, match="may only read"), game.start(draw=True) as session:
        session.step()


def test_advancing_a_copy_foretells_the_player(grove):
    with sw.Game(grove).start() as session:
        session.step(5)
        player = session.stage.player
        ghost, feet = player[sw.Platformer].copy(), player.position
        for _ in range(12):
            feet = sw.advance(ghost, feet, (4, 8), session.stage.ground, move=(1, 0), jump=True)
        session.step(12, right=1, jump=1)
        assert feet == player.position and feet.y < 40


def test_items_are_found_and_collected(stage):
    everywhere = stage.level.bounds
    group = stage.find("coins")
    assert stage.collectibles(everywhere) == [(group, (x, 12)) for x in (68, 76, 84)]
    assert stage.collect(sw.Box.around((76, 12), (2, 2)), stage.player) == 1
    assert group[sw.Collectible].left == len(stage.collectibles(everywhere)) == 2


def test_a_triggers_edges_are_listed(stage):
    edges = stage.trigger_edges(stage.level.bounds)
    assert {trigger for trigger, _, _ in edges} == {stage.find("gate")}
    assert sum(start.distance_to(end) for _, start, end in edges) == 48


def test_a_projectile_flies_to_a_target_of_another_team(grove):
    game, hits = sw.Game(grove), []
    sw.add_projectiles(game, sw.ProjectileKind("shot", "dot.png", team=1, damage=3), room=4)
    game.prefab("player", sw.Target(team=2))
    game.on(sw.ProjectileHit, sw.Player)(lambda player, hit: hits.append(hit.damage))
    with game.start() as session:
        stage = session.stage
        assert stage.fire("shot", (40, 44), (-120, 0))
        session.step()
        assert stage.projectiles == [sw.Projectile("shot", (38, 44), (-120, 0), 1)]
        session.step(15)
        assert hits == [3]
        assert stage.fire_volley("shot", (80, 20), count=9, pattern="ring") == 4
        stage.clear_projectiles(1)
        assert stage.projectiles == []


def test_pixels_touch_each_other_and_the_ground(grove):
    game, seen = sw.Game(grove), []
    sw.on_pixel_touch(game, sw.Player, Mark)(lambda player, mark: seen.append(("player", mark)))
    sw.on_ground_touch(game, Mark)(lambda mark: seen.append(("ground", mark)))
    with game.start() as session:
        near, sunk = (session.stage.create(Mark(), sw.Placement(at), sw.Look(image="dot.png"))
                      for at in [(14, 44), (60, 52)])
        session.step()
        assert seen == [("player", near), ("ground", sunk)]
        assert not near.pixels_touch(sunk) and near.pixels_touch_ground((0, 8))


def test_the_view_scrolls_by_itself(grove):
    game, columns = sw.Game(grove), []
    sw.add_auto_scroll(game, first_seconds=0.1, less_seconds=0, least_seconds=0.1)
    game.on(sw.MajorTick)(lambda major: columns.append(major.column))
    with game.start(level=2) as session:
        session.step(20)
    assert columns == [1, 2, 3]


def test_a_flier_follows_its_path(grove):
    game = sw.Game(grove)
    sw.add_flight_paths(game)
    with game.start() as session:
        path = session.stage.add_polyline([(0, 0), (30, 0)])
        flier = session.stage.create(sw.Placement((5, 5)), sw.FlightPath(path=path, at_end="stop"))
        session.step(30)
        assert flier.position == pytest.approx((35, 5))


def test_a_wall_hides_what_is_behind_it_from_scouts_and_watchers(grove):
    game, spotted = sw.Game(grove), []
    sw.add_fog(game, soft_pixels=8)
    sw.add_perspective(game, far_scale=0.5)
    sw.watch_for(game, sw.Player, Mark, every=1)
    game.prefab("player", sw.Scout, sw.Sight(range=500))
    game.on(sw.Spotted)(lambda message: spotted.append(message.quarry))
    with game.start(level=2) as session:
        stage = session.stage
        near = stage.create(Mark(), sw.Placement((200, 100)))
        session.step()
        assert spotted == [near]
        assert (stage.seen_now((200, 100)), stage.seen_now((500, 100))) == (1, 0)
        assert not stage.can_see(stage.player[sw.Sight], (100, 100), (500, 100))
        stage.explore((600, 100), 100)
        assert (stage.explored((600, 100)), stage.seen_now((600, 100))) == (1, 0)
        assert stage.perspective_scale((0, 200)) == 0.75


def test_a_click_on_the_map_is_broadcast_unless_it_is_covered(grove):
    game, clicks = sw.Game(grove), []
    sw.add_map_camera(game, is_covered=lambda stage, point: point.x < 20)
    game.on(sw.MapClick)(lambda click: clicks.append(click.screen))
    with game.start(level=2) as session:
        for x in (10, 30):
            session.step(pointer=(x, 5), press=1)
            session.step(2)
    assert clicks == [(30, 5)]


def test_the_pointer_draws_strokes(grove):
    game, strokes = sw.Game(grove), []
    trail = game.board(sw.PointerTrail)
    game.system(lambda stage: strokes.extend(stage.strokes(trail, 3)))
    with game.start() as session:
        session.step(pointer=(10, 5), press=1)
        session.step(pointer=(30, 5), press=1)
    assert strokes[-1] == sw.Stroke((10, 5), (30, 5), 3)


@pytest.mark.parametrize("call, message", [
    (lambda stage: stage.camera.jump_to("home"), "Camera.jump_to: target must be Vec2, not str"),
    (lambda stage: stage.tile(0, (1.5, 2)), r"tile: cell must be Point, not \(1.5, 2\)"),
    (lambda stage: sw.Game().hud.label("Hi", size=12), "size must be Vec2, not 12")])
def test_a_wrong_argument_is_named(stage, call, message):
    with pytest.raises(TypeError, match=message):
        call(stage)
