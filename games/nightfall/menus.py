"""The engine's ready menus, with a backdrop and results of the game's own."""

import math

import scrollwork as sw

from game import game, tally
from treasure import Moonstone

STRIPS = {"clouds": 9, "far": 4, "middle": 10, "near": 22}  # And the pixels a second of each.

pictures: dict[str, sw.Picture] = {}
sheets: dict[str, sw.SpriteSheet] = {}


@game.load_art
def load(renderer: sw.Renderer) -> None:
    pictures.update({name: renderer.load(f"pictures/woods/{name}.png") for name in STRIPS},
                    sky=renderer.load("pictures/woods/sky.jpg"),
                    knoll=renderer.load("pictures/title/knoll.png"),
                    firefly=renderer.load("pictures/particles/firefly.png"),
                    light=renderer.load("pictures/particles/light.png"))
    sheets["wick"] = renderer.load_sheet("pictures/title/wick.json")


def backdrop(canvas: sw.Canvas, seconds: float) -> None:
    canvas.draw(pictures["sky"], (1690, -70), anchor=(0, 0), scale=(-1.33, 1.33))
    for name, speed in STRIPS.items():
        width = pictures[name].size.x
        left = -(seconds * speed % width)
        for x in (left, left + width):
            canvas.draw(pictures[name], (x, 0 if name == "clouds" else 70), anchor=(0, 0))
    canvas.draw(pictures["knoll"], (0, 720), anchor=(0, 1))
    canvas.draw(pictures["light"], (300, 560), scale=1.5)
    canvas.draw(sheets["wick"].at("idle", seconds), (250, 606), anchor=(0.5, 1))
    for fly in range(36):
        drift = seconds / 3 + fly * fly
        place = fly * 211 % 1280 + 50 * math.sin(drift), 700 - fly * 97 % 420 + 30 * math.cos(drift)
        glow = 0.5 + 0.5 * math.sin(1.7 * seconds + fly)
        canvas.draw(pictures["firefly"], place, tint=sw.Color.rgb(0xf0ffa0).faded(glow))


def result(stage: sw.Stage) -> sw.Result:
    last = game.director.level_number == game.director.level_count
    cheer = "The moon is lit!" if last else "The way is lit!"
    return sw.Result(tally.score, cheer if stage.outcome == "won" else "Your lantern went out",
                     [f"Moonstones: {tally.moonstones} of {stage.count(Moonstone)}",
                      f"Coins: {tally.coins}", f"Creatures bounced: {tally.stomps}"])


game.menus(backdrop=backdrop, result=result, won_delay_seconds=2.2, lost_delay_seconds=1.4,
           actions=["left", "right", "down", "jump", "dig", "rewind", "pause"], suspends=True)
