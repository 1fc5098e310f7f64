"""Finds the lines at which one small change makes a failing checker get every board right."""

# A changed program may raise anything.
# ruff: noqa: BLE001, S110

from __future__ import annotations

import _thread
import ast
import signal
import time

from harmless import is_harmless, nothing_leaves
from small_changes import Change, Source, reindented, small_changes
from top_level import without_actions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

    # From the compiled parts of a program, and its text, to its checker.
    Loader = Callable[[list[CodeType], str], Callable[[list[int]], object]]

# In seconds of processor time.
WHOLE_SEARCH = 5.0
LEAST_FOR_ONE_BOARD = 0.03


class Examiner:
    def __init__(self, load: Loader, boards: list[tuple[list[int], bool]]) -> None:
        self.load, self.boards = load, boards
        self.patience, self.deadline = WHOLE_SEARCH, float("inf")
        signal.signal(signal.SIGINT, self.interrupt)
        _thread.start_new_thread(self.keep_time, ())

    def keep_time(self) -> None:
        while True:
            time.sleep(0.01)
            if time.process_time() > self.deadline:
                _thread.interrupt_main()

    def interrupt(self, *_: object) -> None:
        if time.process_time() > self.deadline:
            self.deadline = time.process_time() + self.patience
            raise KeyboardInterrupt

    def passes(self, program: list[CodeType], text: str) -> bool:
        n = 0
        try:
            self.deadline = time.process_time() + self.patience
            check = self.load(program, text)
            for n, (board, expected) in enumerate(self.boards):
                self.deadline = time.process_time() + self.patience
                if check(board) is not expected:
                    break
            else:
                return True
        except BaseException:
            pass
        finally:
            self.deadline = float("inf")
        # A board that stops one change stops many, so it goes first from now on.
        self.boards.insert(0, self.boards.pop(n))
        return False


class Observed:
    """The boards with their right answers, and what the program did when it was graded."""

    def __init__(
        self,
        boards: list[tuple[list[int], bool]],
        answers: list[tuple[list[int], bool]],
        *,
        loads: bool,
        is_script: bool,
    ) -> None:
        self.boards, self.answers, self.loads, self.is_script = boards, answers, loads, is_script


def repairs(path: str, text: str, sides: tuple[int, int], load: Loader, seen: Observed) -> list[Change]:
    """The likeliest repair of each line that may be at fault. Nothing, unless the whole search was made."""
    examiner = Examiner(load, seen.boards)

    def compiled(part: str) -> CodeType | None:
        try:
            return compile(part, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            return None

    def runnable(whole: str) -> str:
        # A script's top level is its checker.
        return whole if seen.is_script else without_actions(whole)

    def mends(change: Change) -> bool:
        mended = runnable(change.made(text))
        code = compiled(mended)
        return code is not None and examiner.passes([code], mended)

    def behaves_as_graded(pared: str) -> bool:
        program = [compile(pared, path, "exec", dont_inherit=True)]
        examiner.boards = [*seen.answers]
        agrees = examiner.passes(program, pared)
        examiner.boards = seen.boards
        return agrees == seen.loads

    if not compiled(text):
        # Python reports a bad indent where it notices, which may be well after the slip.
        changes = [change for change in reindented(text) if compiled(change.made(text))]
        if len({change.line for change in changes}) > 1 and is_harmless(changes[0].made(text), path):
            with nothing_leaves():
                changes = [*filter(mends, changes)]
        return list({change.line: change for change in changes}.values())
    if not is_harmless(text, path):
        return []
    pared = runnable(text)
    with nothing_leaves():
        if pared != text and not behaves_as_graded(pared):
            return []
        return search(path, pared, sides, examiner, compiled)


def search(
    path: str, text: str, sides: tuple[int, int], examiner: Examiner, compiled: Callable[[str], CodeType | None]
) -> list[Change]:
    start, source = time.process_time(), Source(text)
    # Only the top-level statement that is changed needs compiling again.
    spans = source.top_level_spans()
    parts = [compile(text[a:b], path, "exec", dont_inherit=True) for a, b in spans]
    if examiner.passes(parts, text):
        return []
    began = time.process_time()
    examiner.passes(parts, text)
    examiner.patience = max(LEAST_FOR_ONE_BOARD, 30 * (time.process_time() - began))
    found: dict[int, Change] = {}
    oddness: dict[int, int] = {}
    for change in sorted(small_changes(source, *sides), key=lambda change: change.cost):
        if any(known.cost < change.cost for known in found.values()):
            break
        if time.process_time() - start > WHOLE_SEARCH:
            return []
        n, (a, b) = next((n, span) for n, span in enumerate(spans) if span[1] >= change.end)
        inside = change.start >= a
        changed = compiled(text[a : change.start] + change.text + text[change.end : b] if inside else change.made(text))
        if changed and change.line in found and oddities(change.made(text)) >= oddness[change.line]:
            continue
        if changed and examiner.passes(
            [*parts[:n], changed, *parts[n + 1 :]] if inside else [changed], change.made(text)
        ):
            found.setdefault(change.line, change)
            oddness[change.line] = oddities(change.made(text))
    return [change for line, change in sorted(found.items()) if oddness[line] == min(oddness.values())]


def oddities(text: str) -> int:
    """A row and a column are written alike, and a name is set to be used. The likelier repair keeps to both."""

    def outline(node: ast.AST) -> str:
        if not isinstance(node, ast.BinOp):
            return "x"
        sign = "/" if isinstance(node.op, (ast.FloorDiv, ast.Mod)) else type(node.op).__name__
        return sign + str(sorted([outline(node.left), outline(node.right)]))

    nodes = Source(text).nodes
    outlines = [outline(n) for n, above in nodes if isinstance(n, ast.BinOp) and not isinstance(above[-1], ast.BinOp)]
    outlines += ["stepped range" for n, _ in nodes if isinstance(n, ast.Call) and len(n.args) == 3]
    names = [n for n, _ in nodes if isinstance(n, ast.Name)]
    unused = {n.id for n in names} - {n.id for n in names if isinstance(n.ctx, ast.Load)}
    return sum(outlines.count(each) % 2 for each in set(outlines)) + len(unused)
