"""Nightfall's memory does not grow as its level is started again and again."""

import ctypes
import gc
import sys
from pathlib import Path

import pytest

import scrollwork as sw

GAME = Path(__file__).resolve().parents[2] / "games/nightfall"
RESTARTS, LAP = 200, 25


class Heap(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in (
        "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost").split()]


mallinfo2 = ctypes.CDLL(None).mallinfo2
mallinfo2.restype = Heap


def growth_over_restarts(game):
    """In bytes of the heap, and in Python's own small blocks. The C++ games' tests also draw."""
    def run_lap():
        session.director.go_to("title")
        session.step(40)
        session.director.play(1)
        for restart in range(LAP):
            session.step(240 if restart == 0 else 10, right=1, jump=restart % 2, dig=1)
            session.step(4, rewind=1)
            session.director.restart(fade_ticks=0)
            session.step()
            assert session.stage.tick == 0
        gc.collect()
        heap = mallinfo2()
        return heap.uordblks + heap.hblkhd, sys.getallocatedblocks()

    with game.start(level=1) as session:
        run_lap()  # Fills the caches.
        before = run_lap()
        for _ in range(RESTARTS // LAP):
            after = run_lap()
    return after[0] - before[0], after[1] - before[1]


@pytest.fixture
def nightfall():
    return sw.load_game(GAME)


def test_restarts_do_not_grow_its_memory(nightfall):
    heap_bytes, blocks = growth_over_restarts(nightfall)
    assert heap_bytes < 16 * RESTARTS and blocks < RESTARTS // 2


def test_one_object_that_is_kept_at_each_restart_is_caught(nightfall):
    kept = []

    @nightfall.system
    def leak(stage):
        if stage.tick == 1:
            kept.append(object())

    assert growth_over_restarts(nightfall)[1] >= RESTARTS // 2
