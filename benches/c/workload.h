/* A micromouse maze of ../workloads and its answer, read through semihosting. */
#include <string.h>

#include "gridwave.h"
#include "meter.h"

#define MOST_SIDE 32

static struct {
    uint16_t side;
    uint8_t closed[MOST_SIDE][MOST_SIDE]; /* the bits 1 << direction */
    gridwave_cell start, goals[4];
    uint32_t goal_count, moves;
} workload;

static uint32_t known_moves(const char *name) {
    char line[128];
    uint32_t moves = 0;
    const size_t length = strlen(name);
    FILE *answers = fopen("../workloads/answers.tsv", "r");
    REQUIRE(answers);
    while (fgets(line, sizeof line, answers)) {
        if (!strncmp(line, name, length) && line[length] == '\t') moves = strtoul(line + length, NULL, 10);
    }
    fclose(answers);
    REQUIRE(moves > 0);
    return moves;
}

static void read_workload(const char *name) {
    static char lines[2 * MOST_SIDE + 1][4 * MOST_SIDE + 3];
    char path[64];
    unsigned count = 0;
    snprintf(path, sizeof path, "../workloads/%s.mouse", name);
    FILE *file = fopen(path, "r");
    REQUIRE(file);
    while (count < 2 * MOST_SIDE + 1 && fgets(lines[count], sizeof *lines, file)) count++;
    fclose(file);

    workload.side = (uint16_t)(count / 2);
    workload.goal_count = 0;
    workload.moves = known_moves(name);
    for (gridwave_cell cell = {0, 0}; cell.row < workload.side; cell.row++) {
        for (cell.col = 0; cell.col < workload.side; cell.col++) {
            const unsigned y = 2u * cell.row + 1, x = 4u * cell.col + 2;
            workload.closed[cell.row][cell.col] =
                (lines[y + 1][x] != ' ') << GRIDWAVE_DOWN | (lines[y - 1][x] != ' ') << GRIDWAVE_UP |
                (lines[y][x + 2] != ' ') << GRIDWAVE_RIGHT | (lines[y][x - 2] != ' ') << GRIDWAVE_LEFT;
            if (lines[y][x] == 'S') workload.start = cell;
            if (lines[y][x] != 'G') continue;
            REQUIRE(workload.goal_count < 4);
            workload.goals[workload.goal_count++] = cell;
        }
    }
}

static int is_closed(gridwave_cell cell, gridwave_direction side) {
    return workload.closed[cell.row][cell.col] >> side & 1;
}

static int is_goal(gridwave_cell cell) {
    for (uint32_t i = 0; i < workload.goal_count; i++) {
        if (workload.goals[i].row == cell.row && workload.goals[i].col == cell.col) return 1;
    }
    return 0;
}
