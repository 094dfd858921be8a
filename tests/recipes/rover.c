/* A body for the manual's rover. A wall lies across its way, and it sees each part from two cells off. */
#include <stdlib.h>

static gridwave_cell body = {16, 0};
static int is_seen[32], steps;

static int gap(gridwave_cell cell, int row) {
    const int down = abs(cell.row - row), across = abs(cell.col - 16);
    return down > across ? down : across;
}

int sense(gridwave_cell at, gridwave_cell *obstacle) {
    for (uint16_t row = 12; row <= 20; row++) {
        *obstacle = (gridwave_cell){row, 16};
        if (gap(at, row) <= 2 && !is_seen[row]++) return 1;
    }
    return 0;
}

/* Each step goes next door, and keeps a cell clear of the wall. */
void drive(gridwave_cell to) {
    if (abs(to.row - body.row) > 1 || abs(to.col - body.col) > 1 || ++steps > 60) exit(1);
    for (int row = 12; row <= 20; row++) {
        if (gap(to, row) < 2) exit(1);
    }
    body = to;
}

int main(void) { return rove(body, (gridwave_cell){16, 31}) != GRIDWAVE_AT_GOAL || body.row != 16 || body.col != 31; }
