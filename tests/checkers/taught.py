def valid(unit):
    return sorted(unit) == list(range(1, 10))


def is_solved(board):
    for n in range(9):
        if not valid(board[n]):
            return False
        column = []
        for r in range(9):
            column.append(board[r][n])
        if not valid(column):
            return False
    for cube_index in range(9):
        cube = []
        for i in range(3):
            for j in range(3):
                row = 3 * (cube_index // 3) + i
                col = 3 * (cube_index % 3) + j
                cube.append(board[row][col])
        if not valid(cube):
            return False
    return True
