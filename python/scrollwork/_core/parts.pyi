"""The members that the engine's other modules add to Stage, Entity, Director and Game."""

from ..stage_parts import (
    DirectorParts as DirectorParts, EntityParts as EntityParts, GameParts as GameParts,
    StageParts as StageParts)
