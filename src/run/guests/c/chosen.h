// A sample of what run/languages/c.rs writes for each learner, so that call.c and call.cpp can be linted.

static int sample(int **board, int size, int *sizes) { return board[0][0] <= size && sizes[0] == size; }

#ifdef __cplusplus
#define EXPLAIN_CLASS explain::NoClass
#define EXPLAIN_PARAMETER int **board
#define EXPLAIN_DEPTH 2
#define EXPLAIN_CALL sample(explain_board, explain_side, explain_sizes)
#else
#define EXPLAIN_CELL int
#define EXPLAIN_WIDTH 64
#define EXPLAIN_CALL sample((void *)explain_rows, explain_side, explain_sizes)
#endif
