"""Runs a program under the tracer, on one board, and reports what it read."""

# Running the learner's code, and reporting whatever it raises, is this file's job.
# ruff: noqa: BLE001

from __future__ import annotations

import _thread
import ast
import builtins
import os
import sys
import time

from call_checker import SCRIPT, as_given, shown, statements
from cell_tracer import Line, Tracer
from rewriter import Rewriter, names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any


def record(
    path: str,
    source: str,
    rows: list[list[Any]],
    call: tuple[str, str],
    box_height: int,
    seconds: float,
    run: Callable[[list[CodeType], Any], object],
    finish: Callable[[dict[str, object]], None],
) -> None:
    """`call` is the name and the form. `run` gives a board to the compiled program.

    `finish` gets the recording, even if the program never ends.
    """
    tree, rewriter = ast.parse(source, path), Rewriter()
    own = None if call[0] else take_own_board(tree)
    if own:
        size = len(own[1])
        box_height = box_height if size == len(rows) else usual_box_height(size)
        rows = own[1]
    rewriter.visit(tree)
    rewriter.mark_steps(tree.body, set_later=False)
    code = statements(ast.fix_missing_locations(tree), path)
    finishing = _thread.allocate_lock()

    def end(kind: str, **details: object) -> None:
        finishing.acquire()
        tracer.stop = finishing.acquire  # type: ignore[assignment]
        sites = [
            {"origins": origins, "walk": walk(formulas, rounds, tracer.first_numbers.get(n, {}))}
            for n, (origins, formulas, rounds) in enumerate(rewriter.sites)
        ]
        recording = {**summary(tracer, rows, box_height), "own_board": own, "sites": sites}
        finish({**recording, "source": source.split("\n"), "ending": {"kind": kind, **details}})

    def stop(kind: str, **details: object) -> None:
        # An exception could be caught by the program.
        end(kind, **details)
        os._exit(0)

    def keep_time(program: int) -> None:
        # Counted in short naps, so that time spent suspended is left out.
        for _ in range(int(seconds * 20)):
            time.sleep(0.05)
        if not finishing.locked():
            stop("still-running", line=next((f.f_lineno for f in tracer.frames(sys._current_frames()[program])), 1))

    tracer = Tracer(path, rows, rewriter.variables_of_line, lambda: stop("too-many-reads"))
    vars(builtins)["__tracer__"] = tracer
    _thread.start_new_thread(keep_time, (_thread.get_ident(),))
    answer, error = outcome(lambda: run(code, traced_board(tracer, as_given(rows, *call))))
    # Tracing can change what a program does, so the answer shown is that of a plain run.
    plain, plain_error = outcome(lambda: run(statements(source, path), as_given([[*r] for r in rows], *call)))
    if type(error) is not type(plain_error) or shown(repr(answer)) != shown(repr(plain)):
        tracer.lost, tracer.last_return = ("changed", 1), None
    if plain_error:
        frames, line = plain_error.__traceback__, None
        while frames:
            line = frames.tb_lineno if frames.tb_frame.f_code.co_filename == path else line
            frames = frames.tb_next
        end("raised", error=f"{type(plain_error).__name__}: {plain_error}"[:200], line=line)
    elif call[0] == SCRIPT:
        end("printed", value=plain and str(plain)[-60:])
    else:
        returned, line = tracer.last_return or (None, None)
        end("returned", value=shown(repr(plain)), line=line if returned is answer is not None else None)


def walk(formulas: list[str], rounds: dict[str, str], first: dict[str, int]) -> dict[str, object] | None:
    """The formulas of one `a[x][y]`, in its counters alone. Any other name stands for its number at the first read.

    A counter is the variable of a loop whose rounds are known, or whatever else starts at 0.
    """
    counters = [name for name, count in rounds.items() if first.get(name) == 0 or "?" not in count]
    at_start = {**first, **dict.fromkeys(counters, 0)}
    try:
        counts = [None if "?" in rounds[name] else int(eval(rounds[name].format_map(at_start))) for name in counters]
        lines = [text.format_map({**first, **{name: name for name in counters}}) for text in formulas]
    except Exception:
        return None
    # Past any board's size, the number no longer matters.
    return {"lines": lines, "counters": counters, "rounds": [n and max(0, min(n, 999)) for n in counts]}


