"""Writes the input files of the benchmark scenes: make_assets.py FOLDER."""

import argparse
import base64
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

MAP_WIDTH, MAP_HEIGHT = 4096, 256
LAYERS = [(0.25, 1.0), (0.5, 0.4), (1.0, 0.4), (1.0, 0.1)]  # Parallax, and the share filled.


def noise(seed: int, width: int, height: int, grain: int) -> NDArray[np.uint8]:
    """Smooth noise with features about `grain` pixels wide."""
    shape = (height // grain + 1, width // grain + 1)
    coarse = np.random.RandomState(seed).randint(0, 256, shape).astype(np.uint8)
    return np.asarray(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC))


def write_atlas(folder: Path) -> None:
    """8 x 8 cells, each a soft-edged disc of 8 pixels."""
    y, x = np.mgrid[:64, :64]
    colours = np.random.RandomState(1).randint(64, 256, (8, 8, 3))
    alpha = np.clip((4.2 - np.hypot(x % 8 - 3.5, y % 8 - 3.5)) * 140, 0, 230)
    pixels = np.dstack([colours[y // 8, x // 8], alpha])
    Image.fromarray(pixels.astype(np.uint8)).save(folder / "atlas.png")


def write_fliers(folder: Path) -> None:
    """A round shot of 6 pixels, and a diamond-shaped enemy of 24."""
    y, x = np.mgrid[:24, :24]
    shapes = {
        "shot": (np.hypot(x - 2.5, y - 2.5) < 3)[:6, :6],
        "drone": abs(x - 11.5) + abs(y - 11.5) <= 12,
    }
    for (name, shape), colour in zip(shapes.items(), [(255, 220, 90, 255), (220, 50, 70, 255)]):
        Image.fromarray((shape[..., None] * colour).astype(np.uint8)).save(folder / f"{name}.png")


def write_tileset(folder: Path) -> None:
    """16 x 16 cells of 16 pixels, 64 to a layer: opaque, discs, bricks, diamonds."""
    y, x = np.mgrid[:256, :256]
    dx, dy, layer = abs(x % 16 - 7.5), abs(y % 16 - 7.5), y // 64
    base = np.array([[20, 30, 70], [30, 100, 70], [150, 90, 50], [215, 200, 70]])
    shade = np.random.RandomState(2).randint(0, 24, (16, 16))[y // 16, x // 16] + 15 - y % 16
    shapes = [dx < 8, np.hypot(dx, dy) < 8, np.maximum(dx, dy) < 7, dx + dy < 7]
    pixels = np.dstack([base[layer] + shade[..., None], np.choose(layer, shapes) * 255])
    Image.fromarray(pixels.astype(np.uint8)).save(folder / "tileset.png")


def write_map(folder: Path) -> None:
    """Four layers whose filled cells form clumps."""
    size = f'width="{MAP_WIDTH}" height="{MAP_HEIGHT}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" {size}'
        ' tilewidth="16" tileheight="16" infinite="0" nextlayerid="5" nextobjectid="1">',
        ' <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"'
        ' tilecount="256" columns="16">',
        '  <image source="tileset.png" width="256" height="256"/>',
        " </tileset>",
    ]
    for index, (parallax, fill) in enumerate(LAYERS):
        random = np.random.RandomState(10 + index)
        field = noise(20 + index, MAP_WIDTH, MAP_HEIGHT, 8) + random.rand(MAP_HEIGHT, MAP_WIDTH)
        gids = 1 + 64 * index + random.randint(0, 64, field.shape)
        gids[field > np.quantile(field, fill)] = 0
        data = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
        lines += [
            f' <layer id="{index + 1}" name="layer{index}" {size}'
            f' parallaxx="{parallax:g}" parallaxy="{parallax:g}">',
            f'  <data encoding="base64" compression="zlib">{data}</data>',
            " </layer>",
        ]
    (folder / "map.tmx").write_text("\n".join([*lines, "</map>", ""]))


def write_backdrop(folder: Path) -> None:
    """One painting of 16,384 x 4,096, cut into tiles named COLUMN_ROW.png."""
    width, height, side = 16384, 4096, 256
    strokes = noise(40, width, height, 6) // 8
    washes = [noise(41 + channel, width, height, 300) // 4 * 3 for channel in range(3)]
    painting = Image.fromarray(np.dstack([wash + strokes for wash in washes]))
    (folder / "backdrop").mkdir(exist_ok=True)
    (folder / "backdrop.swb").unlink(missing_ok=True)
    for column, row in np.ndindex(width // side, height // side):
        tile = painting.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))
        tile.save(folder / "backdrop" / f"{column}_{row}.png", compress_level=3)


def write_ground(folder: Path) -> None:
    """Hills with caves, of 8192 x 2048. Each pixel is opaque or clear."""
    width, height = 8192, 2048
    surface = 400 + noise(30, width, 1, 400).astype(int)
    solid = (np.arange(height)[:, None] > surface) & (noise(31, width, height, 128) > 50)
    shade = noise(32, width, height, 48) // 4 + noise(33, width, height, 4) // 16
    pixels = np.dstack([shade + 100, shade + 60, shade + 25, np.full_like(shade, 255)])
    pixels[~solid] = 0
    Image.fromarray(pixels).save(folder / "ground.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for write in (write_atlas, write_fliers, write_tileset, write_map, write_backdrop,
                  write_ground):
        write(folder)


if __name__ == "__main__":
    main()
