"""Makes a learner's Python function speak the grading protocol.

    harness.py find FILE [NAME]      reports the function to call, or why there is none
    harness.py run FILE NAME         reads a board a line, and prints true or false for each
    harness.py watch FILE [NAME]     reports what it reads of one board
    harness.py repair FILE NAME      reports the lines at which a small change makes it pass

The last two take their boards from job.json. A report is JSON, in a file beside this one. Modules are imported where they are needed, because start-up time is most of a grade.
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
    from types import CodeType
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
        file.write(json.dumps({"kind": kind, **details}))


def find(path: str, wanted: str = "") -> dict[str, list[str]]:
    import ast

    with open(path, "rb") as file:
        try:
            found = candidates(ast.parse(file.read(), path))
        except (SyntaxError, ValueError):
            # Running it will report the same error.
            return {"all": [], "likely": [wanted]}
    names = most_likely(found)
    if wanted:
        names = [name for name in found if wanted in (name, name.rpartition(".")[2])]
    return {"all": list(found), "likely": names}


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def load(path: str, name: str, program: list[CodeType]) -> Callable[[list[list[Any]]], object]:
    module = type(sys)("learner")
    module.__file__ = path
    sys.modules["learner"] = module
    scope = vars(module)
    if name.startswith("Solution."):
        # LeetCode imports these for you.
        for library in ("typing", "collections", "itertools", "functools", "math"):
            exec(f"import {library}\nfrom {library} import *", scope)
        del scope["pow"]
    for code in program:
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


def make_room_for(path: str) -> None:
    """From here on, the learner's prints and reads go nowhere."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.argv = [path]
    sys.path.append(os.path.dirname(os.path.abspath(path)))


def as_rows(values: list[int], name: str) -> list[list[Any]]:
    cells: list[Any] = [str(value or ".") for value in values] if name == LEETCODE else values
    size = round(len(cells) ** 0.5)
    return [cells[at : at + size] for at in range(0, len(cells), size)]


def as_bool(result: object) -> bool | None:
    # NumPy has a bool of its own.
    return bool(result) if type(result).__name__ in ("bool", "bool_") else None


def run(path: str, name: str) -> None:
    boards, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    make_room_for(path)
    try:
        checker = load(path, name, [compiled(path)])
    except BaseException as error:
        crash(error, path, loading=True)
    number = {str(n): n for n in range(100)}
    for line in boards:
        try:
            result = checker(as_rows(list(map(number.__getitem__, line.split())), name))
        except BaseException as error:
            crash(error, path, loading=False)
        answers.write(f"{ascii(result)[:60] if as_bool(result) is None else as_bool(result)}\n")


def job_and_source(path: str) -> tuple[Any, str]:
    import json
    from importlib.util import decode_source

    make_room_for(path)
    with open(os.path.join(os.path.dirname(__file__), "job.json"), "rb") as job, open(path, "rb") as file:
        return json.load(job), decode_source(file.read())


def watch(path: str, wanted: str = "") -> None:
    from recording import is_bare_loops, record

    try:
        compiled(path)
    except (SyntaxError, ValueError) as error:
        crash(error, path, loading=True)
    (job, source), found = job_and_source(path), find(path, wanted)
    is_script = not wanted and (not found["all"] or is_bare_loops(source, found["likely"]))
    if not is_script and len(found["likely"]) != 1:
        return report("functions", **found)
    name = "" if is_script else found["likely"][0]

    def call(code: CodeType, board: list[list[Any]]) -> object:
        if name:
            return load(path, name, [code])(board)
        exec(code, {"__name__": "__main__", "__file__": path, "board": board})
        return None

    def finish(recording: dict[str, object]) -> None:
        report("recording", function=name or None, **recording)

    record(path, source, as_rows(job["board"], name), job["height"], job["seconds"], call, finish)


def repair(path: str, wanted: str) -> None:
    from repairs import repairs

    job, source = job_and_source(path)

    def loader(program: list[CodeType], mended: str) -> Callable[[list[int]], bool | None]:
        import ast

        name = wanted or most_likely(candidates(ast.parse(mended)))[0]
        checker = load(path, name, program)
        return lambda values: as_bool(checker(as_rows(values, name)))

    size = round(len(job["cases"][0][0]) ** 0.5)
    found = repairs(path, source, (job["height"], size // job["height"]), loader, job["cases"])
    report("repairs", found=[{"line": change.line, "slip": change.kind} for change in found])


if __name__ == "__main__" and sys.version_info >= (3, 8):
    open(os.path.join(os.path.dirname(__file__), "started"), "w").close()
    if sys.argv[1] == "find":
        report("functions", **find(*sys.argv[2:]))
    else:
        modes: dict[str, Callable[..., None]] = {"run": run, "watch": watch, "repair": repair}
        modes[sys.argv[1]](*sys.argv[2:])
