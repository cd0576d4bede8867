"""The console's editing and running, without a window."""

import pytest

from scrollwork._console import Console
from scrollwork._console.interpreter import Interpreter


class Typist:
    def __init__(self, history=None):
        self.scope = {"SPEED": 3, "bag": {"gold": [1]}}
        self.helpers = {"stage": "first"}
        self.console = Console(Interpreter(lambda: self.scope, lambda: self.helpers), history)
        self.console.press("l", control=True)

    def keys(self, *keys):
        for key in keys:
            self.console.press(key.removeprefix("ctrl+"), control=key.startswith("ctrl+"))

    def enter(self, *lines):
        for line in lines:
            self.console.type(line)
            changed = self.console.press("enter")
        return changed

    def rows(self, ink=None):
        return [text.rstrip() for text, its_ink in self.console.screen(80, 30)[0]
                if ink in (None, its_ink)]


@pytest.fixture
def typist():
    return Typist()


def test_values_and_all_that_is_printed_are_shown(typist):
    typist.enter("import sys; print('a'); print('b', file=sys.stderr); SPEED * 2", "_ + 1", "None")
    assert typist.rows("output") == ["a", "b", "6", "7"]


def test_a_block_is_indented_and_runs_at_a_blank_line(typist):
    typist.enter("for n in (1,", "2):", "print(n)")
    assert typist.rows("output") == []
    typist.enter("")
    assert typist.rows() == [">>> for n in (1,", "... 2):", "...     print(n)", "1", "2", ">>>"]


def test_pasted_lines_run_together(typist):
    typist.enter("def twice(n):\r\n\treturn 2 * n\r\n\r\ntwice(4)")
    assert typist.rows("output") == ["8"]


@pytest.mark.parametrize("source, last", [
    ("1 / 0", "ZeroDivisionError: division by zero"), ("1 +* 2", "SyntaxError: invalid syntax"),
    ("raise SystemExit(3)", "SystemExit: 3"), ("input()", "EOFError: EOF when reading a line"),
    ("raise ValueError('\\udc80')", "ValueError: ?"), ("return", "SyntaxError: 'return' outside")])
def test_a_mistake_is_shown_and_nothing_of_the_console_with_it(typist, source, last):
    typist.enter(source)
    assert typist.rows("error")[-1].startswith(last)
    assert "interpreter" not in "".join(typist.rows())


def test_only_assigning_to_what_the_game_has_counts_as_a_change(typist):
    assert not typist.enter("SPEED + 1")
    assert not typist.enter("mine = 1") and not typist.enter("mine = 2")
    assert typist.enter("SPEED = 9") and typist.scope["SPEED"] == 9
    assert typist.enter("bag['gold'] = []")


def test_helpers_follow_the_game_unless_they_are_replaced(typist):
    typist.enter("stage")
    typist.helpers["stage"] = "second"
    typist.enter("stage", "stage = 5", "stage")
    assert typist.rows("output") == ["'first'", "'second'", "5"]


def test_tab_completes_as_far_as_it_can_and_lists_the_rest(typist):
    typist.console.type("len(bag['gold'].app")
    typist.keys("tab")
    assert typist.console.typed == "len(bag['gold'].append"
    typist.keys("ctrl+c")
    typist.console.type("bag.p")
    typist.keys("tab")
    assert typist.rows()[-2:] == [">>> bag.pop", "pop  popitem"]


def test_completing_calls_nothing(typist):
    typist.console.type("bag.clear().")
    typist.keys("tab")
    assert typist.scope["bag"]


def test_history_outlasts_the_run_and_keeps_a_draft(tmp_path):
    file = tmp_path / "new" / "history"
    Typist(file).enter("1", "if 2:", "3", "", "'é'", "'é'")
    file.write_bytes(file.read_bytes() + b"\xff cut")
    typist = Typist(file)
    typist.console.type("draft")
    seen = []
    for key in "up", "up", "up", "up", "down", "down", "down":
        typist.keys(key)
        seen.append(typist.console.typed)
    block = "if 2:\n    3"
    assert seen == ["'é'", block, block, "1", block, "'é'", "draft"]


def test_the_caret_moves_and_erases_by_letters_and_words(typist):
    typist.console.type("one two three")
    typist.keys("ctrl+left", "backspace", "ctrl+w", "home", "delete", "ctrl+right")
    typist.console.type("!")
    assert typist.console.typed == "ne! three"
    assert typist.console.screen(4, 9)[1:] == (3, 1)


def test_the_transcript_scrolls_back_as_far_as_it_goes(typist):
    typist.enter("for n in range(50): print(n)")
    assert typist.rows()[-2:] == ["49", ">>>"]
    typist.keys("page_up", "page_up")
    assert typist.rows()[:2] == [">>> for n in range(50): print(n)", "0"]
    typist.console.type("x")
    assert typist.rows()[-1] == ">>> x"