def usual_box_height(size: int) -> int:
    return max(height for height in range(1, size + 1) if size % height == 0 and height * height <= size)


def take_own_board(tree: ast.Module) -> tuple[int, list[list[int]]] | None:
    """The line and the rows of a board that bare loops bring along. The tracer's copy takes its place."""
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.List):
            rows: list[Any] = [
                [getattr(cell, "value", None) for cell in getattr(row, "elts", [])] for row in statement.value.elts
            ]
            size = len(rows)
            is_square = 4 <= size <= 36 and usual_box_height(size) > 1 and all(len(row) == size for row in rows)
            if is_square and all(type(value) is int and value <= size for row in rows for value in row):
                statement.value = ast.Attribute(ast.Name("__tracer__", ast.Load()), "board", ast.Load())
                ast.fix_missing_locations(statement)
                return statement.lineno, rows
    return None


def traced_board(tracer: Tracer, given: Any) -> Any:
    """The board in the same form, reporting as many of its reads as that form can."""
    if not isinstance(given, list):
        tracer.lost = ("given-array", 1)
        return given
    if isinstance(given[0], str):
        tracer.lost = ("given-text", 1)
        return [Line.of(text, number) for number, text in enumerate(given)]
    return tracer.board


def is_bare_loops(source: str, functions: list[str]) -> bool:
    """Whether the file's functions only serve loops at its top level, which use `board` or `row`."""
    tree = ast.parse(source)
    names = {name for loop in tree.body if isinstance(loop, (ast.For, ast.While)) for name in names_in(loop)}
    takes_a_board = any(
        isinstance(n, ast.Return) for f in tree.body if getattr(f, "name", "") in functions for n in ast.walk(f)
    )
    return bool(names & {"board", "row"}) and not takes_a_board and "." not in "".join(functions)


def outcome(run: Callable[[], object]) -> tuple[object, BaseException | None]:
    try:
        return run(), None
    except BaseException as error:
        return None, error


def summary(tracer: Tracer, rows: list[list[Any]], box_height: int) -> dict[str, object]:
    size = len(rows)
    filled = sum(value not in (0, "0", ".") for row in rows for value in row)

    def is_unit(reads: frozenset[int]) -> bool:
        cells = {divmod(tracer.cell_number(read), size) for read in reads}
        places = zip(*((row, col, (row // box_height, col * box_height // size)) for row, col in cells))
        return len(reads) == len(cells) == size and any(len(set(kind)) == 1 for kind in places)

    def is_board(reads: frozenset[int]) -> bool:
        cells = [tracer.cell_number(read) for read in sorted(reads)]
        return len(cells) >= max(filled, size + 1) and cells == sorted(set(cells))

    if not tracer.reads:
        if tracer.lost and tracer.lost[0].startswith("given"):
            # It may well have read the board, unseen.
            tracer.index_steps.clear()
        return {"reads": tracer.index_steps, "groups": [], "of_indices": bool(tracer.index_steps), "lost": tracer.lost}
    # Filling an array runs along the rows, which says nothing of what is then checked.
    groups = [] if tracer.lost and tracer.lost[0] == "arrays" else tracer.groups.final(is_unit, is_board)
    return {
        "reads": tracer.reads,
        "groups": groups,
        "lost": tracer.lost,
        "changed_at": tracer.changed_at,
        "compares_first_only": compares_first_only(tracer, box_height),
    }


def compares_first_only(tracer: Tracer, box_height: int) -> int | None:
    """The line at which the first cells of units meet their other cells, if no other two ever meet."""
    size, box_width = tracer.size, tracer.size // box_height
    pairs = {tuple(sorted(divmod(tracer.cell_number(read), size) for read in pair)) for pair in tracer.comparisons}
    from_first = all(
        first in ((row, 0), (0, col), (row - row % box_height, col - col % box_width)) for first, (row, col) in pairs
    )
    return min(tracer.comparisons.values()) if from_first and len(pairs) >= size * (size - 1) else None
