"""Reads a board a line, and prints the checker's reply to each."""

# Whatever the learner's code raises is reported.
# ruff: noqa: BLE001

from __future__ import annotations

import os

from . import host
from .calling import Call, Checker, as_reply, statements
from .faults import crash

# Looking a number up is quicker than parsing it.
NUMBERS = {str(n): n for n in range(100)}


def answer_each_board(path: str, call: Call) -> None:
    boards, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1, errors="replace")
    host.make_room_for(path)
    if call.form == "numpy" and not has_numpy():
        host.report("no-numpy")
        return
    try:
        checker = Checker(path, call, statements(host.contents(path), path))
    except BaseException as error:
        crash(error, path, loading=True)
    if checker.skipped:
        host.report("skipped", lines=checker.skipped)
    for line in boards:
        board = call.board(list(map(NUMBERS.__getitem__, line.split())))
        try:
            answer = checker.ask(board)
        except BaseException as error:
            crash(error, path, loading=False)
        replies.write(f"{as_reply(answer)}\n")


def has_numpy() -> bool:
    from importlib.util import find_spec

    return find_spec("numpy") is not None
