def solved(g):
    full = 1022
    for a in range(9):
        in_row = 0
        in_col = 0
        in_box = 0
        for b in range(9):
            in_row |= 1 << g[a][b]
            in_col |= 1 << g[b][a]
            y = a - a % 3 + b // 3
            x = a % 3 * 3 + b % 3
            in_box |= 1 << g[y][x]
        if in_row != full or in_col != full or in_box != full:
            return False
    return True
