"""A small game's files that use every module: tiles, terrain, art, sound and particles.

Its level is 20 x 8 cells of 8 pixels. A floor of red tiles runs along row 6, with a block of
terrain on it from x = 96 to 128.
"""

import json
import math
import struct
import wave

import scrollwork as sw

RED, GREEN, BLUE = sw.Color(255, 0, 0), sw.Color(0, 255, 0), sw.Color(0, 0, 255)
SIZE = (160, 64)


def _layer(number, name, cells):
    rows = ",\n".join(",".join(str(cells(x, y)) for x in range(20)) for y in range(8))
    return (f'<layer id="{number}" name="{name}" width="20" height="8">'
            f'<data encoding="csv">{rows}</data></layer>')


LEVEL = f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" class="wood" orientation="orthogonal" width="20" height="8" tilewidth="8"
     tileheight="8" backgroundcolor="#000000">
 <properties>
  <property name="title" value="Grove"/>
  <property name="par" type="int" value="30"/>
  <property name="wind" type="float" value="0.5"/>
  <property name="dark" type="bool" value="true"/>
  <property name="sky" type="color" value="#80102030"/>
  <property name="sign" type="file" value="tiles.png"/>
  <property name="boss" type="class" propertytype="Foe">
   <properties><property name="health" type="int" value="3"/></properties>
  </property>
 </properties>
 <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="3" columns="3">
  <image source="tiles.png" width="24" height="8"/>
  <tile id="1" type="moss">
   <properties><property name="slow" type="bool" value="true"/></properties>
   <objectgroup><object id="1" x="0" y="4" width="8" height="4"/></objectgroup>
   <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
  </tile>
 </tileset>
 {_layer(1, "collision", lambda x, y: int(y == 6))}
 {_layer(2, "terrain", lambda x, y: 3 * (12 <= x < 16 and 4 <= y < 6))}
 <group id="3" name="front" offsetx="2">
  <properties><property name="depth" type="int" value="1"/></properties>
  <objectgroup id="4" name="things" opacity="0.5">
   <object id="1" name="hero" type="player" x="10" y="40" width="4" height="8"/>
   <object id="2" name="post" type="post" x="50" y="40" width="8" height="8">
    <properties><property name="value" type="int" value="7"/></properties>
   </object>
   <object id="3" name="coins" type="collectible" x="62" y="8" width="24" height="8">
    <properties><property name="columns" type="int" value="3"/></properties>
   </object>
   <object id="4" name="gate" type="trigger" x="138" y="32" width="8" height="16"/>
  </objectgroup>
 </group>
</map>
"""

# A yard with a wall in its middle, which leaves a gap at the bottom.
YARD = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="100" height="50" tilewidth="8" tileheight="8">
 <objectgroup id="1" name="walkable"><object id="1" x="0" y="0" width="800" height="400"/>
 </objectgroup>
 <objectgroup id="2" name="collision"><object id="2" x="400" y="0" width="20" height="300"/>
 </objectgroup>
 <objectgroup id="3" name="things"><object id="3" type="player" x="96" y="92" width="8" height="8"/>
 </objectgroup>
</map>
"""

SETTINGS = f"""name = "grove"
levels = ["grove.tmx", "yard.tmx"]

[display]
size = {list(SIZE)}
pixel_art = true

[rewind]
seconds = 2
"""

PARTICLES = """[sparks]
count = 5
life = 1
size = 4
color = "#00ff00"
"""

SHADER = """uniform vec3 ink;
uniform vec2 mixed;
uniform float alpha;
vec4 shade(Pixel pixel) { return vec4(ink + vec3(mixed, 0.0), 1.0 - alpha); }
"""

FONT = """info face="blocks" size=8
common lineHeight=8 base=8 scaleW=24 scaleH=8 pages=1
page id=0 file="tiles.png"
char id=65 x=8 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0 chnl=15
"""

SHEET = {"frames": [{"frame": {"x": 8 * i, "y": 0, "w": 8, "h": 8}, "duration": 100}
                    for i in range(3)],
         "meta": {"image": "tiles.png", "frameTags": [{"name": "blink", "from": 1, "to": 2}]}}


def _write_tone(file):
    file.parent.mkdir()
    with wave.open(str(file), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"".join(struct.pack("<h", round(12000 * math.sin(i * math.tau / 20)))
                                   for i in range(2000)))


def write_grove(folder):
    folder.mkdir()
    tiles = sw.Image((24, 8))
    for x in range(24):
        for y in range(8):
            tiles[x, y] = (RED, GREEN, BLUE)[x // 8]
    tiles.save(folder / "tiles.png")
    sw.Image((4, 4), GREEN).save(folder / "dot.png")
    for name, text in {"grove.tmx": LEVEL, "yard.tmx": YARD, "game.toml": SETTINGS,
                       "particles.toml": PARTICLES, "ink.glsl": SHADER, "blocks.fnt": FONT,
                       "tiles.json": json.dumps(SHEET)}.items():
        (folder / name).write_text(text)
    _write_tone(folder / "sounds/tone.wav")
    _write_tone(folder / "music/tone.wav")
    return folder


def pixel(frame, x, y):
    """Of a `Session.frame`, in logical pixels."""
    scale = frame.shape[1] // SIZE[0]
    return sw.Color(*(frame[y * scale, x * scale, channel] for channel in range(4)))
