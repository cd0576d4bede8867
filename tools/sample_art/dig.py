"""The level of examples/digging.cpp: a field with a pond, sand, rock and gold in it."""

from pathlib import Path

import numpy as np
from PIL import Image

TILE = 16
GOLD = (255, 210, 74)
# By mark: the tile's class, which names its material, its colour and how much that varies.
TILES = {
    '"': ("", (122, 82, 52, 255), 14),
    "#": ("", (122, 82, 52, 255), 14),
    "$": ("", (104, 68, 46, 255), 14),
    "O": ("hard", (118, 120, 134, 255), 22),
    ":": ("sand", (226, 194, 128, 255), 26),
    "~": ("water", (52, 118, 220, 190), 0),
}
ROWS = [" " * 40] * 6 + [
    '""""""""""""""""""""""""~~~~~~~~~~""""""',
    "#########################~~~~~~~~#######",
    "#####::::::###############~~~~~#########",
    "####::::::::############################",
    "#####::::::#######OOO###################",
    "#################OOOOO######$$##########",
    "##################OOOO#####$$$$#########",
    "####$$#############OO#######$$#####OO###",
    "###$$$$###########################OOOO##",
    "####$$$#####      ################OOOO##",
    "##########           ##############OO###",
    "#########             ####$$############",
    "###########          ####$$$$###########",
    "##OO######################$$$###########",
    "#OOOO###################################",
    "OOOOOOO####OOOO#######OOOOOO#####OOOOOOO",
    "OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO",
]


def tileset_picture() -> Image.Image:
    random = np.random.RandomState(1)
    y, x = np.mgrid[:TILE, :TILE]
    tiles = []
    for mark, (_, colour, grain) in TILES.items():
        tile = np.tile(colour, (TILE, TILE, 1))
        tile[..., :3] -= random.randint(0, grain + 1, (TILE, TILE, 1))
        if mark == '"':
            tile[y < random.randint(3, 6, TILE)] = (92, 160, 62, 255)
        if mark == "$":
            for left, top in [(3, 4), (11, 6), (6, 12)]:
                tile[np.hypot(x - left, y - top) < 2.9] = (*GOLD, 255)
        tiles.append(tile)
    return Image.fromarray(np.hstack(tiles).astype(np.uint8))


def save_dig(folder: Path) -> None:
    picture = tileset_picture()
    picture.save(folder / "dig.png")
    size = f'width="{len(ROWS[0])}" height="{len(ROWS)}"'
    tile_size = f'tilewidth="{TILE}" tileheight="{TILE}"'
    marks = " " + "".join(TILES)
    classes = "".join(f'  <tile id="{number}" type="{name}"/>\n'
                      for number, (name, _, _) in enumerate(TILES.values()) if name)
    cells = ",\n".join(",".join(str(marks.index(mark)) for mark in row) for row in ROWS)
    (folder / "dig.tmx").write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" {size} {tile_size} backgroundcolor="#2c3a58">
 <properties>
  <property name="materials.valuable.art_colors" value="#{bytes(GOLD).hex()}"/>
  <property name="pixel_art" type="bool" value="true"/>
  <property name="view_height" type="int" value="360"/>
  <property name="view_width" type="int" value="640"/>
 </properties>
 <tileset firstgid="1" name="dig" {tile_size} tilecount="{len(TILES)}" columns="{len(TILES)}">
  <image source="dig.png" width="{picture.width}" height="{picture.height}"/>
{classes} </tileset>
 <layer id="1" name="terrain" {size}>
  <properties>
   <property name="walled" type="bool" value="true"/>
  </properties>
  <data encoding="csv">
{cells}
</data>
 </layer>
 <objectgroup id="2" name="things">
  <object id="1" type="player" x="60" y="72" width="12" height="24"/>
 </objectgroup>
</map>
""")
