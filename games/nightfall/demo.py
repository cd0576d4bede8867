"""Plays for `--demo`, through input alone. Each generator yields what to hold, a tick at a time."""

import itertools
from collections.abc import Generator, Iterator

import scrollwork as sw

from enemies import Bat, Enemy
from game import game
from hero import Hero
from places import Gate, Lantern
from routes import STRIDE, Chart, Foothold, Leg, Search, steer, think
from treasure import Moonstone

Held = dict[str, float]
ACTIONS = "left", "right", "down", "jump", "dig", "rewind"
PATIENCE_TICKS = 1200  # For one leg of a route.


def _lean(amount: float, **more: float) -> Held:
    return {"left": max(-amount, 0), "right": max(amount, 0), **more}


def _is_docked(foothold: Foothold, for_ticks: int) -> bool:
    cloud, dock = foothold.cloud, foothold.dock
    return not cloud or not dock or (
        cloud.position.distance_to(dock) < 4
        and cloud[sw.MovingPlatform].wait_ticks_left >= min(for_ticks, 45))


def _approach(stop: sw.Entity) -> sw.Box:
    return sw.Box.at(stop.position + (-STRIDE, -20), (2 * STRIDE, 100))


class Bot:
    """It visits each moonstone and lantern from the left, and then the gate."""

    def __init__(self, wick: sw.Entity) -> None:
        self.wick, self.stage, self.motion = wick, wick.stage, wick[sw.Platformer]
        self.chart = Chart(wick)
        self.search: Search | None = None

    def play(self) -> Iterator[Held]:
        """After a mishap it rewinds, and tries again a little later."""
        hero, survey = self.wick[Hero], self.chart.survey()
        while think(survey):
            yield {}
        for attempt in itertools.count():
            hearts = hero.hearts
            pause: list[Held] = [{}] * (attempt * 23 % 70)
            for held in itertools.chain(pause, self._tour()):
                if self.search:
                    think(self.search.work)
                yield held
                if hero.hearts < hearts or hero.fallen_ticks:
                    break
                hearts = hero.hearts
            for tick in range(100):
                if tick >= 35 and self.motion.grounded:
                    break
                yield {"rewind": 1}

    def _tour(self) -> Iterator[Held]:
        stage = self.stage
        stops = [it for kind in (Moonstone, Lantern) for it, _ in stage.each(kind, asleep=True)]
        stops.sort(key=lambda it: it.position.x)
        stops += [it for it, _ in stage.each(Gate, asleep=True)]
        for number, stop in enumerate(stops):
            while self._wants(stop) and (route := (yield from self._route_to(stop))):
                # He works out the next route while he runs along this one.
                if after := next(filter(self._wants, stops[number + 1:]), None):
                    self.search = Search(self.chart, route[-1].end, _approach(after))
                for leg in route:
                    yield from itertools.islice(self._take(leg), PATIENCE_TICKS)
                    if self.wick.position.distance_to(leg.end.feet) > 2 * STRIDE:
                        break
                else:
                    yield from self._fly(Foothold(stop.position), jump=Gate not in stop)
        yield from itertools.repeat({})

    def _route_to(self, stop: sw.Entity) -> Generator[Held, None, list[Leg]]:
        """One that was planned ahead will do if it starts near him, and if it found a way: he may
        have dug a new one since."""
        here, ahead = self.chart.nearest(self.wick.position), self.search
        if ahead and ahead.goal == _approach(stop) and sw.Box.around(
                here.feet, (2 * STRIDE + 1, STRIDE)).contains(ahead.first.feet):
            if route := (yield from self._wait_for(ahead)):
                return route if here == ahead.first else [Leg(here, "walk", ahead.first), *route]
        return (yield from self._wait_for(Search(self.chart, here, _approach(stop))))

    def _wait_for(self, search: Search) -> Generator[Held, None, list[Leg]]:
        self.search = search
        while search.route is None:
            yield from self._pounce(0)
            yield {}
        self.search = None
        return search.route

    def _wants(self, stop: sw.Entity) -> bool:
        if Moonstone in stop:
            return stop[sw.Collectible].left > 0
        return Gate in stop or not stop[Lantern].lit

    def _take(self, leg: Leg) -> Iterator[Held]:
        flight = self.chart.flight(leg) or []
        while not self._is_time_for(leg, flight):
            yield from self._pounce(0)
            yield _lean(0 if leg.start.cloud else self._towards(leg.start.feet.x))
        if leg.move == "walk":
            yield from self._walk(leg.end)
        elif leg.move != "ride":
            yield from self._fly(leg.end, jump=leg.move == "leap" and not leg.start.spring)

    def _is_time_for(self, leg: Leg, flight: list[sw.Vec2]) -> bool:
        """Whether the clouds are at their docks, and no bat will cross the flight."""
        if leg.move == "ride":
            return _is_docked(leg.end, 0)
        if leg.start.spring or leg.start.dock and leg.start.dock == leg.end.dock:
            return True
        return _is_docked(leg.start, 0) and _is_docked(leg.end, len(flight)) and not any(
            (it.box.grown((16, 16)) + bat.way(tick)).overlaps(self.chart.body.box(flight[tick]))
            for it, bat in self.stage.each(Bat) for tick in range(0, len(flight), 3))

    def _towards(self, x: float) -> float:
        return steer(self.motion, self.wick.position.x, x)

    def _is_sprung(self, goal: Foothold) -> bool:
        near = self.wick.position.distance_to(goal.feet) < 2 * STRIDE
        return goal.spring > 0 and near and self.motion.velocity.y < -1000

    def _walk(self, goal: Foothold) -> Iterator[Held]:
        way = 1 if goal.feet.x > self.wick.position.x else -1
        while (goal.feet.x - self.wick.position.x) * way > 4 and not self._is_sprung(goal):
            yield from self._pounce(way)
            yield _lean(way, dig=self._earth_at(20 * way, -16))

    def _fly(self, goal: Foothold, jump: bool) -> Iterator[Held]:
        """Leaps or drops. If an enemy is in the way, it comes down on that."""
        yield _lean(self._towards(goal.feet.x), jump=jump)
        while not self._is_sprung(goal):
            if self.motion.grounded and (jump or self.wick.position.y > goal.feet.y - STRIDE):
                return
            prey = self._enemy_in(sw.Box.around(goal.feet, (150, 80)))
            lean = self._towards(prey.position.x if prey else goal.feet.x)
            yield _lean(lean, jump=jump and self.motion.velocity.y < 0,
                        **dict.fromkeys(("dig", "down"), not jump and self._earth_at(0, 8)))

    def _pounce(self, way: int) -> Iterator[Held]:
        ahead = self.wick.box.grown((70, 0)) + (50 * way, 0)
        if self.motion.grounded and (prey := self._enemy_in(ahead)):
            yield from self._fly(Foothold(prey.position.with_y(self.wick.position.y)), jump=True)

    def _enemy_in(self, area: sw.Box) -> sw.Entity | None:
        return next((it for it, _ in self.stage.each(Enemy) if it.box.overlaps(area)), None)

    def _earth_at(self, across: float, down: float) -> bool:
        return self.stage.terrain.overlaps(self.wick.box + (across, down))


plays: dict[sw.Entity, Iterator[Held]] = {}


@game.demo
def play(stage: sw.Stage, input: sw.Input) -> None:
    if wick := stage.player:
        if wick not in plays:
            plays.clear()
            plays[wick] = Bot(wick).play()
        held = next(plays[wick])
        for action in ACTIONS:
            input.set(action, held.get(action, 0))
