"""Hold the mouse button to dig for gold, and mind the pond."""
import scrollwork as sw

game = sw.Game("sample/dig.tmx")
game.board.gold = 0
trail = game.board(sw.PointerTrail)
gold = game.hud.label("Gold {}", offset=(10, 6))


@game.system
def dig(stage: sw.Stage) -> None:
    for stroke in stage.strokes(trail, radius=14):
        game.board.gold += stage.terrain.carve(stroke, rim=3, debris=0.02).value
    if game.board.gold >= 1000:
        stage.win()


@game.draw_hud
def show_gold(stage: sw.Stage, canvas: sw.Canvas) -> None:
    gold.set_numbers(game.board.gold)


game.run()
