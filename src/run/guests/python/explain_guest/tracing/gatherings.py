"""Works out which reads a program gathered together, from the lists and sets that they ended up in."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable


class Cell:
    """A value that remembers which read produced it."""

    read: int

    def __deepcopy__(self, _: object) -> Cell:
        return self


class Groups:
    def __init__(self, cell_number: Callable[[int], int]) -> None:
        self.cell_number = cell_number
        # Ordered sets of reads. A run is only what one slice or one iteration of a row gave.
        self.gathered: list[dict[int, None]] = []
        self.runs: list[dict[int, None]] = []
        # By a container's id: the container, which keeps the id its own, and its groups by label.
        self.open: dict[int, tuple[object, dict[str, dict[int, None]]]] = {}
        # By a group's id: the read of each cell that was looked for in it, and not then added. So
        # `if board[r][c] in seen` and `seen.add(board[r][c])` are one visit, though two reads.
        self.sought: dict[int, dict[int, int]] = {}

    def join(self, container: object, items: Iterable[object], *, is_search: bool = False) -> None:
        """In a set of tuples such as ("box", 4, value), the rest of the tuple labels a group."""
        for item in items:
            parts = item if type(item) is tuple else (item,)
            cells = [part for part in parts if isinstance(part, Cell)]
            if len(cells) != 1 or (len(parts) > 1 and not is_search and not isinstance(container, (set, dict))):
                continue
            label = repr([... if part is cells[0] else part for part in parts])
            if label not in self.of(container):
                if is_search:
                    continue
                self.gathered.append({})
                self.open.setdefault(id(container), (container, {}))[1][label] = self.gathered[-1]
            group, read = self.of(container)[label], cells[0].read
            sought = self.sought.setdefault(id(group), {})
            if is_search:
                sought[self.cell_number(read)] = read
            else:
                sought.pop(self.cell_number(read), None)
                group[read] = None

    def take(self, container: Iterable[object], item: object) -> None:
        """Crossing a cell's value off a list of digits gathers it. Taking it out of other cells ends their group."""
        if isinstance(item, Cell) and any(isinstance(held, Cell) for held in container):
            self.close(container)
        else:
            self.join(container, [item])

    def of(self, container: object) -> dict[str, dict[int, None]]:
        return self.open.get(id(container), (None, {}))[1]

    def close(self, container: object) -> None:
        """It has been emptied, so what comes next is another group."""
        self.open.pop(id(container), None)

    def forget(self, reads: set[int]) -> None:
        """These reads only made a copy of the board."""
        for group in (*self.gathered, *self.runs):
            if group and next(iter(group)) in reads:
                group.clear()

    def final(
        self, is_unit: Callable[[frozenset[int]], bool], is_board: Callable[[frozenset[int]], bool]
    ) -> list[list[int]]:
        """The groups without those that were only a stage on the way to another."""
        added = {id(group): frozenset(group) for group in self.gathered if group}
        holding = by_read(set(added.values()))
        gathered = set()
        for key, group in added.items():
            # `seen = seen + [cell]` adds what was sought to a new list.
            longer = (other for other in holding[min(group)] if len(other) == len(group) + 1 and group < other)
            later = {self.cell_number(n) for other in longer for n in other - group} if self.sought[key] else set()
            gathered.add(group.union(read for cell, read in self.sought[key].items() if cell not in later))
        gathered = {group for group in gathered if not is_board(group)}
        holding = by_read(gathered)
        # The rows that zip(*board) runs along are not what is being checked.
        runs = set(filter(is_unit, (frozenset(run) for run in self.runs if run)))
        groups = gathered | {run for run in runs if all(other <= run for n in run for other in holding.get(n, ()))}
        units = by_read(filter(is_unit, groups))
        # Nor is a band that is then cut into boxes.
        groups = {g for g in groups if not all(any(unit < g for unit in units.get(n, ())) for n in g)}
        holding = by_read(groups)
        kept = (g for g in groups if is_unit(g) or not any(g < other for other in holding[min(g)]))
        return sorted(map(sorted, kept))


def by_read(groups: Iterable[frozenset[int]]) -> dict[int, list[frozenset[int]]]:
    found: dict[int, list[frozenset[int]]] = {}
    for group in groups:
        for read in group:
            found.setdefault(read, []).append(group)
    return found
