/* Everything that the header lets a caller leave uninitialised comes from malloc, where valgrind sees
 * any use of it. Each scratch is exactly long enough, where the sanitizer sees any overrun. */
#include "check.h"
#include "gridwave.h"

#define ROWS 7
#define COLS 9

static const gridwave_cell goals[] = {{0, 0}, {0, 1}}, start = {ROWS - 1, COLS - 1};
static const uint16_t times[] = {10, 11};

/* A plan whose length is not initialised either. */
static gridwave_plan *new_plan(uint32_t words) {
    gridwave_plan *plan = malloc(sizeof *plan);
    plan->scratch = malloc(plan->scratch_bytes = 2 * words);
    plan->moves = malloc(plan->most_moves = 99);
    return plan;
}

static void check_and_free(gridwave_plan *plan) {
    gridwave_cell cell = start;
    for (uint32_t i = 0; i < plan->length; i++) cell = gridwave_step(cell, plan->moves[i]);
    CHECK(cell.row == 0 && cell.col == 1 && plan->length == 13, 1);
    free(plan->scratch), free(plan->moves), free(plan);
}

static void straightest(gridwave_storage *maze, uint32_t budget, gridwave_plan *plan) {
    gridwave_status status;
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    do {
        status = gridwave_straightest(maze, goals, 2, start, GRIDWAVE_UP, budget, plan);
    } while (status == GRIDWAVE_WORKING);
    CHECK(status, GRIDWAVE_OK);
}

static void fastest(gridwave_storage *maze, uint32_t budget, gridwave_plan *plan) {
    gridwave_status status;
    uint32_t time;
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    do {
        status = gridwave_fastest(maze, goals, 2, start, times, 2, budget, plan, &time);
    } while (status == GRIDWAVE_WORKING);
    CHECK(status, GRIDWAVE_OK);
    CHECK(time, 9 + 6 + 9 + 7);
}

int main(void) {
    const uint32_t bytes = 8 * GRIDWAVE_STORAGE_LEN(ROWS, COLS), longer = GRIDWAVE_SAVED_LEN(ROWS, COLS) + 50;
    gridwave_storage *maze = malloc(bytes);
    uint8_t *eeprom = malloc(longer);
    CHECK(gridwave_init(maze, bytes, ROWS, COLS), GRIDWAVE_OK);
    CHECK(gridwave_save(maze, eeprom, longer), GRIDWAVE_OK);
    CHECK(gridwave_restore(maze, eeprom, longer), GRIDWAVE_OK);

    for (uint32_t budget = 1; budget < 1000; budget *= 9) {
        gridwave_plan *plans[4] = {new_plan(ROWS * COLS), new_plan(ROWS * COLS)};
        for (int i = 2; i < 4; i++) plans[i] = new_plan(GRIDWAVE_FASTEST_LEN(ROWS, COLS));
        /* The last two find their scratch as the other function left it. */
        straightest(maze, budget, plans[0]);
        straightest(maze, budget, plans[1]);
        fastest(maze, budget, plans[2]);
        fastest(maze, budget, plans[3]);
        straightest(maze, budget, plans[3]);
        fastest(maze, budget, plans[3]);
        for (int i = 0; i < 4; i++) check_and_free(plans[i]);
    }
    free(eeprom), free(maze);
    return 0;
}
