"""Runs what is typed, with the game in scope."""

from __future__ import annotations

import ast
import builtins
import codeop
import contextlib
import io
import keyword
import linecache
import re
import sys
import traceback
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

from .._tracebacks import with_hint

# A chain of names and subscripts. It has no call, so looking it up runs nothing of the game's.
_CHAIN = re.compile(r"""((?:[^\W\d]\w*(?:\[[\w.'"-]+\])*\.)*)(\w*)$""")


class Result(NamedTuple):
    output: str
    error: str = ""
    may_have_changed: bool = False  # Whether it assigned to something that was there before.


def is_complete(source: str) -> bool:
    """Whether Enter should run it. As at Python's own prompt, a blank line ends a block."""
    last = source.rpartition("\n")[2]
    if "\n" in source and last.strip() and last[0].isspace():
        with contextlib.suppress(SyntaxError, ValueError, RecursionError):
            body = ast.parse(source).body
            if body and hasattr(body[-1], "body"):
                return False
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return codeop.compile_command(source, symbol="exec") is not None
    except (SyntaxError, ValueError, OverflowError, RecursionError):
        return True  # Running it says what is wrong.


class Interpreter:
    """`scope` gives the game's globals, and `helpers` the names to add where those lack them."""

    def __init__(self, scope: Callable[[], dict[str, Any]],
                 helpers: Callable[[], dict[str, Any]]) -> None:
        self._scope = scope
        self._helpers = helpers
        self._lent: dict[str, Any] = {}
        self._own_names: set[str] = set()
        self._runs = 0

    def run(self, source: str) -> Result:
        """Executes statements, and shows the value of a last expression."""
        self._runs += 1
        name = f"<console {self._runs}>"
        linecache.cache[name] = (len(source), None, (source + "\n").splitlines(True), name)
        scope = self._furnished_scope()
        before = dict(scope)
        output = io.StringIO()
        error, reaches_in = "", False
        keyboard, sys.stdin = sys.stdin, io.StringIO()  # Waiting for it would freeze the window.
        try:
            with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
                tree = ast.parse(source, name)
                reaches_in = any(isinstance(node, (ast.Attribute, ast.Subscript))
                                 and not isinstance(node.ctx, ast.Load) for node in ast.walk(tree))
                self._execute(tree, name, scope)
        except BaseException as raised:  # Not even exit() may end the game unsaved.
            error = _describe(raised)
        finally:
            sys.stdin = keyboard
        self._own_names |= scope.keys() - before.keys()
        rebinds = any(key not in self._own_names and scope.get(key, self) is not value
                      for key, value in before.items())
        return Result(output.getvalue(), error, reaches_in or rebinds)

    def completions(self, text: str) -> tuple[str, list[str]]:
        """The word that `text` ends in, and the names that it could become."""
        found = _CHAIN.search(text)
        if found is None or text[:found.start()].endswith("."):
            return "", []
        owner, word = found[1][:-1], found[2]
        scope = self._furnished_scope()
        try:
            names = dir(eval(owner, scope)) if owner else [*scope, *dir(builtins), *keyword.kwlist]
        except Exception:
            return word, []
        return word, sorted({name for name in names
                             if name.startswith(word) and (word or not name.startswith("_"))})

    def _furnished_scope(self) -> dict[str, Any]:
        scope = self._scope()
        for key, value in self._helpers().items():
            if key not in scope or scope[key] is self._lent.get(key, self):
                scope[key] = self._lent[key] = value
                self._own_names.add(key)
        return scope

    @staticmethod
    def _execute(tree: ast.Module, name: str, scope: dict[str, Any]) -> None:
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, name, "exec", dont_inherit=True), scope)
        if isinstance(last, ast.Expr):
            code = compile(ast.Expression(last.value), name, "eval", dont_inherit=True)
            sys.__displayhook__(eval(code, scope))


def _describe(error: BaseException) -> str:
    """Its traceback, from the first frame of what was typed."""
    trace = error.__traceback__
    while trace is not None and not trace.tb_frame.f_code.co_filename.startswith("<console"):
        trace = trace.tb_next
    if trace is not None and trace.tb_next is None and trace.tb_lineno == 1:
        trace = None  # It would only repeat the line above.
    return with_hint("".join(traceback.format_exception(type(error), error, trace)), error)
