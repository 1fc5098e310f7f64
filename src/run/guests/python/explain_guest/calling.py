"""Loads a learner's file, and hands it a board in the form that it wants."""

# Running the learner's code, and reporting whatever it raises, is this file's job.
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

SCRIPT = "<script>"
# Where two have the same name, the later one's is kept.
LEETCODE_IMPORTS = ("string", "re", "operator", "heapq", "bisect", "copy", "sys")
LEETCODE_IMPORTS_LAST = ("typing", "collections", "itertools", "functools", "math")
# The flags of `compile`, whose modules take longer to import than a grade takes to run.
ONLY_PARSE, FUTURE_ANNOTATIONS = 0x400, 0x100_0000


def statements(source: Any, path: str) -> list[CodeType]:
    """Each top-level statement of a text or a tree, compiled apart so that one can be left out."""
    flags = compile(source, path, "exec", dont_inherit=True).co_flags & FUTURE_ANNOTATIONS
    tree: Any = compile(source, path, "exec", ONLY_PARSE, dont_inherit=True)
    return [compile(type(tree)([statement], []), path, "exec", flags, dont_inherit=True) for statement in tree.body]


def as_rows(values: list[int], form: str) -> list[list[Any]]:
    cells: list[Any] = values
    if form in ("strings", "rows"):
        cells = [str(value or ("." if form == "strings" else 0)) for value in values]
    size = round(len(cells) ** 0.5)
    return [cells[at : at + size] for at in range(0, len(cells), size)]


def as_given(rows: list[list[Any]], name: str, form: str) -> Any:
    """What a function gets as its board, or a script as its lines."""
    if name == SCRIPT or form == "rows":
        return [(" " if form == "numbers" else "").join(map(str, row)) for row in rows]
    return __import__("numpy").array(rows) if form == "numpy" else rows


def is_its_own_main(error: BaseException, path: str) -> bool:
    """Whether the file was reading input, trying its functions out or leaving, none of which is being graded."""
    frames, theirs = error.__traceback__, 0
    while frames:
        code = frames.tb_frame.f_code
        theirs += code.co_filename == path and code.co_argcount > 0 and not code.co_name.startswith("<")
        frames = frames.tb_next
    lacks_test_tools = isinstance(error, (NameError, ImportError)) and "test" in str(error).lower()
    is_leaving = isinstance(error, (EOFError, SystemExit, AssertionError, FileNotFoundError))
    return theirs > 0 or lacks_test_tools or is_leaving


def load(path: str, name: str, program: list[CodeType], skipped: list[int]) -> Callable[[Any], object]:
    """The checker. `skipped` gets the line of each statement that failed and was left out."""
    if name == SCRIPT:
        return lambda lines: run_script(path, program, lines)
    module = type(sys)("learner")
    module.__file__ = path
    sys.modules["learner"] = module
    scope = vars(module)
    owner, _, function = name.rpartition(".")
    if owner == "Solution" or function == "isValidSudoku":
        for library in LEETCODE_IMPORTS + LEETCODE_IMPORTS_LAST:
            exec(f"from {library} import *\nimport {library}", scope)
        for hidden in [key for key in scope if hasattr(builtins, key) and key[0] != "_"]:
            del scope[hidden]
    holder, first_error = owner.replace("(board)", ""), None
    for code in program:
        try:
            exec(code, scope)
        except (Exception, SystemExit) as error:
            # A notebook goes on after a cell fails. So must a file, once it has missed its input.
            may_go_on = skipped or path.endswith(".ipynb") or is_its_own_main(error, path)
            if isinstance(error, MemoryError) or not may_go_on:
                raise
            first_error, frames = first_error or error, error.__traceback__
            skipped.append(frames.tb_next.tb_lineno if frames and frames.tb_next else 1)
    if first_error and (holder or function) not in scope:
        raise first_error
    return caller(scope[holder or function], function if owner else "", builds=holder != owner)


def caller(found: Any, method: str, *, builds: bool) -> Callable[[Any], object]:
    def ask_object(board: Any) -> object:
        answer = getattr(found(board), method)
        return answer() if callable(answer) else answer

    if builds:
        return ask_object
    if method:
        is_static = isinstance(vars(found).get(method), staticmethod)
        return lambda board: getattr(found if is_static else found(), method)(board)
    code = getattr(found, "__code__", None)
    if code and code.co_argcount - len(found.__defaults__ or ()) == 2:
        return lambda board: found(None, board) if code.co_varnames[0] == "self" else found(board, len(board))
    return lambda board: found(board)


def run_script(path: str, program: list[CodeType], lines: list[str]) -> str | None:
    """The last line that the file prints when it is typed these lines."""
    typed, printed = io.TextIOWrapper(io.BytesIO("\n".join([*lines, ""]).encode())), io.StringIO()

    def read_line(_prompt: object = "") -> str:
        line = typed.readline()
        if not line:
            raise EOFError("it asked for more input than the board has")
        printed.truncate(printed.seek(0))
        # The very object, which may be reporting its reads.
        return unread.pop(0) if unread[:1] == [line[:-1]] else line[:-1]

    unread, streams = [*lines], (sys.stdin, sys.stdout)
    scope = {"__name__": "__main__", "__file__": path, "input": read_line}
    sys.stdin, sys.stdout = typed, printed
    try:
        for code in program:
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


def as_reply(answer: object) -> str:
    """A line of the protocol. NumPy has a bool and integers of its own."""
    if isinstance(answer, str):
        return '"' + " ".join(answer.split())[-60:].strip() + '"'
    if type(answer).__name__.startswith(("bool", "int", "uint")):
        return str(answer).lower()[:60]
    if callable(answer) and hasattr(answer, "__name__"):
        return f"[Function: {answer.__name__}]"
    return shown(ascii(answer))


def shown(text: str) -> str:
    """A value's text, short and on one line, without the memory addresses that differ from run to run."""
    first, *rest = text.split(" at 0x")
    return " ".join("".join([first, *(part.lstrip("0123456789abcdefABCDEF") for part in rest)])[:60].split())
