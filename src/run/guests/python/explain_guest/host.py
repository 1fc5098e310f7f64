"""How a job reaches the guest, and its report leaves: as JSON on stdin, and in the folder that holds this package."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


class Ended(GeneratorExit):
    """Unwinds a job in a page, which has no process to end. `handlers.py` lets it through a bare `except`."""


def contents(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def source_of(path: str) -> str:
    from importlib.util import decode_source

    return decode_source(contents(path))


def read_job() -> dict[str, Any]:
    import json

    job: dict[str, Any] = json.loads(sys.stdin.buffer.read())
    return job


def report(kind: str, **fields: object) -> None:
    import json

    with open(os.path.join(FOLDER, "report.json"), "w") as file:
        file.write(json.dumps({"kind": kind, **fields}))


def leave_note(name: str, text: str = "") -> None:
    """For what every run has to say, since importing `json` takes longer than most checkers do."""
    with open(os.path.join(FOLDER, name), "wb") as file:
        file.write(text.encode())


def make_room_for(path: str) -> None:
    """From here on, the learner's prints and reads go nowhere, and it works beside its own modules."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    folder = os.path.dirname(path)
    sys.argv = [path]
    # Last, so that a module of theirs never takes the place of one of Python's.
    sys.path = [*map(os.path.abspath, sys.path), folder]
    os.chdir(folder)
    if b"random" in contents(path):
        # So that it is there to be seeded before their code first runs.
        __import__("random")
