"""Burrow's colours: ramps from dark to light, cool in the shadows and warm in the light."""

import numpy as np

from art.picture import Field

Ramp = Field  # One row of red, green, blue and alpha for each tone.


def ramp(colours: str) -> Ramp:
    """Opaque colours, from words of six hexadecimal digits."""
    return np.array([[*bytes.fromhex(word), 255] for word in colours.split()], np.float32) / 255


INK = "#140c1c"

# What the spade cuts is warm, what needs dynamite is blue-grey, and what nothing cuts is darkest.
LOAM = ramp("24121e 3e1e24 5a2e29 77422f 945a38 b37a48 d4a262")
CLAY = ramp("2e1222 52202c 7a3332 9c4a38 ba6642 d68a56 eeb47a")
UMBER = ramp("281620 452826 653e2e 855836 a37442 c29556 e0bc7c")
PLUM = ramp("1e1026 361c34 522a42 703c4e 8e545a ae746c d09e88")
ROSE = ramp("2a1428 4a2440 6e3850 92505e b26e6c d09480 ecbea0")
PEAT = ramp("1a141e 302428 4a3832 66503c 846c4a a48c5e c8b47e")
RUST = ramp("220c1a 421622 682428 8c362c ae5032 cc7240 e89e5c")
ASH = ramp("180e1c 2c1a28 442834 5e3a40 7a504e 9a6e62 be9680")
ROCK = ramp("161628 272c44 3c4662 566480 76879e 9fb1c2 d2e0e6")
BEDROCK = ramp("08060f 100c1e 19142e 241d3e 322a52 463c6a 605488")
SAND = ramp("8a5a34 b98646 dcae5a eec870 f8de90 fff0ba")
GOLD = ramp("4a2212 8c4c14 cc8418 f8b824 ffe054 fff8b0 ffffff")
BONE = ramp("3a2428 7a5c50 b09678 dcc8a0 f8eed0")
WOOD = ramp("24121a 48261e 6e4026 965e30 bc8444 dcae68")
IRON = ramp("14121e 2a2a3c 464a60 6c7488 9ca6b4 d8e0e4")
PAINT = ramp("300e1c 621a26 9a2a2c cc4634 ec7448 ffac78")
GRASS = ramp("14282a 1c4430 2c6a34 4c9438 80bc44 c0e060")
WATER = ramp("14306a 1c4c96 2470bc 3c9cd8 7cd0ec d4f6ff")
LAVA = ramp("5a0e18 a41c16 e04412 ff7c18 ffb830 ffec88")
SMOKE = ramp("241c2c 3c3242 5a4e5c 80727c aca0a4 dcd4d0")
CYAN = ramp("0e2444 14507a 1c88ac 38c4d0 8cf0e8 e8fffc")
VIOLET = ramp("22124a 44208a 7238c4 a866ec d8a8ff faecff")
RUBY = ramp("3a0a2a 780e3c bc1c48 f04860 ff94a0 ffe8e8")
EMERALD = ramp("082a2a 0c5440 148c54 34c86c 94f0a0 e8ffe4")

LAMPLIGHT = (1.0, 0.66, 0.28)
LAVALIGHT = (1.0, 0.34, 0.08)
