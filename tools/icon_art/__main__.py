"""Writes the icon.png of Updraft, Burrow and Frontier."""

import json
from pathlib import Path

from art.icon import save_icon
from art.picture import load, resized

GAMES = Path(__file__).resolve().parents[2] / "games"


def main() -> None:
    sheet = GAMES / "updraft/pictures/title/ship.json"
    size = json.loads(sheet.read_bytes())["frames"][0]["frame"]
    ship = load(sheet.with_suffix(".png"))[:size["h"], :size["w"]]
    save_icon(resized(ship, 250, 250 * size["h"] // size["w"]), "#cfeaff", "#3b7fd0",
              GAMES / "updraft/icon.png")

    miner = load(GAMES / "burrow/ui/miner.png")
    scale = 200 // max(miner.shape)
    save_icon(miner.repeat(scale, 0).repeat(scale, 1), "#b5764a", "#3d2440",
              GAMES / "burrow/icon.png")

    save_icon(resized(load(GAMES / "frontier/interface/knight.png"), 208, 208), "#a9c878",
              "#35563f", GAMES / "frontier/icon.png")


if __name__ == "__main__":
    main()
