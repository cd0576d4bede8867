"""The caterpillar: one picture on a strip of triangles, bent by a bone in each of its segments.

It is written as Blender exports glTF: y is up, and the mesh lies flat and faces +Z.
"""

import io
import json
import math
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from art.picture import Picture, to_image

from .brush import Brush, course
from .creatures import glare
from .moods import GLOOM, GOLD, INK

WIDTH, HEIGHT = 160, 84
UNIT = 100  # Pixels.
_BONES = np.linspace(-60, 54, 7)  # Where each lies along the body.
_SPINE = 20  # Their height.

# From a bone's place along the body and the share of the clip that has gone by, both from 0 to 1,
# to how far it has moved forwards and up, in pixels.
Motion = Callable[[float, float], tuple[float, float]]


def skin() -> Picture:
    brush = Brush(WIDTH, HEIGHT, (WIDTH / 2, HEIGHT - 1))
    for index, x in enumerate(_BONES[:-1]):
        radius = 13 + 5 * math.sin(index / 5 * 2.2)
        brush.ellipse((x + 2, -4), 5.5, 3.5)
        brush.cel(GOLD, 1)
        brush.circle((x, -radius - 4), radius)
        brush.cel(GLOOM if index % 2 else ("#184860", "#28a0a0", "#90f0c8"), 5)
        brush.halo((x - 2, -radius - 7), 10, "#ffe860")
        brush.circle((x - 2, -radius - 7), 3.2).fill("#fff080")
    for x, degrees in ((46, -115), (58, -85)):
        feeler = course((x, -46), degrees, 25, 35)
        brush.line(*feeler).stroke(INK, 2.4)
        brush.circle(feeler[-1], 4)
        brush.cel(GOLD, 1)
    brush.ellipse((53, -28), 23, 22)
    brush.cel(GLOOM, 5)
    glare(brush, (52, -32), 6.5)
    with brush.at((67, -32), scale=(-1, 1)):
        glare(brush, (0, 0), 5.4)
    brush.arc((61, -12), 6, 215, 325).stroke(INK, 1.8)
    return brush.picture()


def _crawl(along: float, share: float) -> tuple[float, float]:
    angle = math.tau * (share - 0.8 * along)
    return -6 * math.cos(angle), 22 * max(0.0, math.sin(angle)) ** 2 * (1 - 0.6 * along ** 3)


def _charge(along: float, share: float) -> tuple[float, float]:
    """It rears its head, and scurries on the rest."""
    rearing, angle = max(0.0, along - 0.4) / 0.6, math.tau * (share - 1.5 * along)
    return -12 * rearing ** 2 - 3 * math.cos(angle), 30 * rearing ** 1.6 + 3 + 3 * math.sin(angle)


def _wriggle(along: float, share: float) -> tuple[float, float]:
    return 0, 16 + 14 * math.sin(math.tau * (share - along))


_CLIPS: dict[str, tuple[Motion, float]] = {
    "crawl": (_crawl, 0.9), "charge": (_charge, 0.35), "wriggle": (_wriggle, 0.3)}


class _Buffer:
    """The binary part of the file, with the views and accessors that describe it."""

    def __init__(self) -> None:
        self.data = b""
        self.views: list[dict[str, int]] = []
        self.accessors: list[dict[str, Any]] = []

    def view(self, data: bytes) -> int:
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def accessor(self, values: ArrayLike, dtype: str = "<f4") -> int:
        rows = np.asarray(values, dtype=dtype)
        rows = rows.reshape(len(rows), -1)
        self.accessors.append({
            "bufferView": self.view(rows.tobytes()), "count": len(rows),
            "componentType": {"<f4": 5126, "<u2": 5123, "u1": 5121}[dtype],
            "type": {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[rows.shape[1]],
            "min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()})
        return len(self.accessors) - 1


def _strip(buffer: _Buffer) -> dict[str, Any]:
    columns = 32
    uvs = [(column / columns, v) for column in range(columns + 1) for v in (0, 0.5, 1)]
    corners = [3 * column + row for column in range(columns) for row in range(2)]
    # The head is all on the last bone, so that it keeps its shape.
    knots = [*_BONES[:-2], 18, 32]
    places = [float(np.interp((u - 0.5) * WIDTH, knots, range(7))) for u, _ in uvs]
    pairs = [(min(int(place), 5), place - min(int(place), 5)) for place in places]
    return {"material": 0, "attributes": {
        "POSITION": buffer.accessor([((u - 0.5) * WIDTH / UNIT, (1 - v) * HEIGHT / UNIT, 0)
                                     for u, v in uvs]),
        "NORMAL": buffer.accessor([(0, 0, 1)] * len(uvs)), "TEXCOORD_0": buffer.accessor(uvs),
        "JOINTS_0": buffer.accessor([(bone, bone + 1, 0, 0) for bone, _ in pairs], "u1"),
        "WEIGHTS_0": buffer.accessor([(1 - share, share, 0, 0) for _, share in pairs])},
        "indices": buffer.accessor([n + k for n in corners for k in (0, 1, 4, 0, 4, 3)], "<u2")}


def _animation(buffer: _Buffer, name: str, motion: Motion, seconds: float) -> dict[str, Any]:
    shares = np.linspace(0, 1, 17)
    times = buffer.accessor(shares * seconds)
    moves = np.array([[motion(bone / 6, share) for share in shares] for bone in range(7)])
    x, y = _BONES[:, None] + moves[..., 0], _SPINE + moves[..., 1]
    halves = 0.25 * np.arctan2(np.gradient(y, axis=0), np.gradient(x, axis=0))
    samplers: list[object] = []
    channels = []
    for bone, half in enumerate(halves):
        keys = {"translation": (x[bone] / UNIT, y[bone] / UNIT, 0 * half),
                "rotation": (0 * half, 0 * half, np.sin(half), np.cos(half))}
        for path, values in keys.items():
            channels.append({"sampler": len(samplers), "target": {"node": bone, "path": path}})
            samplers.append({"input": times, "output": buffer.accessor(np.transpose(values)),
                             "interpolation": "LINEAR"})
    return {"name": name, "samplers": samplers, "channels": channels}


def save_caterpillar(path: Path) -> None:
    buffer, png = _Buffer(), io.BytesIO()
    to_image(skin()).save(png, "PNG", optimize=True)
    rests = [[x / UNIT, _SPINE / UNIT, 0] for x in _BONES]
    unbind = [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, 0, 1] for x, y, _ in rests]
    document = {
        "asset": {"version": "2.0", "generator": "games/nightfall/art"},
        "scene": 0, "scenes": [{"nodes": [8]}],
        "nodes": [*({"name": f"Segment {n}", "translation": at} for n, at in enumerate(rests)),
                  {"name": "Caterpillar", "mesh": 0, "skin": 0},
                  {"name": "Armature", "children": list(range(8))}],
        "meshes": [{"name": "Caterpillar", "primitives": [_strip(buffer)]}],
        "skins": [{"joints": list(range(7)), "inverseBindMatrices": buffer.accessor(unbind)}],
        "animations": [_animation(buffer, name, *clip) for name, clip in _CLIPS.items()],
        "materials": [{"alphaMode": "BLEND", "doubleSided": True,
                       "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"mimeType": "image/png", "bufferView": buffer.view(png.getvalue())}],
        "accessors": buffer.accessors, "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}]}
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = b"".join(struct.pack("<I4s", len(data), kind) + data
                      for kind, data in ((b"JSON", text), (b"BIN\0", buffer.data)))
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
