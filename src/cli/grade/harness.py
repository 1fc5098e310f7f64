"""Makes a learner's Python function speak the grading protocol.

    harness.py find FILE [NAME]      reports the function to call, or why there is none
    harness.py run FILE NAME STYLE   reads a board a line, and prints true or false for each

A report is JSON, in a file beside this one. Modules are imported where they are needed, because start-up time is most of a grade.
"""

# Running the learner's code, and reporting whatever it raises, is this file's job.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from collections.abc import Callable
    from typing import Any, NoReturn

LEETCODE = "Solution.isValidSudoku"
PARTS = ("row", "col", "box", "cube", "block", "square", "unit", "group", "line", "sub")
HELPERS = ("print", "show", "read", "parse", "load", "main", "test")


def takes_one_board(function: ast.FunctionDef, *, is_method: bool) -> bool:
    is_static = any(getattr(d, "id", "") == "staticmethod" for d in function.decorator_list)
    given = 2 if is_method and not is_static else 1
    count = len(function.args.posonlyargs) + len(function.args.args)
    return count - len(function.args.defaults) <= given <= count


def candidates(tree: ast.Module) -> dict[str, ast.AST]:
    import ast

    found: dict[str, ast.AST] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and takes_one_board(node, is_method=False):
            found[node.name] = node
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            found.update({t.id: node for t in node.targets if isinstance(t, ast.Name)})
        elif isinstance(node, ast.ClassDef):
            for item in node.body:
                if isinstance(item, ast.FunctionDef) and takes_one_board(item, is_method=True):
                    found[f"{node.name}.{item.name}"] = item
    return {name: node for name, node in found.items() if ".__" not in name}


def most_likely(found: dict[str, ast.AST]) -> list[str]:
    """Narrows the names down by one sign after another, skipping a sign that none has."""
    import ast

    def short(name: str) -> str:
        return name.rpartition(".")[2]

    def mentions(name: str, *words: str) -> bool:
        return any(word in short(name).lower() for word in words)

    def returns_a_value(name: str) -> bool:
        returns = (n for n in ast.walk(found[name]) if isinstance(n, (ast.Return, ast.Lambda)))
        return any(isinstance(n, ast.Lambda) or n.value for n in returns)

    def is_used_by_another(name: str) -> bool:
        nodes = (n for other in names if other != name for n in ast.walk(found[other]))
        return any(getattr(n, "id", getattr(n, "attr", "")) == short(name) for n in nodes)

    names = list(found)
    signs: list[Callable[[str], bool]] = [
        lambda name: name == LEETCODE,
        lambda name: not mentions(name, *HELPERS),
        returns_a_value,
        lambda name: not is_used_by_another(name),
        lambda name: not mentions(name, *PARTS),
        lambda name: mentions(name, "valid", "check", "sudoku", "solved", "verify", "correct"),
    ]
    for sign in signs:
        names = [name for name in names if sign(name)] or names
    return names


def report(kind: str, **details: object) -> None:
    import json

    with open(os.path.join(os.path.dirname(__file__), "report.json"), "w") as file:
        json.dump({"kind": kind, **details}, file)


def find(path: str, wanted: str = "") -> None:
    import ast

    with open(path, "rb") as file:
        try:
            found = candidates(ast.parse(file.read(), path))
        except (SyntaxError, ValueError):
            # Running it will report the same error.
            return report("functions", all=[], likely=[wanted])
    names = most_likely(found)
    if wanted:
        names = [name for name in found if wanted in (name, name.rpartition(".")[2])]
    report("functions", all=list(found), likely=names)


def load(path: str, name: str) -> Callable[[list[list[Any]]], object]:
    module = type(sys)("learner")
    module.__file__ = path
    sys.modules["learner"] = module
    scope = vars(module)
    if name.startswith("Solution."):
        # LeetCode imports these for you.
        for library in ("typing", "collections", "itertools", "functools", "math"):
            exec(f"import {library}\nfrom {library} import *", scope)
        del scope["pow"]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    sys.argv = [path]
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    exec(code, scope)
    owner, _, method = name.rpartition(".")
    if owner:
        return lambda board: getattr(scope[owner](), method)(board)
    function: Callable[[list[list[Any]]], object] = scope[name]
    return function


def report_unloadable(error: BaseException, path: str, line: int | None) -> None:
    with open(path, "rb") as file:
        source = file.read()
    if source.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in source[:2]:
        return report("utf16")
    if line is not None:
        name = type(error).__name__
        runs_itself = isinstance(error, (EOFError, SystemExit, AssertionError))
        return report("raised", line=line, error=name, runs_itself=runs_itself)
    line = getattr(error, "lineno", None) or source.partition(b"\0")[0].count(b"\n") + 1
    text = b"".join(source.splitlines()[line - 1 : line])
    try:
        words = text.decode().replace(":", " ").split()
    except UnicodeError:
        return report("not-utf8", line=line)
    if words[:1] == ["print"] and not "".join(words[1:]).startswith("(") or "call to 'print'" in str(error):
        return report("old-print", line=line)
    report("syntax", line=line, message=getattr(error, "msg", str(error)))


def crash(error: BaseException, path: str, *, loading: bool) -> NoReturn:
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    lines = [line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == path]
    if isinstance(error, MemoryError):
        report("out-of-memory")
    elif loading:
        report_unloadable(error, path, lines[-1] if lines else None)
    traceback.print_exception(type(error), error, frames, file=sys.__stderr__)
    sys.exit(1)


def run(path: str, name: str, style: str) -> None:
    # The protocol keeps the real streams; the learner's prints and reads go nowhere.
    boards, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    try:
        checker = load(path, name)
    except BaseException as error:
        crash(error, path, loading=True)
    cell: dict[str, int | str] = {str(n): str(n) if style == "strings" else n for n in range(100)}
    cell["0"] = "." if style == "strings" else 0
    for line in boards:
        cells = list(map(cell.__getitem__, line.split()))
        size = round(len(cells) ** 0.5)
        try:
            result = checker([cells[at : at + size] for at in range(0, len(cells), size)])
        except BaseException as error:
            crash(error, path, loading=False)
        # NumPy has a bool of its own.
        is_bool = type(result).__name__ in ("bool", "bool_")
        answers.write(f"{bool(result)}\n" if is_bool else f"{ascii(result)[:60]}\n")


if __name__ == "__main__" and sys.version_info >= (3, 8):
    if sys.argv[1] == "find":
        find(*sys.argv[2:])
    else:
        run(*sys.argv[2:])
