# Written by tools/native_stubs.py.

from typing import Optional
from .._glue import FileLike
from ..geometry import VecLike
from .parts import DirectorParts, EntityParts, StageParts

def play(arg0: StageParts | DirectorParts, arg1: FileLike, arg2: float, arg3: float, arg4: float,
        arg5: float, arg6: Optional[VecLike], arg7: int, arg8: bool, arg9: EntityParts | None,
        /) -> None: ...
def play_music(arg0: StageParts | DirectorParts, arg1: FileLike, arg2: float, arg3: float,
        arg4: bool, /) -> None: ...
def set_volumes(arg0: DirectorParts, arg1: float, arg2: float, arg3: float, /) -> None: ...
def volumes(arg0: DirectorParts, /) -> tuple[float, float, float]: ...
