import numpy as np
import pytest

import scrollwork as sw


class Coin(sw.Struct):
    value: int = 1
    drift: sw.Vec2 = sw.Vec2(1, -2)
    weight: sw.Float32 = 0.5
    shiny: bool = False
    label: str = ""


@pytest.fixture
def game(game):
    game.component(Coin)
    return game


def test_arrays_of_several_components_share_their_rows(game):
    @game.system
    def drift(stage):
        with stage.arrays(Coin, sw.Placement, sw.Look) as (coins, places, looks):
            places.position += coins.drift * coins.value[:, None]
            looks.tint[:, 3] = 100
            coins.shiny = coins.value > 1

    with game.start() as session:
        session.step(2)
        found = [(at.position, coin.shiny, look.tint.a)
                 for _, coin, at, look in session.stage.each(Coin, sw.Placement, sw.Look)]
    assert found == [((102, 196), False, 100), ((150, 180), True, 100), ((182, 196), False, 100)]


def test_columns_need_no_numpy(game):
    with game.start() as session:
        with session.stage.columns(Coin) as (coins,):
            assert coins.value.tolist() == [1, 5, 1] and coins.weight.format == "f"
            coins.drift[2, 1] = 7
        assert session.stage.find("third")[Coin].drift == (1, 7)


def test_rows_follow_their_entities_through_any_change(game):
    with game.start() as session:
        stage = session.stage
        with stage.arrays(Coin) as (coins,):
            coins.value[[0, 2]] = 10, 30
            coins.entities[np.int64(0)].destroy()
            coins.entities[1][Coin].value = 20  # Its row is unchanged, so this stands.
            stage.spawn("coin", (0, 0))
            assert [entity.alive for entity in coins.entities] == [False, True, True]
        assert sorted(coin.value for _, coin in stage.each(Coin)) == [1, 20, 30]


def test_no_entities_give_empty_columns(game):
    with game.start() as session:
        with session.stage.arrays(Coin, sw.Player) as (coins, _):
            assert coins.drift.shape == (0, 2) and len(coins) == 0
        with session.stage.columns(Coin, sw.Player) as (coins, _):
            assert coins.drift.tolist() == []


def test_a_column_with_nan_is_not_written(game):
    with game.start() as session:
        with pytest.raises(ValueError, match="row 1 of placement.position is nan"):
            with session.stage.arrays(Coin, sw.Placement) as (_, places):
                places.position[:2, 0] = 0, np.nan
        assert session.stage.find("first").position == (100, 200)


def test_text_has_no_column(game):
    with game.start() as session, session.stage.arrays(Coin) as (coins,):
        with pytest.raises(TypeError, match="coin.label is no number"):
            coins.label


def test_a_column_is_of_no_use_after_its_block(game):
    with game.start() as session:
        with session.stage.arrays(Coin) as (coins,), session.stage.columns(Coin) as (raw,):
            array, buffer = coins.value, raw.value
        with pytest.raises(sw.StaleError):
            coins.value
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 2
        with pytest.raises(ValueError, match="released"):
            buffer[0]


def test_a_system_that_keeps_any_part_of_a_column_is_told(game):
    kept = []

    @game.system
    def hoard(stage):
        with stage.arrays(Coin) as (coins,):
            kept.append(coins.drift[:, 0] if stage.tick == 2 else coins.drift.copy())

    with game.start() as session:
        session.step()
        with pytest.raises(BufferError, match="hoard has kept the column Coin.drift"):
            session.step()
        kept[1][:] = 99
        session.step()
        assert session.stage.find("first")[Coin].drift == (1, -2)


def test_a_system_that_raises_gets_no_other_blamed_for_its_columns(game):
    @game.system
    def move(stage):
        with stage.columns(sw.Placement) as (places,):
            column = places.position
        if stage.tick == 1:
            raise KeyError(column)

    with game.start() as session:
        with pytest.raises(KeyError) as held:
            session.step()
        assert session.step() and held
