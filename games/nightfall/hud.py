"""The HUD: widgets that are added once, and given their values in each frame."""

import re

import scrollwork as sw

from game import game, tally
from hero import MOST_HEARTS, Hero
from places import Sign
from treasure import Moonstone
from watch import watch

SPENT = sw.Color(120, 110, 170, 150)  # The tint of a heart that is lost, or a stone not yet found.
TITLE_SECONDS = 3.5

hud = game.hud
frost = hud.image("pictures/interface/rewinding.png", size=(1280, 720))

hud.image("pictures/interface/portrait.png", offset=(14, 10), size=(88, 88))
hearts = [hud.image("pictures/interface/heart.png", offset=(106 + 42 * n, 16), size=(40, 40))
          for n in range(MOST_HEARTS)]
hud.image("pictures/interface/watch.png", offset=(106, 57), size=(32, 35))
charge = hud.bar(offset=(140, 68), size=(130, 18), color="#90dcff")

score = hud.label("{06}", anchor="top_right", offset=(24, 10), text_size="heading", align="right")
hud.image("pictures/interface/coin.png", anchor="top_right", offset=(66, 60), size=(44, 44))
coins = hud.label("{}", anchor="top_right", offset=(14, 66), size=(52, 30), align="left")
moonstones = [hud.image("pictures/interface/moonstone.png", anchor="top_right",
                        offset=(196 - 40 * n, 60), size=(44, 44)) for n in range(3)]

title = hud.label("", anchor="top", offset=(0, 110), size=(900, 60), text_size="heading",
                  align="center")
notice = hud.label("", anchor="bottom", offset=(0, 28), size=(640, 62), align="center", framed=True)


def _with_controls(text: str) -> str:
    """Puts the player's own key or button in place of `{jump}` and the like."""
    devices = game.director.devices
    device = "pad:" if devices.has_gamepad() else "key:"
    for action in re.findall(r"{(jump|dig|rewind)}", text):
        names = [name[len(device):] for name in devices.controls(action) if name.startswith(device)]
        name = names[0].replace("_", " ").title() if names else action
        text = text.replace("{" + action + "}", name)
    return text


def _notice_for(stage: sw.Stage, wick: sw.Entity) -> str:
    if wick[Hero].fallen_ticks and watch.charge > 0:
        return "Hold {rewind} to turn back time!"
    return next((sign.text for it, sign in stage.each(Sign) if it.box.overlaps(wick.box)), "")


@game.draw_hud
def show(stage: sw.Stage, canvas: sw.Canvas) -> None:
    for wick, hero in stage.each(Hero):
        for index, heart in enumerate(hearts):
            heart.set_color(sw.WHITE if index < hero.hearts else SPENT)
        text = _notice_for(stage, wick)
        notice.visible = text != ""
        if text:
            notice.text = _with_controls(text)
    for index, moonstone in enumerate(moonstones):
        moonstone.visible = index < stage.count(Moonstone)
        moonstone.set_color(sw.WHITE if index < tally.moonstones else SPENT)
    score.set_numbers(tally.score)
    coins.set_numbers(tally.coins)
    charge.value = watch.charge
    frost.visible = watch.running
    title.visible = stage.seconds < TITLE_SECONDS
    if title.visible:
        title.text = str(stage.level.properties.get("title", ""))
        title.set_color(sw.WHITE.faded(min(2 * (TITLE_SECONDS - stage.seconds), 1)))
