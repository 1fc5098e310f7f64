"""Notes which reads end up together in a list, a set or a dict. The host decides which of those are groups."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Cell:
    """A value that remembers which read produced it, and from which place in the flattened board."""

    read: int
    place: int

    def __deepcopy__(self, _: object) -> Cell:
        return self


class Gathering:
    def __init__(self) -> None:
        # An ordered set.
        self.reads: dict[int, None] = {}
        # By place, the read of each cell that was looked for here and not then added. So
        # `if board[r][c] in seen` and `seen.add(board[r][c])` are one visit, though two reads.
        self.sought: dict[int, int] = {}

    def add(self, cell: Cell) -> None:
        self.sought.pop(cell.place, None)
        self.reads[cell.read] = None


class Gatherings:
    def __init__(self) -> None:
        self.all: list[Gathering] = []
        # Each is only what one slice or one iteration of a row gave.
        self.runs: list[Gathering] = []
        # By a container's id, its gatherings by label. It is held, so that the id stays its own.
        self.open: dict[int, dict[str, Gathering]] = {}
        self.containers: dict[int, object] = {}

    def of(self, container: object) -> dict[str, Gathering]:
        return self.open.get(id(container), {})

    def add(self, container: object, items: Iterable[object]) -> None:
        for item in items:
            # In a list, a tuple is a record such as (row, col, value), and labels nothing.
            if type(item) is tuple and len(item) > 1 and not isinstance(container, (set, dict)):
                continue
            found = labelled_cell(item)
            if found:
                label, cell = found
                self.begun(container, label).add(cell)

    def begun(self, container: object, label: str) -> Gathering:
        if label not in self.of(container):
            self.all.append(Gathering())
            self.containers[id(container)] = container
            self.open.setdefault(id(container), {})[label] = self.all[-1]
        return self.of(container)[label]

    def seek(self, container: object, item: object) -> None:
        found = labelled_cell(item)
        if found and found[0] in self.of(container):
            label, cell = found
            self.of(container)[label].sought[cell.place] = cell.read

    def take(self, container: Iterable[object], item: object) -> None:
        """Crossing a cell's value off a list of digits gathers it. Taking it out of other cells ends their gathering."""
        if isinstance(item, Cell) and any(isinstance(held, Cell) for held in container):
            self.close(container)
        else:
            self.add(container, [item])

    def close(self, container: object) -> None:
        """It has been emptied, so what comes next is another gathering."""
        self.open.pop(id(container), None)
        self.containers.pop(id(container), None)

    def forget(self, reads: set[int]) -> None:
        """These reads only made a copy of the board."""
        for gathering in (*self.all, *self.runs):
            if gathering.reads and next(iter(gathering.reads)) in reads:
                gathering.reads.clear()

    def report(self) -> dict[str, object]:
        return {
            "gatherings": [{"added": [*it.reads], "sought": [*it.sought.values()]} for it in self.all if it.reads],
            "runs": [[*run.reads] for run in self.runs if run.reads],
        }


def labelled_cell(item: object) -> tuple[str, Cell] | None:
    """The one cell in an item. In a tuple such as ("box", 4, value), the rest is its label."""
    parts = item if type(item) is tuple else (item,)
    cells = [part for part in parts if isinstance(part, Cell)]
    if len(cells) != 1:
        return None
    return repr([... if part is cells[0] else part for part in parts]), cells[0]
