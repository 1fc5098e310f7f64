def verify(board):
    flat = [value for line in board for value in line]
    for n in range(9):
        corner = n // 3 * 27 + n % 3 * 3
        row = flat[n * 9 : n * 9 + 9]
        column = flat[n::9]
        box = [flat[corner + p // 3 * 9 + p % 3] for p in range(9)]
        for unit in (row, column, box):
            for digit in range(1, 10):
                if unit.count(digit) != 1:
                    return False
    return True
