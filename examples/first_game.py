import scrollwork as sw

game = sw.Game("sample/meadow.tmx")
game.board.score = 0


@game.component  # Objects of class "coin" get one, filled from their properties.
class Coin:
    value: int = 1


@game.on_touch(sw.Player, Coin)
def collect(player: sw.Entity, coin: sw.Entity) -> None:
    game.board.score += coin[Coin].value
    coin.destroy()
    if game.stage.count(Coin) == 0:
        game.stage.win()


@game.draw_hud
def show_score(stage: sw.Stage, canvas: sw.Canvas) -> None:
    canvas.text(f"Score {game.board.score}", (10, 6), size=16, bold=True)


game.run()
