def all_different(values):
    for first in range(len(values)):
        if values[first] < 1 or values[first] > 9:
            return False
        for second in range(first + 1, len(values)):
            if values[first] == values[second]:
                return False
    return True


def check_sudoku(puzzle):
    number = 0
    while number < 9:
        row = puzzle[number]
        column = [line[number] for line in puzzle]
        top, left = 3 * (number // 3), 3 * (number % 3)
        box = [puzzle[r][c] for r in range(top, top + 3) for c in range(left, left + 3)]
        if not (all_different(row) and all_different(column) and all_different(box)):
            return False
        number += 1
    return True
