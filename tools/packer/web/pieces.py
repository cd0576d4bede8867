"""Cuts a baked picture into a head, for the first download, and pieces that are fetched later."""

import struct
from pathlib import Path
from typing import BinaryIO

PIECE_BYTES = 128 << 10
# The head has the levels of up to this many pixels: enough for a mini-map, or to stand in.
HEAD_PIXELS = 1_500_000

# docs/backdrops.md describes the file.
HEADER = struct.Struct("<12xII16x")
ENTRY = struct.Struct("<QI4x")
TILE_SIDE = 256


def head_bytes(bake: BinaryIO) -> int:
    """Where the index and the coarse levels end."""
    bake.seek(0)
    width, height = HEADER.unpack(bake.read(HEADER.size))
    all_tiles = coarse_tiles = 0
    while True:
        tiles = -(-width // TILE_SIDE) * -(-height // TILE_SIDE)
        if tiles == 1 or (all_tiles > 0 and width * height <= HEAD_PIXELS):
            coarse_tiles += tiles
        all_tiles += tiles
        if tiles == 1:
            break
        width, height = (width + 1) // 2, (height + 1) // 2
    coarse = ENTRY.iter_unpack(bake.read(coarse_tiles * ENTRY.size))
    ends: list[int] = [offset + length for offset, length in coarse]
    return max(HEADER.size + all_tiles * ENTRY.size, *ends)


def cut(file: Path, folder: Path) -> bytes:
    """Writes the pieces into `folder`, and returns the head."""
    folder.mkdir(parents=True, exist_ok=True)
    with file.open("rb") as bake:
        size = head_bytes(bake)
        bake.seek(0)
        head = bake.read(size)
        for number, piece in enumerate(iter(lambda: bake.read(PIECE_BYTES), b"")):
            (folder / f"{number}.bin").write_bytes(piece)
    return head
