def check(grid):
    digits = set(range(1, 10))
    for line in grid:
        if set(line) != digits:
            return False
    for line in zip(*grid):
        if set(line) != digits:
            return False
    for top in range(0, 9, 3):
        for left in range(0, 9, 3):
            square = []
            for line in grid[top : top + 3]:
                square += line[left : left + 3]
            if set(square) != digits:
                return False
    return True
