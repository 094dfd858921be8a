/* Prints the least time through the contest maze on standard input, for .ci/contest. Its arguments are
 * the table of times. */
#include "../check.h"
#include "gridwave.h"

#define MOST 32

int main(int arguments, char **argument) {
    static char lines[2 * MOST + 1][4 * MOST + 9];
    static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(MOST, MOST)];
    static uint16_t scratch[GRIDWAVE_FASTEST_LEN(MOST, MOST)], times[MOST];
    static gridwave_direction moves[MOST * MOST];
    static gridwave_cell goals[MOST * MOST];
    uint32_t line_count = 0, goal_count = 0, time_count = 0, time;
    while (time_count < MOST && --arguments) times[time_count++] = (uint16_t)atoi(*++argument);
    while (line_count <= 2 * MOST && scanf(" %135[^\n]", lines[line_count]) == 1) line_count++;

    gridwave_cell start = {(uint16_t)(line_count / 2 - 1), 0}, cell;
    uint16_t cols = 0;
    while (lines[0][4 * cols + 1] == '-') cols++;
    CHECK(gridwave_init(maze, sizeof maze, (uint16_t)(line_count / 2), cols), GRIDWAVE_OK);
    for (cell.row = 0; cell.row < line_count / 2; cell.row++) {
        for (cell.col = 0; cell.col < cols; cell.col++) {
            const unsigned y = 2u * cell.row + 1, x = 4u * cell.col + 2;
            CHECK(gridwave_put_wall(maze, cell, GRIDWAVE_DOWN, lines[y + 1][x] != ' '), GRIDWAVE_OK);
            CHECK(gridwave_put_wall(maze, cell, GRIDWAVE_RIGHT, lines[y][x + 2] != ' '), GRIDWAVE_OK);
            if (lines[y][x] == 'S') start = cell;
            if (lines[y][x] == 'G') goals[goal_count++] = cell;
        }
    }
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(gridwave_fastest(maze, goals, goal_count, start, times, time_count, UINT32_MAX, &plan, &time), GRIDWAVE_OK);
    printf("%u\n", (unsigned)time);
    return 0;
}
