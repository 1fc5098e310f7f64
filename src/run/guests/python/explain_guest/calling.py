"""Loads a learner's file, and hands it a board in the form that it wants."""

# Running the learner's code is this file's job.
# ruff: noqa: S102

from __future__ import annotations

import builtins
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

# Where two have the same name, the later one's is kept.
LEETCODE_IMPORTS = (
    *("string", "re", "operator", "heapq", "bisect", "copy", "sys"),
    *("typing", "collections", "itertools", "functools", "math"),
)
# The flags of `compile`, whose modules take longer to import than a grade takes to run.
ONLY_PARSE, FUTURE_ANNOTATIONS = 0x400, 0x100_0000
LONGEST_REPLY = 60


class Call:
    """What the host has chosen to call, and the form of the board.

    `entry` is "function", "script" or "loops". `function` is written as `check`,
    `Solution.isValidSudoku` or `Sudoku(board).is_valid`.
    """

    def __init__(self, entry: str, function: str, form: str) -> None:
        self.entry, self.function, self.form = entry, function, form

    def rows(self, values: list[int]) -> list[list[Any]]:
        cells: list[Any] = values
        if self.form in ("strings", "rows"):
            blank = "." if self.form == "strings" else "0"
            cells = [str(value) if value else blank for value in values]
        size = round(len(cells) ** 0.5)
        return [cells[at : at + size] for at in range(0, len(cells), size)]

    def handed_over(self, rows: list[list[Any]]) -> Any:
        """What a function gets as its board, or a script as its lines."""
        if self.entry == "script" or self.form == "rows":
            gap = " " if self.form == "numbers" else ""
            return [gap.join(map(str, row)) for row in rows]
        if self.form == "numpy":
            return __import__("numpy").array(rows)
        return rows

    def board(self, values: list[int]) -> Any:
        return self.handed_over(self.rows(values))


class Checker:
    """A loaded program. `skipped` has the line of each statement that failed, and was left out."""

    def __init__(self, path: str, call: Call, program: list[CodeType]) -> None:
        self.path, self.program = path, program
        self.skipped: list[int] = []
        self.ask: Callable[[Any], object]
        if call.entry == "script":
            self.ask = self.run_script
        elif call.entry == "loops":
            self.ask = self.run_loops
        else:
            self.ask = self.load_function(call.function)

    def load_function(self, full_name: str) -> Callable[[Any], object]:
        module = type(sys)("learner")
        module.__file__ = self.path
        sys.modules["learner"] = module
        scope = vars(module)
        owner, _, name = full_name.rpartition(".")
        if owner == "Solution" or name == "isValidSudoku":
            import_as_leetcode_does(scope)
        first_error = self.run_top_level(scope)
        top_name = owner.replace("(board)", "") or name
        if first_error and top_name not in scope:
            raise first_error
        if owner.endswith("(board)"):
            return through_constructor(scope[top_name], name)
        if owner:
            return through_method(scope[top_name], name)
        return through_function(scope[top_name])

    def run_top_level(self, scope: dict[str, Any]) -> BaseException | None:
        """Gives the first error that was passed over."""
        first_error = None
        for code in self.program:
            try:
                exec(code, scope)
            except (Exception, SystemExit) as error:
                # A notebook goes on after a cell fails. So must a file, once it has missed its input.
                may_go_on = self.skipped or self.path.endswith(".ipynb") or is_its_own_main(error, self.path)
                if isinstance(error, MemoryError) or not may_go_on:
                    raise
                first_error = first_error or error
                their_frame = error.__traceback__ and error.__traceback__.tb_next
                self.skipped.append(their_frame.tb_lineno if their_frame else 1)
        return first_error

    def run_loops(self, board: Any) -> object:
        scope = {"__name__": "__main__", "__file__": self.path, "board": board}
        for code in self.program:
            exec(code, scope)
        return None

    def run_script(self, lines: list[str]) -> str | None:
        """The last line that the file prints when it is typed these lines."""
        typed, printed = io.TextIOWrapper(io.BytesIO("\n".join([*lines, ""]).encode())), io.StringIO()
        unread = [*lines]

        def read_line(_prompt: object = "") -> str:
            line = typed.readline()
            if not line:
                raise EOFError("it asked for more input than the board has")
            printed.truncate(printed.seek(0))
            # The very object, which may be reporting its reads.
            return unread.pop(0) if unread[:1] == [line[:-1]] else line[:-1]

        scope = {"__name__": "__main__", "__file__": self.path, "input": read_line}
        streams = sys.stdin, sys.stdout
        sys.stdin, sys.stdout = typed, printed
        try:
            for code in self.program:
                exec(code, scope)
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                print(leaving.code)
        except EOFError:
            # It may have answered, and then asked for Enter or for another board.
            if not printed.getvalue().strip():
                raise
        finally:
            sys.stdin, sys.stdout = streams
        return printed.getvalue().strip().rpartition("\n")[2] or None


