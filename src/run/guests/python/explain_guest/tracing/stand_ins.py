"""Records each cell that a rewritten program reads. The hooks are those that rewriter.py adds."""

from __future__ import annotations

import sys

from cell_groups import Cell, Groups
from rewriter import COLUMN_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from types import FrameType
    from typing import Any

MOST_READS = 100_000
MOST_VARIABLES = 8
ADDS_ONE = ("append", "add", "insert")
TAKES_ONE = ("remove", "discard")
ADDS_MANY = ("extend", "update")

tracer: Tracer


class Number(Cell, int):
    __hash__ = int.__hash__

    def __eq__(self, other: object) -> bool:
        tracer.compared(self, other)
        return int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        tracer.compared(self, other)
        return int.__ne__(self, other)

    def __sub__(self, other: int) -> int:
        # `value - 1`, as an index, still stands for the cell.
        return traced(int(self) - other, self.read) if type(other) is int else int(self) - other


class Symbol(Cell, str):
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        tracer.compared(self, other)
        return str.__eq__(self, other)


def traced(value: Any, read: int) -> Any:
    if isinstance(value, bool) or not isinstance(value, (int, str)):
        return value
    cell = Number(value) if isinstance(value, int) else Symbol(value)
    cell.read = read
    return cell


class Row(list):  # type: ignore[type-arg]
    """A row that reports whatever reads it, in the program or in a library."""

    number: int
    changed_at: int | None = None

    def __getitem__(self, index: Any) -> Any:
        return Indexed(self, self.number, None)[index]

    def __iter__(self) -> Iterator[Any]:
        return tracer.run(self, self.number, range(len(self)))

    def __reversed__(self) -> Iterator[Any]:
        return tracer.run(self, self.number, range(len(self))[::-1])

    def __contains__(self, value: object) -> bool:
        return value in iter(self)

    def __eq__(self, other: object) -> bool:
        return [*self] == other

    def __ne__(self, other: object) -> bool:
        return [*self] != other

    def __add__(self, other: Any) -> Any:
        return [*self] + other

    def __radd__(self, other: Any) -> Any:
        return other + [*self]

    def count(self, value: object) -> int:
        return [*self].count(value)

    def copy(self, _: object = None) -> list[Any]:
        return [*self]

    __copy__ = __deepcopy__ = copy

    def sort(self, **how: Any) -> None:
        self[:] = sorted(self, **how)


def noting_its_line(change: Callable[..., Any]) -> Callable[..., Any]:
    def noted(row: Row, *arguments: Any) -> Any:
        row.changed_at = tracer.line()
        return change(row, *arguments)

    return noted


for method in ("__setitem__", "__delitem__", "insert", "pop", "remove", "reverse"):
    setattr(Row, method, noting_its_line(getattr(list, method)))


class Line(str):
    """A row as one string, which reports what takes it apart. Its cells may have spaces between."""

    number: int

    @staticmethod
    def of(text: str, number: int) -> Line:
        line = Line(text)
        line.number = number
        return line

    def __getitem__(self, index: Any) -> Any:
        if " " in self:
            return str.__getitem__(self, index)
        cells = Indexed([*str.__iter__(self)], self.number, None)[index]
        return "".join(cells) if isinstance(index, slice) else cells

    def __iter__(self) -> Iterator[Any]:
        characters = str.__iter__(self)
        return characters if " " in self else tracer.run([*characters], self.number, range(len(self)))

    def split(self, *how: Any, **more: Any) -> list[Any]:
        words = str.split(self, *how, **more)
        return [*tracer.run(words, self.number, range(len(words)))] if len(words) == tracer.size else words

    def strip(self, characters: str | None = None, /) -> str:
        stripped = str.strip(self, characters)
        return self if stripped == self else stripped


class Indexed:
    """A row about to be indexed. `row` is as the program gave it; None means a flattened board."""

    def __init__(self, values: Any, row: Any, site: int | None) -> None:
        self.values, self.row, self.site = values, row, site

    def __getitem__(self, index: Any) -> Any:
        if isinstance(self.values, Exception):
            tracer.read(self.row, index, self.site, missed=True)
            raise self.values
        if isinstance(index, slice):
            return [*tracer.run(self.values, self.row, range(len(self.values))[index])]
        return tracer.fetch(self.values, self.row, index, self.site)


class Rows:
    """The board in `board[r][c]`. A bad row fails only once the column is known, so that both are recorded."""

    def __init__(self, board: list[Any], site: int | None) -> None:
        self.board, self.site = board, site

    def __getitem__(self, index: Any) -> Any:
        try:
            row = self.board[index]
        except (IndexError, TypeError) as error:
            row = Indexed(error, index, self.site)
            return row[None] if self.site is None else row
        if not isinstance(row, Row) or self.site is None:
            return row
        return Indexed(row, index if index % len(self.board) == row.number else row.number, self.site)


