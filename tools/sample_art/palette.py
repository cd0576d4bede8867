"""The colours. Each ramp runs from a cool shadow to a warm light, as a low sun gives."""

import numpy as np
from numpy.typing import NDArray

Ramp = NDArray[np.uint8]


def ramp(colours: str) -> Ramp:
    """Opaque RGBA rows from hexadecimal colours separated by spaces."""
    return np.array([list(bytes.fromhex(c + "ff")) for c in colours.split()], dtype=np.uint8)


ZENITH = "4f6fa8"
SKY = ramp(ZENITH + " 5a7db2 688cba 7a9ac0 90a7c4 a8b2c4 c0bbc0 d6c2b8 e8c9ae f5d1a4 fcdca4"
           " ffe8b4 fff3cf fffdf0")
CLOUD = ramp("a9a3c2 c4aec0 e2bbb8 f7cfb2 ffe5c0 fff6de")
MOUNTAIN = ramp("8488b4 9191b8 a39bba b9a6b8 d0b2b4 e4c1b0 f2cfac")
SNOW = ramp("a9a9cc c0b8d0 fbdcc4 ffefd2")
HILL = ramp("6c85a0 7892a4 88a0a6 9fb0a6 bcc0a4 d8cea6")
FAR_FOREST = ramp("527488 5a7f8c 668d8e 7c9f90 9db392")
FOREST = ramp("2f4c60 365a68 3f6a6e 4f7e72 6c9676 96b07a")

LEAF = ramp("172a38 1c3f40 24573f 38743c 5c9438 8fb53c c6d452 f0eb8a")
AMBER = ramp("38203a 5c2a3c 8a3838 b85032 dc7630 f2a23a fcca54 ffec96")
MOSS = ramp("141a2c 17263a 1a3646 1f4a54 28626a 38807e 58a696 92d4b4")
EARTH = ramp("211a2c 2b2033 3a2738 50323c 6c423e 8c5842 ae7448 d09a5c")
STONE = ramp("262438 38364e 4e4a62 68607a 877a88 a9958f ccb39a eed6ac")
CRAG = ramp("2c2c44 3c3a56 524c68 6e6078 8e7680 b28e84 d4ac8c f0d0a0")
SLATE = ramp("211a2c 2b2033 2e2842 363452 404464 4c5878 607490 8098ac")
CAVE = ramp("14142a 1a1a33 21223e 2a2c4a 353959 454a6a")
WOOD = ramp("2a1a2a 472838 6a3a38 92553a b97842 dca456 f4cf80")
WATER = ramp("1f3a5e 26527a 2f7094 4594ac 6cbac2 a8dcd4 f2fbe8")
GOLD = ramp("5c2a3c a85a2c e08c2c f9bf3c ffe478 fffbd8")
FIRE = ramp("b8382e ec6c2c fcac3c ffe478 fffbd8")
RED = ramp("5c2040 992c44 d4483e f47c54 ffb484")
VIOLET = ramp("3c3070 5c48a0 8868c8 b898e4 e4ccf8")
CREAM = ramp("8c7484 c4a8a0 ecd8bc fff6de")
CRYSTAL = ramp("243a72 2c64a4 3c9ccc 74d8e4 d4fcf4")
SILHOUETTE = ramp("111726 152230 1a3038 22423f")
