// Reads a board a line, and writes what the learner's function says to each. It is C and C++ both.
// The learner's code is compiled apart, in call.c or call.cpp, so no name here can clash with theirs.
//
//     runner FORM
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#define COPY_OF(descriptor) _dup(descriptor)
#define NOWHERE "NUL"
#else
#include <fcntl.h>
// Not dup, which is a likely name for a learner's own function.
#define COPY_OF(descriptor) fcntl(descriptor, F_DUPFD, 3)
#define NOWHERE "/dev/null"
#endif

#include "runner.h"

static FILE *answers;

void explain_truth(int truth) { fputs(truth ? "true\n" : "false\n", answers); }

void explain_number(long number) { fprintf(answers, "%ld\n", number); }

void explain_word(const char *word) {
    if (word) {
        word += strspn(word, "\r\n");
        size_t length = strcspn(word, "\r\n");
        fprintf(answers, "\"%.*s\"\n", length < 150 ? (int)length : 150, word);
    } else {
        fputs("NULL\n", answers);
    }
}

void explain_needs_room(int side, long room) {
    if (side > room) {
        fprintf(stderr, "Its board has room for %ld cells in a row, and this one has %d.\n", room, side);
        exit(1);
    }
}

int main(int count, char **arguments) {
    static char line[4 * EXPLAIN_MOST * EXPLAIN_MOST];
    static int cells[EXPLAIN_MOST * EXPLAIN_MOST];
    // The protocol keeps the real streams; the learner's prints and reads go nowhere.
    FILE *boards = fdopen(COPY_OF(0), "r");
    answers = fdopen(COPY_OF(1), "w");
    if (count != 2 || !boards || !answers) return 2;
    if (!freopen(NOWHERE, "r", stdin) || !freopen(NOWHERE, "w", stdout)) return 2;
    int zero = strcmp(arguments[1], "numbers") == 0 ? 0 : '0';
    int blank = strcmp(arguments[1], "strings") == 0 ? '.' : zero;
    while (fgets(line, sizeof line, boards)) {
        int filled = 0, side = 0;
        for (char *word = strtok(line, " \r\n"); word; word = strtok(NULL, " \r\n")) {
            cells[filled++] = atoi(word) ? zero + atoi(word) : blank;
        }
        while (side * side < filled) side++;
        explain_ask(side, cells);
        fflush(answers);
    }
    return 0;
}
