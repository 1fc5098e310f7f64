"""Stands in for a process, in a web page, where one Python has to do every job.

A job gets its own files and streams, ends where a process would, and leaves Python as it found it.
The page's script sends SIGALRM when the time is up, and again and again until the job has ended.
"""

from __future__ import annotations

import contextlib
import importlib
import io
import json
import linecache
import os
import pkgutil
import shutil
import signal
import sys
import time
import traceback
import warnings

from . import calling, host, main, watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any, NoReturn

WORK = "/learner"
INPUT, REPLIES = (os.path.join(host.FOLDER, name) for name in ("input", "replies"))
NOTES = ("report.json", "loaded", "printed")
# In characters.
MOST_KEPT = 8000


def warm_up() -> None:
    """Imports all that a job may want, since what a job imports itself is forgotten."""
    package = sys.modules[str(__package__)]
    for module in pkgutil.walk_packages(package.__path__, f"{__package__}."):
        importlib.import_module(module.name)
    calling.import_as_leetcode_does({})
    importlib.import_module("dataclasses")
    # A traceback imports more as it is written.
    try:
        int("warm")
    except ValueError:
        traceback.format_exc()


def run(job_as_json: str, set_alarm: Callable[[float], None]) -> str:
    job = json.loads(job_as_json)
    process = Process(job, set_alarm)
    with python_as_it_was(), warnings.catch_warnings():
        process.run()
    return json.dumps(process.outcome)


class Tail(io.TextIOBase):
    """A stream that keeps only the end of what is written to it."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-MOST_KEPT:]
        return len(text)


class Head(io.TextIOBase):
    """A stream that keeps only the start, and calls `when_full`."""

    def __init__(self, when_full: Callable[[], None]) -> None:
        self.text, self.when_full = "", when_full

    def write(self, text: str) -> int:
        self.text = (self.text + text)[: MOST_KEPT + 1]
        if len(self.text) > MOST_KEPT:
            self.when_full()
        return len(text)


class Process:
    def __init__(self, job: dict[str, Any], set_alarm: Callable[[float], None]) -> None:
        self.job, self.set_alarm, self.slept = job, set_alarm, 0.0
        self.errors, self.prints = Tail(), Head(lambda: self.end({"kind": "printed-too-much"}))
        self.overrun: Callable[[FrameType], None] | None = None
        self.outcome: dict[str, object] | None = None

    def run(self) -> None:
        path = self.lay_out_files()
        self.connect_streams()
        vars(os).update(_exit=self.exit)
        vars(time).update(sleep=self.sleep)
        vars(watchdog).update(start=self.start_watchdog)
        signal.signal(signal.SIGALRM, self.on_alarm)
        self.set_alarm(self.job["seconds"])
        try:
            with contextlib.suppress(host.Ended):
                self.run_main(path)
        finally:
            signal.signal(signal.SIGALRM, signal.SIG_IGN)

    def run_main(self, path: str) -> None:
        try:
            main.main([self.job["name"], path, *self.job["settings"]])
        except SystemExit as leaving:
            self.exit(leaving.code if isinstance(leaving.code, int) else 1)
        except MemoryError:
            self.end({"kind": "out-of-memory"})

    def lay_out_files(self) -> str:
        shutil.rmtree(WORK, ignore_errors=True)
        os.mkdir(WORK)
        for note in NOTES:
            with contextlib.suppress(FileNotFoundError):
                os.remove(os.path.join(host.FOLDER, note))
        path = os.path.join(WORK, self.job["file"])
        for name, text in ((path, self.job["source"]), (INPUT, self.job["input"])):
            with open(name, "w", encoding="utf-8") as file:
                file.write(text)
        return path

    def connect_streams(self) -> None:
        for number, (name, flags) in enumerate([(INPUT, os.O_RDONLY), (REPLIES, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)]):
            opened = os.open(name, flags)
            os.dup2(opened, number)
            os.close(opened)
        # They are never closed, since the numbers outlive the job.
        stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        stdout = self.prints if self.job["keeps_prints"] else open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update(stdin=stdin, stdout=stdout, stderr=self.errors, __stderr__=self.errors)

    def start_watchdog(self, seconds: float, overrun: Callable[[FrameType], None]) -> None:
        self.overrun = overrun
        self.set_alarm(seconds)

    def on_alarm(self, _signal: int, frame: FrameType | None) -> None:
        if self.outcome is not None:
            raise host.Ended
        if self.overrun and frame:
            self.overrun(frame)
        else:
            self.end({"kind": "out-of-time"})

    def sleep(self, seconds: float) -> None:
        """It is only counted, since nothing could wake it."""
        self.slept += seconds
        if self.slept >= watchdog.SLEEP_FACTOR * self.job["seconds"]:
            self.end({"kind": "asleep", "seconds": watchdog.SLEEP_FACTOR * self.job["seconds"]})

    def exit(self, status: int) -> NoReturn:
        self.end({"kind": "exited", "status": status})

    def end(self, ending: dict[str, object]) -> NoReturn:
        """Whatever runs while it unwinds is too late to count."""
        if self.outcome is None:
            self.overrun = lambda _frame: None
            notes = {name: text_of(os.path.join(host.FOLDER, name)) for name in NOTES}
            streams = {"replies": text_of(REPLIES), "errors": self.errors.text, "prints": self.prints.text}
            self.outcome = {"ending": ending, **notes, **streams}
            self.set_alarm(0)
        raise host.Ended


def text_of(path: str) -> str | None:
    return host.contents(path).decode(errors="replace") if os.path.exists(path) else None


@contextlib.contextmanager
def python_as_it_was() -> Iterator[None]:
    modules, folder, depth = {**sys.modules}, os.getcwd(), sys.getrecursionlimit()
    scopes = [(vars(module), {**vars(module)}) for module in modules.values() if type(module) is type(sys)]
    try:
        yield
    finally:
        # By no name of Python's own, until those are back.
        for scope, saved in scopes:
            scope.update(saved)
            for name in scope.keys() - saved.keys():
                del scope[name]
        for name in sys.modules.keys() - modules.keys():
            del sys.modules[name]
        sys.setrecursionlimit(depth)
        os.chdir(folder)
        linecache.clearcache()
