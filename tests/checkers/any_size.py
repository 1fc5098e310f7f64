import math


def box(board, band, stack, k):
    cells = []
    for down in range(k):
        for across in range(k):
            cells.append(board[band * k + down][stack * k + across])
    return cells


def is_valid(board):
    n = len(board)
    k = math.isqrt(n)
    units = [[board[r][c] for r in range(n)] for c in range(n)]
    units += board
    for band in range(k):
        for stack in range(k):
            units.append(box(board, band, stack, k))
    return all(sorted(unit) == list(range(1, n + 1)) for unit in units)
