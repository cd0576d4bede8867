"""Writes one JPEG from strips that were encoded apart, so that it is never whole in memory.

A decoder forgets all that went before at a restart marker. So strips of one size, with the same
tables, can simply follow each other with such a marker between them.
"""

import io
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import Any

BLOCK = 16  # Pixels along the side of a unit of coding, when colour is at half resolution.
FRAME, SCAN = 0xC0, 0xDA


def encode(strip: Any) -> bytes:
    """Of a PIL image whose sides are multiples of `BLOCK`."""
    file = io.BytesIO()
    strip.save(file, "JPEG", quality=92, subsampling="4:2:0")
    return file.getvalue()


def segment(jpeg: bytes, marker: int) -> tuple[int, int]:
    """Where the segment with that marker starts and ends."""
    start = 2
    while True:
        end = start + 2 + int.from_bytes(jpeg[start + 2:start + 4], "big")
        if jpeg[start + 1] == marker:
            return start, end
        start = end


def join(strips: Iterable[bytes], height: int, path: Path) -> None:
    draft = path.with_suffix(".draft")
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("wb") as file:
        for index, strip in enumerate(strips):
            scan, data = segment(strip, SCAN)
            if index == 0:
                size = segment(strip, FRAME)[0] + 5
                rows, columns = struct.unpack_from(">HH", strip, size)
                file.write(strip[:size] + struct.pack(">H", height) + strip[size + 2:scan])
                file.write(struct.pack(">HHH", 0xFFDD, 4, rows * columns // BLOCK ** 2))
                file.write(strip[scan:data])
            else:
                file.write(bytes([0xFF, 0xD0 + (index - 1) % 8]))
            file.write(strip[data:-2])
        file.write(b"\xff\xd9")
    draft.replace(path)
