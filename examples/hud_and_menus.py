"""The meadow with a HUD, a mini-map, particles and all the ready menus. Five coins win."""
import scrollwork as sw

COINS_TO_WIN = 5

game = sw.Game("sample")
game.board.coins = 0

corner = game.hud.column(offset=(6, 6), framed=True)
count = corner.label("Coins {} of {}")
progress = corner.bar()
clock = game.hud.label("{time}", anchor="top", offset=(0, 6))
chart = game.hud.map(window=2000, anchor="top_right", offset=(6, 6), size=(170, 56), framed=True)


@game.component
class Coin:
    value: int = 1


@game.on_start
def empty_the_purse(stage: sw.Stage) -> None:
    game.board.coins = 0


@game.on_touch(sw.Player, Coin)
def collect(player: sw.Entity, coin: sw.Entity) -> None:
    game.stage.burst("sparkle", coin.box.center)
    game.stage.particle(coin.box.center, text="+", number=100)
    coin.destroy()
    game.board.coins += 1
    if game.board.coins == COINS_TO_WIN:
        game.stage.win()


@game.draw_hud
def fill_in(stage: sw.Stage, canvas: sw.Canvas) -> None:
    count.set_numbers(game.board.coins, COINS_TO_WIN)
    progress.value = game.board.coins / COINS_TO_WIN
    clock.set_numbers(stage.seconds)
    for coin, _ in stage.each(Coin):
        chart.mark(coin.position, "#ffd040", size=1)
    if stage.player:
        chart.mark(stage.player.position)


def result(stage: sw.Stage) -> sw.Result:
    return sw.Result(100 * game.board.coins, lines=[f"You found {game.board.coins} coins"])


game.menus(subtitle="Five coins win", result=result, won_delay_seconds=0.5)
game.run()
