"""Makes a learner's Python speak the grading protocol.

    harness.py MODE FILE HOME NAME FORM

    find     reports what could be called, or why there is nothing
    run      reads a board a line, and prints the answer to each
    watch    reports what it reads of one board
    repair   reports the lines at which a small change makes it pass

HOME holds the copies of FILE and its modules. NAME is a function or <script>, or empty to have it chosen.
The last two modes take their boards from job.json. A report is JSON, in a file beside this one. Modules are
imported where they are needed, because start-up time is most of a grade.
"""

# Running the learner's code, and reporting whatever it raises, is this file's job.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import os
import sys

from call_checker import SCRIPT, as_given, as_reply, as_rows, load, statements

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any, NoReturn

HERE = os.path.dirname(os.path.abspath(__file__))


def report(kind: str, **details: object) -> None:
    import json

    with open(os.path.join(HERE, "report.json"), "w") as file:
        file.write(json.dumps({"kind": kind, **details}))


def contents(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def report_unloadable(error: BaseException, path: str, line: int | None) -> None:
    source = contents(path)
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
    while frames and frames.tb_frame.f_code.co_filename != path:
        frames = frames.tb_next
    lines = [line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == path]
    if isinstance(error, MemoryError):
        report("out-of-memory")
    elif loading:
        report_unloadable(error, path, lines[-1] if lines else None)
    traceback.print_exception(type(error), error, frames, file=sys.__stderr__)
    sys.exit(1)


def make_room_for(path: str, home: str) -> None:
    """From here on, the learner's prints and reads go nowhere, and their files into a folder of ours."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.argv = [path]
    sys.path = [*map(os.path.abspath, sys.path), home]
    os.chdir(home)


def find(path: str, _home: str, name: str, _form: str) -> None:
    import find_checker

    report("functions", **find_checker.find(contents(path), name))


def run(path: str, home: str, name: str, form: str) -> None:
    boards, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1, errors="replace")
    make_room_for(path, home)
    skipped: list[int] = []
    if form == "numpy" and not __import__("importlib.util").util.find_spec("numpy"):
        return report("no-numpy")
    try:
        checker = load(path, name, statements(contents(path), path), skipped)
    except BaseException as error:
        crash(error, path, loading=True)
    if skipped:
        report("skipped", lines=skipped)
    number = {str(n): n for n in range(100)}
    for line in boards:
        board = as_given(as_rows(list(map(number.__getitem__, line.split())), form), name, form)
        try:
            answer = checker(board)
        except BaseException as error:
            crash(error, path, loading=False)
        answers.write(f"{as_reply(answer)}\n")


def job_and_source(path: str, home: str) -> tuple[Any, str]:
    import json
    from importlib.util import decode_source

    make_room_for(path, home)
    return json.loads(contents(os.path.join(HERE, "job.json"))), decode_source(contents(path))


def watch(path: str, home: str, wanted: str, form: str) -> None:
    import find_checker
    from recording import is_bare_loops, record

    try:
        compile(contents(path), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        crash(error, path, loading=True)
    job, source = job_and_source(path, home)
    found = find_checker.find(source, wanted)
    entries = found["entries"]
    if not wanted and SCRIPT not in entries and (not found["all"] or is_bare_loops(source, found["likely"])):
        entries = [""]
    if not entries:
        return report("functions", **found)
    name = entries[0]
    form = form or job["first_forms"].get(name, job["first_forms"]["other"])

    def call(program: list[CodeType], board: Any) -> object:
        if name:
            return load(path, name, program, [])(board)
        scope = {"__name__": "__main__", "__file__": path, "board": board}
        for code in program:
            exec(code, scope)
        return None

    def finish(recording: dict[str, object]) -> None:
        report("recording", function=None if name in ("", SCRIPT) else name, form=form, entries=entries, **recording)

    record(path, source, as_rows(job["board"], form), (name, form), job["height"], job["seconds"], call, finish)


def repair(path: str, home: str, wanted: str, form: str) -> None:
    import find_checker
    from repairs import Observed, repairs

    job, source = job_and_source(path, home)

    def meaning(answer: object) -> bool | None:
        reply = as_reply(answer)
        word = reply.strip('"').lower()
        if job["yes"] is None and job["no"] is None:
            return {"true": True, "1": True, "false": False, "0": False}.get(reply)
        if word in (job["yes"], job["no"]):
            return bool(word == job["yes"])
        # A checker that always said one word has yet to show the other.
        return job["yes"] is None if isinstance(answer, str) else None

    def loader(program: list[CodeType], mended: str) -> Callable[[list[int]], bool | None]:
        name = wanted or find_checker.find(mended, "")["entries"][0]
        checker = load(path, name, program, [])
        return lambda values: meaning(checker(as_given(as_rows(values, form), name, form)))

    size = round(len(job["cases"][0][0]) ** 0.5)
    seen = Observed(job["cases"], job["answers"], loads=job["loads"], is_script=wanted == SCRIPT)
    found = repairs(path, source, (job["height"], size // job["height"]), loader, seen)
    report("repairs", found=[{"line": change.line, "slip": change.kind} for change in found])


if __name__ == "__main__" and sys.version_info >= (3, 8):
    open(os.path.join(HERE, "started"), "w").close()
    modes: dict[str, Callable[[str, str, str, str], None]] = {
        "find": find,
        "run": run,
        "watch": watch,
        "repair": repair,
    }
    modes[sys.argv[1]](*sys.argv[2:])
