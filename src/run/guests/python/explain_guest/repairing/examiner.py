"""Puts boards to a changed copy, and cuts it short if it runs on."""

from __future__ import annotations

import _thread
import signal
import time

from ..calling import Call, Checker, as_reply
from .top_level import without_actions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# In seconds of processor time.
FIRST_PATIENCE = 5.0
NEVER = float("inf")


class Examiner:
    """A board is a dict of its `values` and its `answer`. The host's `key` says which replies give that answer."""

    def __init__(self, path: str, job: dict[str, Any]) -> None:
        self.path, self.boards, self.key = path, job["boards"], job["key"]
        # The time for loading, and for each board.
        self.patience, self.deadline = FIRST_PATIENCE, NEVER

    def start_clock(self) -> None:
        signal.signal(signal.SIGINT, self.interrupt)
        _thread.start_new_thread(self.keep_time, ())

    def keep_time(self) -> None:
        while True:
            time.sleep(0.01)
            if time.process_time() > self.deadline:
                _thread.interrupt_main()

    def interrupt(self, *_: object) -> None:
        if time.process_time() > self.deadline:
            # The program may catch this, and so need another.
            self.allow_time()
            raise KeyboardInterrupt

    def allow_time(self) -> None:
        self.deadline = time.process_time() + self.patience

    def compiled(self, text: str) -> CodeType | None:
        try:
            return compile(text, self.path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            return None

    def look_up(self, answer: object) -> object:
        reply = as_reply(answer).lower()
        return self.key["replies"].get(reply, self.key["other_words"] if isinstance(answer, str) else None)

    def first_failure(self, call: Call, program: list[CodeType], boards: list[dict[str, Any]]) -> int | None:
        """The place of the first board that does not get its answer. A failure to load counts as 0."""
        place = 0
        try:
            self.allow_time()
            checker = Checker(self.path, call, program)
            for place, board in enumerate(boards):
                self.allow_time()
                if self.look_up(checker.ask(call.board(board["values"]))) is not board["answer"]:
                    return place
        except BaseException:  # noqa: BLE001 - a changed program may raise anything
            return place
        finally:
            self.deadline = NEVER
        return None

    def passes(self, call: Call, program: list[CodeType]) -> bool:
        failure = self.first_failure(call, program, self.boards)
        if failure is not None:
            # A board that stops one change stops many, so it goes first from now on.
            self.boards.insert(0, self.boards.pop(failure))
        return failure is None


def part_to_run(text: str, call: Call) -> str:
    """A script's top level is its checker. Any other's is only there to set the checker up."""
    return text if call.entry == "script" else without_actions(text)