class Container:
    """A list, set or dict that is being searched or assigned to."""

    def __init__(self, held: Any) -> None:
        self.held = held

    def __contains__(self, item: object) -> bool:
        tracer.groups.join(self.held, [item], is_search=True)
        return item in self.held

    def __getitem__(self, key: Any) -> Any:
        return self.held[key]

    def __delitem__(self, key: Any) -> None:
        tracer.groups.close(self.held)
        del self.held[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        held, groups = self.held, tracer.groups
        if type(held) is list and type(key) is int and -len(held) <= key < len(held):
            refills = any(getattr(held[key], "read", None) in group for group in groups.of(held).values())
            if refills or not isinstance(value, Cell):
                groups.close(held)
        elif isinstance(key, slice):
            groups.close(held)
        if not isinstance(held, Row):
            groups.join(held, [key] if isinstance(key, Cell) else [key, value])
        held[key] = value


class Tracer:
    def __init__(self, path: str, rows: list[list[Any]], variables: dict[int, list[str]], stop: Callable[[], None]):
        global tracer
        tracer = self
        self.path, self.size, self.variables, self.stop = path, len(rows), variables, stop
        self.reads: list[list[Any]] = []
        # What `row` and `col` were, in case the board is never read.
        self.index_steps: list[list[Any]] = []
        self.groups = Groups(self.cell_number)
        self.given = [str(value) for row in rows for value in row]
        # The first line whose change to a row was seen by a later read.
        self.changed_at: int | None = None
        # For each `a[x][y]`, the whole numbers in scope at its first read.
        self.first_numbers: dict[int, dict[str, int]] = {}
        self.comparisons: dict[tuple[int, int], int] = {}
        self.lost: tuple[str, int] | None = None
        self.last_return: tuple[object, int] | None = None
        self.boards: dict[int, object] = {}
        self.flat_boards: dict[int, object] = {}
        self.board = self.adopt([*rows])

    def adopt(self, board: list[Any]) -> list[Any]:
        for number, values in enumerate(board):
            board[number] = Row(values)
            board[number].number = number
        self.boards[id(board)] = board
        return board

    def frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """The program's innermost frame, then those that a comprehension or lambda in it can see."""
        while frame:
            if frame.f_code.co_filename == self.path:
                yield frame
                if not frame.f_code.co_name.startswith("<"):
                    return
            frame = frame.f_back

    def line(self) -> int:
        return next((frame.f_lineno for frame in self.frames(sys._getframe())), 1)

    def step(self, line: int, row: object, col: object, site: int | None, missed: bool) -> list[Any]:
        frames = [*self.frames(sys._getframe())]
        scopes = [frame.f_locals for frame in frames]
        if site is not None and site not in self.first_numbers:
            outside_in = [frames[0].f_globals, *scopes[::-1]]
            self.first_numbers[site] = {k: v for scope in outside_in for k, v in scope.items() if type(v) is int}
        shown = []
        for name in self.variables.get(line, ()):
            value = next((scope[name] for scope in scopes if name in scope), None)
            if isinstance(value, (int, float, str)) and not isinstance(value, Cell):
                shown.append(f"{name} = {value!r:.16}" if not isinstance(value, int) or abs(value) < 10**15 else name)
        return [line, as_index(row), as_index(col), missed, site, shown[-MOST_VARIABLES:], None]

    def read(self, row: object, col: object, site: int | None, *, missed: bool = False) -> int:
        if len(self.reads) == MOST_READS:
            self.stop()
        self.reads.append(self.step(self.line(), row, col, site, missed))
        return len(self.reads) - 1

    def fetch(self, values: Any, row: Any, index: Any, site: int | None) -> Any:
        row, col = divmod(index, self.size) if row is None and isinstance(index, int) else (row, index)
        try:
            value = (list if isinstance(values, list) else tuple).__getitem__(values, index)
        except (IndexError, TypeError):
            self.read(row, col, site, missed=True)
            raise
        read = self.read(row, col, site)
        if str(value) != self.given[self.cell_number(read)]:
            self.reads[read][-1] = str(value)[:16]
            self.changed_at = self.changed_at or getattr(values, "changed_at", None)
        return traced(value, read)

    def run(self, values: Any, row: Any, indices: range) -> Iterator[Any]:
        reads: dict[int, None] = {}
        self.groups.runs.append(reads)
        for index in indices:
            value = self.fetch(values, row, index, None)
            reads[len(self.reads) - 1] = None
            yield value

    def cell_number(self, read: int) -> int:
        row, col = self.reads[read][1:3]
        return int(row % self.size * self.size + col % self.size)

    def is_in_order(self, cells: list[Any]) -> bool:
        return len(cells) == self.size**2 and all(
            isinstance(cell, Cell) and self.cell_number(cell.read) == n for n, cell in enumerate(cells)
        )

    def notice_copy(self, made: Any) -> None:
        if len(made) == self.size**2 and self.is_in_order(made):
            self.flat_boards[id(made)] = made
            self.groups.forget({cell.read for cell in made})
        elif type(made) is list and len(made) == self.size:
            cells = [cell for row in made if type(row) is list for cell in row]
            if self.is_in_order(cells):
                self.groups.forget({cell.read for cell in cells})
                self.adopt(made)
            elif all(isinstance(row, Row) and row.number == n for n, row in enumerate(made)):
                self.boards[id(made)] = made

    def compared(self, first: Cell, second: object) -> None:
        # A set compares equal values by itself, so those say nothing about the program.
        if isinstance(second, Cell) and hash(first) != hash(second) and len(self.comparisons) < MOST_READS:
            self.comparisons[min(first.read, second.read), max(first.read, second.read)] = self.line()

    # The hooks.

    def indexed(self, held: Any, site: int | None = None) -> Any:
        if id(held) in self.boards:
            return Rows(held, site)
        return Indexed(held, None, None) if id(held) in self.flat_boards else held

    def assigned(self, held: Any) -> Any:
        return Container(held) if isinstance(held, (list, dict, set)) else held

    searched = assigned

    def merging(self, target: Callable[[], object], more: Any) -> Any:
        more = [*more] if isinstance(more, Row) else more
        if isinstance(more, (list, set, tuple)):
            self.groups.join(target(), more)
        return more

    def made(self, value: Any) -> Any:
        if type(value) in (list, tuple, set, frozenset) or isinstance(value, dict):
            self.groups.join(value, value)
            if isinstance(value, (list, tuple)):
                self.notice_copy(value)
        elif type(value).__module__.startswith(("numpy", "pandas")):
            self.lost = self.lost or ("arrays", self.line())
        elif type(value) is str and len(value) > 1 and self.reads:
            self.lost = self.lost or ("strings", self.line())
        return value

    def gathered(self, elements: Iterable[Any], kind: str) -> Any:
        made: Any = set() if kind == "SetComp" else []

        def joining() -> Iterator[Any]:
            for element in elements:
                self.groups.join(made, [element])
                yield element

        if kind == "GeneratorExp":
            return joining()
        (made.update if kind == "SetComp" else made.extend)(joining())
        return self.made(made)

    def called(self, function: Any) -> Any:
        held, name = getattr(function, "__self__", None), getattr(function, "__name__", "")
        if function is int or function is str or function is ord:
            return lambda *a, **k: (
                traced(function(*a, **k), a[0].read) if a and isinstance(a[0], Cell) else function(*a, **k)
            )
        if function is type:
            plain = {Number: int, Symbol: str, Line: str, Row: list}
            return lambda *a: plain.get(type(*a), type(*a))
        if function is zip:
            return lambda *a, **k: map(self.made, zip(*a, **k)) if len(a) == self.size else zip(*a, **k)
        if not isinstance(held, (list, set, dict)) or isinstance(held, Row):
            return function
        if name == "clear":
            self.groups.close(held)

        def adding(*arguments: Any) -> Any:
            if name in TAKES_ONE:
                self.groups.take(held, *arguments)
            elif name in ADDS_MANY:
                arguments = tuple([*items] for items in arguments)
                self.groups.join(held, (item for items in arguments for item in items))
            else:
                self.groups.join(held, arguments[-1:])
            result = function(*arguments)
            self.notice_copy(held)
            return result

        return adding if name in (*ADDS_ONE, *TAKES_ONE, *ADDS_MANY) and not isinstance(held, dict) else function

    def returning(self, value: Any, line: int) -> Any:
        self.last_return = (value, line)
        return value

    def stepped(self, line: int) -> None:
        scope = sys._getframe(1).f_locals
        row, col = scope.get("row"), next((scope[name] for name in COLUMN_NAMES if name in scope), None)
        if not self.reads and isinstance(row, (int, float)) and isinstance(col, (int, float)):
            if len(self.index_steps) == MOST_READS:
                self.stop()
            self.variables[line] = [*dict.fromkeys([*self.variables.get(line, ()), "row", *COLUMN_NAMES])]
            self.index_steps.append(self.step(line, row, col, None, not all(n in range(self.size) for n in (row, col))))


def as_index(value: object) -> float | None:
    if isinstance(value, (int, float)) and abs(value) < 10**15:
        return value if isinstance(value, float) else int(value)
    return int(value) if hasattr(value, "__index__") and not isinstance(value, int) else None
