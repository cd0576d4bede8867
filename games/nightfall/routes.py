"""Finds ways across any level for the demo, by trying leaps on a copy of Wick's controller.

Long work is written as generators that yield how many steps they have just taken, so that it can be
spread over ticks.
"""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple

import scrollwork as sw

from enemies import Thorns
from game import map_box
from places import Spring
from treasure import Coin

STRIDE = 40  # Pixels from one column of footholds to the next.
REACH = 12  # No leap crosses more columns than this.
STEPS_A_TICK = 150  # Of the work of planning. A step is about as long as a tick of a leap.

Move = Literal["walk", "drop", "leap", "ride"]


class Foothold(NamedTuple):
    feet: sw.Vec2
    spring: float = 0  # How high it throws him.
    cloud: sw.Entity | None = None  # It is there only while this waits at `dock`.
    dock: sw.Vec2 | None = None


class Leg(NamedTuple):
    start: Foothold
    move: Move
    end: Foothold


def steer(motion: sw.Platformer, x: float, goal: float) -> float:
    """The way to lean so as to come to a stop at `goal`."""
    speed = motion.velocity.x
    braking = speed * abs(speed) * motion.run_up_seconds / (2 * motion.speed)
    return min(max((goal - x - braking) / 12, -1), 1)


class Chart:
    """All the places where Wick can stand. Loose earth counts as air, since he can dig it."""

    def __init__(self, wick: sw.Entity) -> None:
        self.stage = stage = wick.stage
        self.body, self.motion = wick[sw.Body].copy(), wick[sw.Platformer].copy()
        self.thorns = [it.box.grown((10, 10)) for it, _ in stage.each(Thorns, asleep=True)]
        self.springs = [(it.box, spring.height) for it, spring in stage.each(Spring, asleep=True)]
        self.columns: dict[int, list[Foothold]] = defaultdict(list)
        self.rides: dict[Foothold, Foothold] = {}
        self.under_coins: set[Foothold] = set()

    def survey(self) -> Iterator[int]:
        """Finds the footholds. It must end before any search begins."""
        stage = self.stage
        for column in range(int(map_box(stage).max.x) // STRIDE):
            self.columns[column] += self._floors((column + 0.5) * STRIDE)
            yield 10 + 5 * len(self.columns[column])
        for cloud, platform, body in stage.each(sw.MovingPlatform, sw.Body, asleep=True):
            if placed := cloud.level_object:
                self._add_cloud(cloud, body.size, placed.feet, placed.feet + platform.travel)
        coins = [it.level_object.box for it, _ in stage.each(Coin, asleep=True) if it.level_object]
        for box in coins:
            self.under_coins |= {below for below in self.around(box.center.x, 4)
                                 if box.grown((20, 0)).contains((below.feet.x, box.center.y))
                                 and self.body.size.y < below.feet.y - box.max.y < 220}
            yield 20

    def _floors(self, x: float) -> Iterator[Foothold]:
        ground, bottom, y = self.stage.ground.fixed, map_box(self.stage).max.y, 0.0
        while hit := ground.raycast((x, y), (0, bottom - y)):
            y += hit.fraction * (bottom - y) + 1
            # On a slope he rests on a corner, a little higher than the ground under his middle.
            lift = self.body.size.x / 2 + 1.5
            raised = self.body.box((x, y - lift))
            if ground.overlaps(raised) or not (rest := ground.sweep(raised, (0, lift))):
                continue
            feet = sw.Vec2(x, y - lift + rest.fraction * lift)
            box = self.body.box(feet)
            if not any(map(box.overlaps, self.thorns)):
                yield Foothold(feet, sum(up for cap, up in self.springs if cap.overlaps(box)))

    def _add_cloud(self, cloud: sw.Entity, size: sw.Vec2, *docks: sw.Vec2) -> None:
        for across in range(-int(size.x / 2) + 24, int(size.x / 2), STRIDE):
            here, there = (Foothold(dock + (across, -size.y), 0, cloud, dock) for dock in docks)
            self.rides.update({here: there, there: here})
            for end in (here, there):
                self.columns[int(end.feet.x // STRIDE)].append(end)

    def around(self, x: float, columns: int) -> Iterator[Foothold]:
        middle = int(x // STRIDE)
        for column in range(middle - columns, middle + columns + 1):
            yield from self.columns.get(column, ())

    def _legs_from(self, start: Foothold) -> Iterator[Leg]:
        """All that may be possible. Only those that the search comes to need are tried."""
        if start in self.rides:
            yield Leg(start, "ride", self.rides[start])
        for end in self.around(start.feet.x, REACH if start.spring else REACH * 3 // 4):
            across, down = end.feet - start.feet
            if abs(across) <= STRIDE and abs(down) <= STRIDE + 1 and not start.spring:
                yield Leg(start, "walk", end)
            elif -down < (start.spring or self.motion.jump_height):
                yield Leg(start, "leap", end)
                if down > 0 and abs(across) <= 3 * STRIDE and not start.spring:
                    yield Leg(start, "drop", end)

    def flight(self, leg: Leg) -> list[sw.Vec2] | None:
        """Where his feet would be after each tick of a leap or a drop; None if that would fail."""
        path: list[sw.Vec2] = []
        return path if self._try(leg, path) else None

    def _try(self, leg: Leg, path: list[sw.Vec2]) -> bool:
        if leg.move in ("walk", "ride") or leg.start == leg.end:
            return True
        motion, feet, goal = self.motion.copy(), leg.start.feet, leg.end.feet
        motion.grounded, motion.jump_held = True, False
        motion.velocity = sw.Vec2(0, -math.sqrt(2 * motion.gravity * leg.start.spring))
        ground = self.stage.ground if leg.move == "leap" else self.stage.ground.fixed
        jump = leg.move == "leap" and not leg.start.spring
        ends = self.body.box(feet), self.body.box(goal)
        snags = self.thorns + [cap for cap, _ in self.springs if not any(map(cap.overlaps, ends))]
        snags = [box for box in snags if abs(box.center.x - feet.x) < (REACH + 2) * STRIDE]
        for _ in range(150):
            before, lean = feet, steer(motion, feet.x, goal.x)
            feet = sw.advance(motion, feet, self.body.size, ground, move=(lean, 0), jump=jump)
            path.append(feet)
            if snags and any(map(self.body.box(feet).overlaps, snags)):
                break
            if before.y < goal.y - 8 <= feet.y and abs(feet.x - goal.x) < 24:
                return True
            too_low = feet.y > goal.y + 8 and motion.velocity.y > 0
            if too_low or feet == before or (motion.grounded and leg.move == "leap"):
                break
        return False

    def nearest(self, feet: sw.Vec2) -> Foothold:
        return min(self.around(feet.x, REACH), key=lambda it: it.feet.distance_to(feet))

    def route(self, first: Foothold, goal: sw.Box) -> Generator[int, None, list[Leg]]:
        """The way to a foothold within `goal`, by A*; empty if there is none."""
        order = itertools.count()
        frontier = [(0.0, next(order), 0.0, Leg(first, "drop", first))]
        reached: dict[Foothold, Leg] = {}
        while frontier:
            _, _, cost, leg = heapq.heappop(frontier)
            path: list[sw.Vec2] = []
            is_new_way = leg.end not in reached and self._try(leg, path)
            yield 1 + len(path)
            if not is_new_way:
                continue
            reached[leg.end] = leg
            if goal.contains(leg.end.feet):
                legs = [leg]
                while legs[-1].end != first:
                    legs.append(reached[legs[-1].start])
                return legs[::-1]
            for onward in self._legs_from(leg.end):
                if onward.end not in reached:
                    total = cost + self._effort(onward)
                    guess = total + 1.2 * onward.end.feet.distance_to(goal.center)
                    heapq.heappush(frontier, (guess, next(order), total, onward))
                yield 2
        return []

    def _effort(self, leg: Leg) -> float:
        """Standing under coins counts as a loss, so routes leap through them."""
        length = leg.start.feet.distance_to(leg.end.feet)
        loss = 150 if leg.end in self.under_coins else 0
        return loss + (length * 1.3 + 120 if leg.move in ("leap", "drop") else length)


class Search:
    """A route that is being looked for, a little in each tick."""

    def __init__(self, chart: Chart, first: Foothold, goal: sw.Box) -> None:
        self.first, self.goal = first, goal
        self.route: list[Leg] | None = None
        self.work = self._find(chart)

    def _find(self, chart: Chart) -> Iterator[int]:
        self.route = yield from chart.route(self.first, self.goal)


def think(work: Iterator[int]) -> bool:
    """Does a tick's share of it, and says whether any may be left."""
    return any(steps >= STEPS_A_TICK for steps in itertools.accumulate(work))
