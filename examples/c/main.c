/* Drives a robot through a small maze, and then saves the princess.
 * docs/firmware.md has the commands that build it. */
#include <stdio.h>

#include "gridwave.h"

#define ROWS 3
#define COLS 4
#define BUDGET 8 /* units of work in one control tick */

static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(ROWS, COLS)];

void gridwave_putchar(char c) { putchar(c); }

/*  S | .   .   G
 *  .   .   #   .
 *             ---
 *  .   .   .   .  */
static gridwave_status build(void) {
    gridwave_status status = gridwave_init(maze, sizeof maze, ROWS, COLS);
    if (status == GRIDWAVE_OK) status = gridwave_set_blocked(maze, (gridwave_cell){1, 2}, 1);
    if (status == GRIDWAVE_OK) status = gridwave_set_wall(maze, (gridwave_cell){0, 0}, GRIDWAVE_RIGHT, 1);
    if (status == GRIDWAVE_OK) status = gridwave_set_wall(maze, (gridwave_cell){2, 3}, GRIDWAVE_UP, 1);
    return status;
}

static gridwave_status drive(gridwave_cell robot, gridwave_cell goal) {
    static const char *const names[] = {"DOWN", "UP", "RIGHT", "LEFT"};
    gridwave_direction move;
    gridwave_status status = gridwave_start(maze);
    if (status != GRIDWAVE_OK) return status;

    while ((status = gridwave_advance(maze, &goal, 1, BUDGET)) == GRIDWAVE_WORKING) {
        /* The rest of the tick goes here. */
    }
    if (status != GRIDWAVE_OK) return status;

    while ((status = gridwave_next_move(maze, &goal, 1, robot, &move)) == GRIDWAVE_OK) {
        if (move == GRIDWAVE_DOWN) robot.row++;
        if (move == GRIDWAVE_UP) robot.row--;
        if (move == GRIDWAVE_RIGHT) robot.col++;
        if (move == GRIDWAVE_LEFT) robot.col--;
        printf("%s to (%u,%u)\n", names[move], (unsigned)robot.row, (unsigned)robot.col);
    }
    return status;
}

int main(void) {
    static char grid[101][101] = {"---", "-m-", "p--"};

    gridwave_status status = build();
    if (status == GRIDWAVE_OK) status = drive((gridwave_cell){0, 0}, (gridwave_cell){0, 3});
    if (status != GRIDWAVE_AT_GOAL) {
        printf("failed with status %d\n", (int)status);
        return 1;
    }
    displayPathtoPrincess(3, grid);
    return 0;
}
