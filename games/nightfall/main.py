"""Nightfall: Wick the lamplighter runs from sunset to midnight, to light the moon."""

# Importing a part adds its components, prefabs and systems to the game, in this order.
import hero  # noqa: F401
import camera  # noqa: F401
import enemies  # noqa: F401
import treasure  # noqa: F401
import places  # noqa: F401
import watch  # noqa: F401
import hud  # noqa: F401
import menus  # noqa: F401
import demo  # noqa: F401
from game import game

game.run()
