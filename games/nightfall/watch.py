"""The pocket watch, which turns back time. The engine rewinds all components and the blackboard."""

import scrollwork as sw

from game import game

SPEED = 2  # Ticks that are undone in each tick.
FULL_SECONDS = 2.5  # For which a full watch can be held.
WINDING_SECONDS = 8  # From empty to full.


class Watch(sw.Struct):
    # Otherwise a rewind would give back what it cost.
    charge: float = sw.field(1.0, not_rewound=True)
    running: bool = sw.field(False, not_rewound=True)


watch = game.board(Watch)


@game.on_start
def wind_up(stage: sw.Stage) -> None:
    watch.charge, watch.running = 1, False


@game.system(phase="late")
def turn_back_time(stage: sw.Stage) -> None:
    if stage.replaying:  # This tick is being played again, on the way to an earlier moment.
        return
    wanted = stage.input.held("rewind") and stage.outcome == "playing"
    watch.running = wanted and watch.charge > 0 and stage.rewindable_ticks > SPEED
    if watch.running:
        watch.charge = max(watch.charge - sw.TICK_SECONDS / FULL_SECONDS, 0)
        stage.rewind(1 + SPEED)  # This tick counts too.
        stage.audio.play("sounds/rewind.ogg", loop=True)
        if wick := stage.player:
            stage.burst("unwind", wick.box.center)
    elif not wanted:
        watch.charge = min(watch.charge + sw.TICK_SECONDS / WINDING_SECONDS, 1)
