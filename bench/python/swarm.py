"""Boxes of 8 x 8 pixels that bounce around the view. This is the game code of `sprites`."""

import numpy as np

from .harness import HEIGHT, WIDTH


class Swarm:
    def __init__(self, count: int) -> None:
        self.limits = np.array([WIDTH - 8, HEIGHT - 8], np.float32)
        state, numbers = 12345, []
        for below in [16 * (WIDTH - 8), 16 * (HEIGHT - 8), 129, 129] * count:
            state = state * 48271 % 2147483647
            numbers.append(state % below)
        columns = np.array(numbers, np.float32).reshape(count, 4).T.copy()
        self.x, self.y = columns[:2] / 16
        self.vx, self.vy = (columns[2:] - 64) / 16

    def update(self) -> None:
        for at, speed, limit in zip((self.x, self.y), (self.vx, self.vy), self.limits):
            at += speed
            # Read as unsigned, a negative float is above any positive one: one test finds both.
            out = (at.view(np.uint32) > limit.view(np.uint32)).nonzero()[0]
            beyond = at[out]
            at[out] = np.minimum(abs(beyond), 2 * limit - beyond)
            speed[out] *= -1

    def checksum(self) -> int:
        return int(((self.x + self.y) * 16).sum(dtype=np.int64))
