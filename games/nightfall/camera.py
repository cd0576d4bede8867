"""A camera that looks where Wick is going, and stays level while he jumps."""

import scrollwork as sw

from game import game, map_box
from hero import Hero

LEAD = 170  # Pixels ahead of him.
HEADROOM = 160  # The middle of the view is this far above the ground that he last stood on.
SLACK = 340  # He can rise this high before it follows.


class Gaze(sw.Struct):
    lead: float = 0
    floor: float = 0


gaze = game.board(Gaze)


@game.on_start
def take_camera(stage: sw.Stage) -> None:
    stage.follow(None)
    stage.camera.bounds = map_box(stage)
    stage.camera.lag_seconds = 0.16
    for wick, _ in stage.each(Hero):
        gaze.lead, gaze.floor = LEAD, wick.position.y
        stage.camera.jump_to(wick.position + (LEAD, -HEADROOM))


@game.system(phase="late")
def follow_wick(stage: sw.Stage) -> None:
    for wick, _, motion in stage.each(Hero, sw.Platformer):
        x, y = wick.position
        gaze.lead = min(max(gaze.lead + motion.velocity.x / 70, -LEAD), LEAD)
        gaze.floor = y if motion.grounded else min(max(gaze.floor, y), y + SLACK)
        # In a long fall it looks down, to where he will land.
        plunge = 0.18 * motion.velocity.y if y >= gaze.floor else 0
        stage.camera.follow((x + gaze.lead, gaze.floor - HEADROOM + plunge))
