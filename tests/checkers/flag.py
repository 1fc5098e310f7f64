def complete(cells):
    return len(set(cells)) == 9 and min(cells) == 1 and max(cells) == 9


def sudoku_ok(m):
    ok = True
    for u in range(9):
        across = [m[u][x] for x in range(9)]
        down = [m[x][u] for x in range(9)]
        top = u // 3 * 3
        left = u % 3 * 3
        block = [m[top + x // 3][left + x % 3] for x in range(9)]
        ok = ok and complete(across) and complete(down) and complete(block)
    return ok
