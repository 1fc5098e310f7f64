// Lays a board out as a learner's C function wants it, and calls that.
// chosen.h includes their file and defines the EXPLAIN_ macros; the one beside this file is a sample.
#include "runner.h"

#define main explain_their_main
#include "chosen.h"
#undef main

#define EXPLAIN_SAY(answer) \
    _Generic((answer), char *: explain_word, const char *: explain_word, _Bool: explain_truth, default: explain_number)(answer)

void explain_ask(int explain_side, const int *explain_cells) {
    // Spare zeros around the board end each string, and keep a small overrun the same on every run.
    static EXPLAIN_CELL explain_store[256 * 256];
    EXPLAIN_CELL *explain_grid = explain_store + 256, *explain_rows[EXPLAIN_MOST + 1] = {0};
    int explain_sizes[EXPLAIN_MOST];
    explain_needs_room(explain_side, EXPLAIN_WIDTH);
    for (int explain_row = 0; explain_row < explain_side; explain_row++) {
        explain_sizes[explain_row] = explain_side;
        explain_rows[explain_row] = explain_grid + explain_row * (EXPLAIN_WIDTH);
        for (int explain_col = 0; explain_col < explain_side; explain_col++) {
            explain_rows[explain_row][explain_col] = (EXPLAIN_CELL)*explain_cells++;
        }
    }
    EXPLAIN_SAY(EXPLAIN_CALL);
}
