// Save this as checker.c, write is_valid, and test it: {command} checker.c
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 36

// True when {rule}.
// board[row][col] is a number, and 0 is a blank. N is n.
static bool is_valid(int n, int board[MAX][MAX]) {
    // Your checker goes here.
    return n > 0 && board != NULL;
}

int main(void) {
    static char line[4 * MAX * MAX];
    static int cells[MAX * MAX], board[MAX][MAX];
    while (fgets(line, sizeof line, stdin)) {
        int count = 0, n = 0;
        for (char *word = strtok(line, " \r\n"); word; word = strtok(NULL, " \r\n")) {
            cells[count++] = atoi(word);
        }
        while (n * n < count) n++;
        for (int at = 0; at < count; at++) board[at / n][at % n] = cells[at];
        puts(is_valid(n, board) ? "true" : "false");
        fflush(stdout);
    }
    return 0;
}
