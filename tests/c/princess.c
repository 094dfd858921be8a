/* displayPathtoPrincess, on the largest board and on bad ones. */
#include <string.h>

#include "check.h"
#include "gridwave.h"

static char grid[101][101];
static char written[600];
static size_t length;

void gridwave_putchar(char c) {
    CHECK(length + 1 < sizeof written, 1);
    written[length++] = c;
    written[length] = 0;
}

static const char *answer(int n, char board[101][101]) {
    written[length = 0] = 0;
    displayPathtoPrincess(n, board);
    return written;
}

int main(void) {
    static char expected[600];
    for (int move = 0; move < 98; move++) strcat(expected, move < 49 ? "UP\n" : "RIGHT\n");

    /* No row ends in a NUL. */
    memset(grid, '-', sizeof grid);
    grid[49][49] = 'm';
    grid[0][98] = 'p';
    CHECK(strcmp(answer(99, grid), expected), 0);

    CHECK(strcmp(answer(100, grid), "error: n must be from 1 to 99\n"), 0);
    CHECK(strcmp(answer(-1, grid), "error: n must be from 1 to 99\n"), 0);
    CHECK(strcmp(answer(3, NULL), "error: the grid is null\n"), 0);
    grid[1][2] = 'x';
    CHECK(strcmp(answer(3, grid), "error: line 2, column 3: found 'x', expected '-', 'm' or 'p'\n"), 0);
    return 0;
}
