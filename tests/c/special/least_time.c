/* Runs the example's mouse in the contest maze on standard input, and prints the time of its speed run,
 * or "no route". Its arguments are the table of times. .ci/contest uses it. */
#define SIDE 32
#include "../robot.h"

int main(int arguments, char **argument) {
    static char lines[2 * SIDE + 1][4 * SIDE + 9];
    static uint16_t times[SIDE];
    static gridwave_cell goals[SIDE * SIDE];
    struct contest today = {0, goals, 0, times, 0};
    uint32_t line_count = 0;
    CHECK(arguments - 1 <= SIDE, 1);
    while (--arguments) times[today.time_count++] = (uint16_t)atoi(*++argument);
    while (line_count <= 2 * SIDE && scanf(" %135[^\n]", lines[line_count]) == 1) line_count++;

    today.side = (uint16_t)(line_count / 2);
    for (gridwave_cell cell = {0, 0}; cell.row < today.side; cell.row++) {
        for (cell.col = 0; cell.col < today.side; cell.col++) {
            const unsigned y = 2u * cell.row + 1, x = 4u * cell.col + 2;
            robot.walls[cell.row][cell.col] =
                (lines[y + 1][x] != ' ') << GRIDWAVE_DOWN | (lines[y - 1][x] != ' ') << GRIDWAVE_UP |
                (lines[y][x + 2] != ' ') << GRIDWAVE_RIGHT | (lines[y][x - 2] != ' ') << GRIDWAVE_LEFT;
            if (lines[y][x] == 'G') goals[today.goal_count++] = cell;
        }
    }
    const uint32_t time = compete(&today);
    CHECK(robot.crashes, 0);
    if (time == 0) puts("no route");
    else printf("%u\n", (unsigned)time);
    return time == 0;
}
