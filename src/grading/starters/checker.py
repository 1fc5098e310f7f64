# Save this as checker.py, write is_valid, and test it: {command} checker.py
from __future__ import annotations

import math
import sys


def is_valid(board: list[list[int]]) -> bool:
    """True when {rule}.

    board[row][col] is a number, and 0 is a blank. N is len(board).
    """
    # Your checker goes here.
    return True


if __name__ == "__main__":
    for line in sys.stdin:
        cells = [int(word) for word in line.split()]
        n = math.isqrt(len(cells))
        rows = [cells[row * n : row * n + n] for row in range(n)]
        print("true" if is_valid(rows) else "false", flush=True)