def statements(source: Any, path: str) -> list[CodeType]:
    """Each top-level statement of a text or a tree, compiled apart so that one can be left out."""
    flags = compile(source, path, "exec", dont_inherit=True).co_flags & FUTURE_ANNOTATIONS
    tree: Any = compile(source, path, "exec", ONLY_PARSE, dont_inherit=True)
    module_of = type(tree)
    return [compile(module_of([statement], []), path, "exec", flags, dont_inherit=True) for statement in tree.body]


def import_as_leetcode_does(scope: dict[str, Any]) -> None:
    for library in LEETCODE_IMPORTS:
        exec(f"from {library} import *\nimport {library}", scope)
    # Such as math's pow, which takes no third argument.
    for hiding in [name for name in scope if hasattr(builtins, name) and not name.startswith("_")]:
        del scope[hiding]


def is_its_own_main(error: BaseException, path: str) -> bool:
    """Whether the file was reading input, trying its functions out or leaving, none of which is being graded."""
    if isinstance(error, (EOFError, SystemExit, AssertionError, FileNotFoundError)):
        return True
    if isinstance(error, (NameError, ImportError)) and "test" in str(error).lower():
        return True
    frames = error.__traceback__
    while frames:
        code = frames.tb_frame.f_code
        if code.co_filename == path and code.co_argcount > 0 and not code.co_name.startswith("<"):
            return True
        frames = frames.tb_next
    return False


def through_constructor(owner: Any, name: str) -> Callable[[Any], object]:
    def ask(board: Any) -> object:
        method_or_property = getattr(owner(board), name)
        return method_or_property() if callable(method_or_property) else method_or_property

    return ask


def through_method(owner: Any, name: str) -> Callable[[Any], object]:
    is_static = isinstance(vars(owner).get(name), staticmethod)
    return lambda board: getattr(owner if is_static else owner(), name)(board)


def through_function(function: Any) -> Callable[[Any], object]:
    code = getattr(function, "__code__", None)
    if not code or code.co_argcount - len(function.__defaults__ or ()) != 2:
        return lambda board: function(board)
    if code.co_varnames[0] == "self":
        return lambda board: function(None, board)
    return lambda board: function(board, len(board))


def as_reply(answer: object) -> str:
    """A line of the protocol. NumPy has a bool and integers of its own."""
    if isinstance(answer, str):
        return '"' + " ".join(answer.split())[-LONGEST_REPLY:].strip() + '"'
    if type(answer).__name__.startswith(("bool", "int", "uint")):
        return str(answer).lower()[:LONGEST_REPLY]
    if callable(answer) and hasattr(answer, "__name__"):
        return f"[Function: {answer.__name__}]"
    return shown(ascii(answer))


def shown(text: str) -> str:
    """A value's text, short and on one line, without the memory addresses that differ from run to run."""
    first, *after_addresses = text.split(" at 0x")
    text = first + "".join(part.lstrip("0123456789abcdefABCDEF") for part in after_addresses)
    return " ".join(text[:LONGEST_REPLY].split())
