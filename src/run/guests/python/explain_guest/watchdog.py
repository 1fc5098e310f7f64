"""Finds where a program is when its time runs out."""

from __future__ import annotations

import _thread
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

NAP = 0.05
LEAST_WORK_IN_A_NAP = 0.001
SLEEP_FACTOR = 3


def start(seconds: float, overrun: Callable[[FrameType], None]) -> None:
    """`overrun` is given the frame that is running then."""
    _thread.start_new_thread(keep_time, (seconds, _thread.get_ident(), overrun))


def keep_time(seconds: float, program_thread: int, overrun: Callable[[FrameType], None]) -> None:
    """Waits for that much processor time, so that a busy computer changes nothing, or for a long sleep."""
    deadline, asleep = time.process_time() + seconds, 0.0
    while (before := time.process_time()) < deadline and asleep < SLEEP_FACTOR * seconds:
        # Counted in short naps, so that time spent suspended is left out.
        time.sleep(NAP)
        if time.process_time() - before < LEAST_WORK_IN_A_NAP:
            asleep += NAP
    overrun(sys._current_frames()[program_thread])
