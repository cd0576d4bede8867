"""Sound effects and music. Files are WAV or Ogg Vorbis, by their path from the game's folder."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ._core import audio as _native
from ._core.game import NativeGame
from ._glue import FileLike
from .geometry import VecLike

if TYPE_CHECKING:
    from ._core.stage import Entity
    from .game import Game
    from .stage_parts import DirectorParts, StageParts


class Volumes(NamedTuple):
    """The volumes of the buses, as sliders show them: from 0 to 1, in even steps of loudness."""

    master: float = 1.0
    music: float = 1.0
    effects: float = 1.0


class Audio:
    """The sound of a game, a stage or a director. It is no part of the state.

    A level's effects wait while a scene covers it, and are silent in a rewind; a scene's go on.
    `game.audio` is the level's during the level's tick, and otherwise the director's.
    """

    def __init__(self, owner: Game | StageParts | DirectorParts) -> None:
        self._owner = owner

    def _speaker(self) -> StageParts | DirectorParts:
        if not isinstance(self._owner, NativeGame):
            return self._owner
        return self._owner.stage if self._owner.in_level_tick else self._owner.director

    def play(self, file: FileLike, *, volume: float = 1, pitch: float = 1, vary: float = 0,
             pan: float = 0, position: VecLike | None = None, priority: int = 0,
             loop: bool = False, source: Entity | None = None) -> None:
        """Plays an effect. `volume` and `pitch` are factors, and the pitch strays by `vary`.

        One with a `position` in the world is panned to it, and fades outside the view. A `loop`
        sounds for as long as it is played in every tick; its `source` tells it from others.
        """
        _native.play(self._speaker(), file, volume, pitch, vary, pan, position, priority, loop,
                     source)

    def play_music(self, file: FileLike, *, volume: float = 1, fade_seconds: float = 1,
                   loop: bool = True) -> None:
        """Cross-fades to a track, or a folder of them. If that plays, only sets its volume."""
        _native.play_music(self._speaker(), file, volume, fade_seconds, loop)

    def stop_music(self, *, fade_seconds: float = 1) -> None:
        """Fades the music out."""
        self.play_music("", fade_seconds=fade_seconds)
