"""What a program is given in place of its board, its rows and its containers. Each tells the log how it is used."""

from __future__ import annotations

from .gatherings import Cell
from .reads import ReadLog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


class Row(list):  # type: ignore[type-arg]
    """A row that reports whatever reads it, in the program or in a library."""

    number: int
    changed_at: int | None = None

    def __getitem__(self, index: Any) -> Any:
        return Indexed(self, self.number, None)[index]

    def __iter__(self) -> Iterator[Any]:
        return ReadLog.current.run_along(self, self.number, range(len(self)))

    def __reversed__(self) -> Iterator[Any]:
        return ReadLog.current.run_along(self, self.number, range(len(self))[::-1])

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
        row.changed_at = ReadLog.current.line()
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
        if " " in self:
            return characters
        return ReadLog.current.run_along([*characters], self.number, range(len(self)))

    def split(self, *how: Any, **more: Any) -> list[Any]:
        words = str.split(self, *how, **more)
        if len(words) != ReadLog.current.size:
            return words
        return [*ReadLog.current.run_along(words, self.number, range(len(words)))]

    def strip(self, characters: str | None = None, /) -> str:
        stripped = str.strip(self, characters)
        return self if stripped == self else stripped


class Indexed:
    """A row about to be indexed. `row` is as the program gave it; None means a flattened board."""

    def __init__(self, values: Any, row: Any, site: int | None) -> None:
        self.values, self.row, self.site = values, row, site

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [*ReadLog.current.run_along(self.values, self.row, range(len(self.values))[index])]
        return ReadLog.current.fetch(self.values, self.row, index, self.site)


class MissingRow:
    """A row that is not there. It fails only once the column is known, so that both are recorded."""

    def __init__(self, error: Exception, row: Any, site: int | None) -> None:
        self.error, self.row, self.site = error, row, site

    def __getitem__(self, col: Any) -> Any:
        ReadLog.current.note_read(self.row, col, self.site, missed=True)
        raise self.error


class Rows:
    """The board in `board[r][c]`, or with no `site` in `board[r]` alone."""

    def __init__(self, board: list[Any], site: int | None) -> None:
        self.board, self.site = board, site

    def __getitem__(self, index: Any) -> Any:
        try:
            row = self.board[index]
        except (IndexError, TypeError) as error:
            missing = MissingRow(error, index, self.site)
            return missing[None] if self.site is None else missing
        if not isinstance(row, Row) or self.site is None:
            return row
        # A negative index is shown as it was given, unless the rows have been reordered.
        is_in_its_place = index % len(self.board) == row.number
        return Indexed(row, index if is_in_its_place else row.number, self.site)


class Container:
    """A list, set or dict that is being searched or assigned to."""

    def __init__(self, held: Any) -> None:
        self.held = held

    def __contains__(self, item: object) -> bool:
        ReadLog.current.gatherings.seek(self.held, item)
        return item in self.held

    def __getitem__(self, key: Any) -> Any:
        return self.held[key]

    def __delitem__(self, key: Any) -> None:
        ReadLog.current.gatherings.close(self.held)
        del self.held[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        gatherings = ReadLog.current.gatherings
        if self.starts_afresh(key, value):
            gatherings.close(self.held)
        if not isinstance(self.held, Row):
            gatherings.add(self.held, [key] if isinstance(key, Cell) else [key, value])
        self.held[key] = value

    def starts_afresh(self, key: Any, value: Any) -> bool:
        """Whether this assignment clears a list, or begins to fill it again."""
        if isinstance(key, slice):
            return True
        if type(self.held) is not list or type(key) is not int or not -len(self.held) <= key < len(self.held):
            return False
        replaced = getattr(self.held[key], "read", None)
        refills = any(replaced in gathering.reads for gathering in ReadLog.current.gatherings.of(self.held).values())
        return refills or not isinstance(value, Cell)
