"""Writes animations as Aseprite exports them: one image, and JSON that names its clips."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .picture import Picture, save


@dataclass(frozen=True)
class Clip:
    frames: Sequence[Picture]
    frame_ms: int | Sequence[int] = 100  # For all frames, or for each.
    loops: bool = True


def save_sheet(clips: Mapping[str, Clip], path: Path, bits: int = 8) -> None:
    """Writes `path`, which ends in .json, and a PNG beside it. All frames have one size."""
    pictures = [picture for clip in clips.values() for picture in clip.frames]
    height, width = pictures[0].shape[:2]
    columns = min(len(pictures), max(1, 1024 // width))
    image = np.zeros((math.ceil(len(pictures) / columns) * height, columns * width, 4),
                     dtype=pictures[0].dtype)
    size = {"w": width, "h": height}
    frames: list[object] = []
    tags = []
    for name, clip in clips.items():
        tags.append({"name": name, "from": len(frames), "to": len(frames) + len(clip.frames) - 1,
                     "direction": "forward", **({} if clip.loops else {"repeat": "1"})})
        for picture, duration in zip(clip.frames, np.broadcast_to(clip.frame_ms, len(clip.frames))):
            x, y = len(frames) % columns * width, len(frames) // columns * height
            image[y:y + height, x:x + width] = picture
            frames.append({"filename": f"{path.stem} {len(frames)}.aseprite",
                           "frame": {"x": x, "y": y, **size}, "rotated": False, "trimmed": False,
                           "spriteSourceSize": {"x": 0, "y": 0, **size}, "sourceSize": size,
                           "duration": int(duration)})
    meta = {"app": "tools/art", "version": "1.3", "image": f"{path.stem}.png", "format": "RGBA8888",
            "size": {"w": image.shape[1], "h": image.shape[0]}, "scale": "1", "frameTags": tags}
    save(image, path.with_suffix(".png"), bits)
    lines = ",\n".join(f"  {json.dumps(frame)}" for frame in frames)
    path.write_text(f'{{"frames": [\n{lines}\n ],\n "meta": {json.dumps(meta)}\n}}\n',
                    encoding="utf-8")
