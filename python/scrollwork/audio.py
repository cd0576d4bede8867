"""`game.audio`."""

from collections.abc import Callable


class Audio:
    """A game's sound."""

    def __init__(self, speaker: Callable[[], object]) -> None:
        self._speaker = speaker
