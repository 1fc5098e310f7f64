// What runner.c and the learner's side know of each other.

#define EXPLAIN_MOST 36

void explain_ask(int explain_side, const int *explain_cells);
void explain_needs_room(int, long);
void explain_truth(int);
void explain_number(long);
void explain_word(const char *);
