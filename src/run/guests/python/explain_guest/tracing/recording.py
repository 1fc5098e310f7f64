"""Runs a program on one board twice, traced and plain, and reports what happened."""

from __future__ import annotations

import _thread
import ast
import builtins
import os

from .. import host, watchdog
from ..calling import LONGEST_REPLY, Call, Checker, shown, statements
from ..faults import crash, last_line_in
from .events import EventLog
from .flow import Statements
from .hooks import Hooks
from .reads import ReadLog
from .rewriter import HOOKS, Rewriter, of_hooks
from .stand_ins import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

LONGEST_ERROR = 200


def record(path: str, job: dict[str, Any]) -> None:
    try:
        compile(host.contents(path), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        crash(error, path, loading=True)
    host.make_room_for(path)
    recorder = Recorder(path, host.source_of(path), job)
    watchdog.start(job["seconds"], recorder.stop_running)
    recorder.finish(recorder.run())


class Outcome:
    """What a run gave, or raised."""

    def __init__(self, run: Callable[[], object]) -> None:
        self.answer: object = None
        self.error: BaseException | None = None
        try:
            self.answer = run()
        except host.Ended:
            raise
        except BaseException as error:  # noqa: BLE001 - whatever the learner's code raises is reported
            self.error = error

    def is_like(self, other: Outcome) -> bool:
        return type(self.error) is type(other.error) and shown(repr(self.answer)) == shown(repr(other.answer))


class Recorder:
    def __init__(self, path: str, source: str, job: dict[str, Any]) -> None:
        self.path, self.source, self.call = path, source, Call(**job["call"])
        tree = ast.parse(source, path)
        self.own_board = take_own_board(tree, job["sizes"]) if self.call.entry == "loops" else None
        self.rows = self.own_board["rows"] if self.own_board else self.call.rows(job["board"])
        self.rewriter, listing = Rewriter(), Statements(tree)
        self.rewriter.rewrite(tree)
        listing.add_hooks(tree)
        self.traced_program = statements(ast.fix_missing_locations(tree), path)
        self.log = ReadLog(path, self.rows, self.rewriter.variables_of_line, job["most_reads"], self.stop_reading)
        self.events = EventLog(listing.listed, self.log.reads, job["most_events"])
        self.hooks = Hooks(self.log, self.events, self.rows)
        # Held for good by whichever thread reports first.
        self.finishing = _thread.allocate_lock()

    def run(self) -> dict[str, object]:
        """Gives the ending. Tracing can change what a program does, so that is from the plain run."""
        vars(builtins)[HOOKS] = self.hooks
        traced, plain = Outcome(self.run_traced), Outcome(self.run_plain)
        is_faithful = traced.is_like(plain)
        if not is_faithful:
            self.hooks.lost = {"why": "changed", "line": 1}
        if plain.error:
            error = f"{type(plain.error).__name__}: {plain.error}"[:LONGEST_ERROR]
            return {"kind": "raised", "error": error, "line": last_line_in(self.path, plain.error)}
        if self.call.entry == "script":
            return {"kind": "printed", "value": str(plain.answer)[-LONGEST_REPLY:] if plain.answer else None}
        is_from_last_return = is_faithful and traced.answer is not None and traced.answer is self.hooks.last_returned
        line = self.hooks.last_return_line if is_from_last_return else None
        return {"kind": "returned", "value": shown(repr(plain.answer)), "line": line}

    def run_traced(self) -> object:
        board = self.traced_board()
        checker = Checker(self.path, self.call, self.traced_program)
        self.events.forget_calls()
        return checker.ask(board)

    def run_plain(self) -> object:
        board = self.call.handed_over([[*row] for row in self.rows])
        return Checker(self.path, self.call, statements(self.source, self.path)).ask(board)

    def traced_board(self) -> Any:
        """The board in the form that it wants, reporting as many of its reads as that form can."""
        board = self.call.handed_over(self.rows)
        if not isinstance(board, list):
            self.hooks.lose_sight("given-array", 1)
            return board
        if isinstance(board[0], str):
            self.hooks.lose_sight("given-text", 1)
            # A table of zeros would pass for an empty board.
            self.hooks.awaits_a_parsed_board = len({*self.log.given}) > 1
            return [Line.of(text, number) for number, text in enumerate(board)]
        return self.hooks.board

    def observation(self, ending: dict[str, object]) -> dict[str, object]:
        if self.log.left_at:
            self.hooks.lose_sight("other-file", self.log.left_at)
        sites, lines = enumerate(self.rewriter.sites), self.source.split("\n")
        return {
            "source": lines,
            "own_board": self.own_board,
            "sites": [site.report(self.log.first_numbers.get(n, {}), lines) for n, site in sites],
            "lost": self.hooks.lost,
            "flow": self.events.report(),
            "ending": ending,
            **self.log.report(),
        }

    def finish(self, ending: dict[str, object]) -> None:
        self.finishing.acquire()
        host.report("observation", observation=self.observation(ending))

    def stop(self, ending: dict[str, object]) -> None:
        """Ends the process, because an exception could be caught by the program."""
        self.finish(ending)
        os._exit(0)

    def stop_reading(self) -> None:
        self.stop({"kind": "too-many-reads"})

    def stop_running(self, frame: FrameType) -> None:
        if not self.finishing.locked():
            self.stop({"kind": "still-running", "line": self.log.line_in(frame)})


def take_own_board(tree: ast.Module, sizes: list[int]) -> dict[str, Any] | None:
    """A board that bare loops bring along, of one of these sizes. The hooks' copy takes its place."""
    for statement in tree.body:
        if not isinstance(statement, ast.Assign) or not isinstance(statement.value, ast.List):
            continue
        rows = [[getattr(cell, "value", None) for cell in getattr(row, "elts", [])] for row in statement.value.elts]
        size = len(rows)
        is_square = size in sizes and all(len(row) == size for row in rows)
        if is_square and all(type(value) is int and value <= size for row in rows for value in row):
            statement.value = of_hooks("board")
            ast.fix_missing_locations(statement)
            return {"line": statement.lineno, "rows": rows}
    return None
