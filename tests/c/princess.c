/* displayPathtoPrincess, on the largest board, on bad ones, and on rows of every width. */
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

/* As in some of the judge's templates, the rows have no room for a NUL. */
static const char *answer_for_exact_rows(int n) {
    char exact[n][n];
    memset(exact, '-', sizeof exact);
    exact[n / 2][n / 2] = 'm';
    exact[n - 1][0] = 'p';
    written[length = 0] = 0;
    displayPathtoPrincess(n, exact);
    return written;
}

static void takes_rows_of_any_width(void) {
    for (int n = 3; n <= 99; n += 2) {
        char expected[600] = "";
        for (int move = 0; move < n - 1; move++) strcat(expected, move < n / 2 ? "DOWN\n" : "LEFT\n");
        CHECK(strcmp(answer_for_exact_rows(n), expected), 0);
    }
    char strings[][4] = {"--p", "-m-", "---"};
    length = 0;
    displayPathtoPrincess(3, strings);
    displayPathtoPrincess(5, strings);
    CHECK(strcmp(written, "UP\nRIGHT\nerror: n is more than the width of the grid\n"), 0);
}

int main(void) {
    takes_rows_of_any_width();

    static char expected[600];
    for (int move = 0; move < 98; move++) strcat(expected, move < 49 ? "UP\n" : "RIGHT\n");

    /* No row ends in a NUL. */
    memset(grid, '-', sizeof grid);
    grid[49][49] = 'm';
    grid[0][98] = 'p';
    CHECK(strcmp(answer(99, grid), expected), 0);

    CHECK(strcmp(answer(100, grid), "error: n must be from 1 to 99\n"), 0);
    CHECK(strcmp(answer(-1, grid), "error: n must be from 1 to 99\n"), 0);
    length = 0;
    gridwave_princess(3, NULL, 101);
    CHECK(strcmp(written, "error: the grid is null\n"), 0);
    grid[1][2] = 'x';
    CHECK(strcmp(answer(3, grid), "error: line 2, column 3: found 'x', expected '-', 'm' or 'p'\n"), 0);
    return 0;
}
