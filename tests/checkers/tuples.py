class Solution:
    def isValidSudoku(self, board):
        seen = set()
        for y, line in enumerate(board):
            for x, mark in enumerate(line):
                if mark != ".":
                    in_row = ("row", y, mark)
                    in_column = ("column", x, mark)
                    in_box = ("box", y // 3, x // 3, mark)
                    for key in (in_row, in_column, in_box):
                        if key in seen:
                            return False
                        seen.add(key)
        return True
