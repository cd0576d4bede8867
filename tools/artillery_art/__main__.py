"""Writes the pictures, level and sounds of examples/artillery. Every run writes the same files."""

from pathlib import Path

from .island import save_level
from .sounds import save_sounds
from .tanks import save_sprites

FOLDER = Path(__file__).resolve().parents[2] / "examples/artillery"

if __name__ == "__main__":
    save_sprites(FOLDER)
    save_level(FOLDER / "levels")
    save_sounds(FOLDER / "sounds")
