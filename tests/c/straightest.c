/* The shortest route with the fewest turns. */
#include "model.h"

static uint16_t scratch[MOST_SIDE * MOST_SIDE];
static gridwave_direction moves[MOST_SIDE * MOST_SIDE];
static uint32_t calls;

static gridwave_status finish(const gridwave_cell *goals, uint32_t count, gridwave_cell cell,
                              gridwave_direction heading, uint32_t budget, gridwave_plan *plan) {
    gridwave_status status;
    calls = 1;
    while ((status = gridwave_straightest(maze, goals, count, cell, heading, budget, plan)) == GRIDWAVE_WORKING) {
        calls++;
    }
    return status;
}

static void check_route(const gridwave_cell *goals, uint32_t count, gridwave_cell cell,
                        gridwave_direction heading, uint32_t budget) {
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    const struct place *start = place(cell);
    uint32_t turns = 0, fewest = start->turns[heading];
    CHECK(finish(goals, count, cell, heading, budget, &plan), start->distance == FAR ? GRIDWAVE_NO_ROUTE : GRIDWAVE_OK);
    if (start->distance == FAR) return;
    CHECK(plan.length, start->distance);
    for (uint32_t i = 0; i < plan.length; i++) {
        CHECK(leads_nearer(cell, moves[i]), 1);
        turns += moves[i] != heading;
        cell = gridwave_step(cell, heading = moves[i]);
    }
    CHECK(turns, fewest);
}

static void agrees_with_a_plain_search_at_every_budget(void) {
    const uint32_t budgets[] = {1, 2, 32, UINT32_MAX};
    for (unsigned round = 0; round < 4 * SIZES; round++) {
        gridwave_cell goals[2];
        begin(sizes[round / 4][0], sizes[round / 4][1]);
        scatter_walls();
        assume(round % 2);
        for (int i = 0; i < 2; i++) goals[i] = any_cell();
        solve(goals, 2);
        const gridwave_cell start = any_cell();
        EACH_SIDE(heading) for (int i = 0; i < 4; i++) {
            memset(scratch, (int)draw(256), sizeof scratch);
            CHECK(gridwave_start(maze), GRIDWAVE_OK);
            check_route(goals, 2, start, heading, budgets[i]);
        }

        /* One search serves other starts, and a plain flood is begun again. */
        EACH_CELL(cell) check_route(goals, 2, cell, (gridwave_direction)draw(4), 32);
        memset(scratch, 0, sizeof scratch);
        flood(goals, 2, 100);
        check_route(goals, 2, start, GRIDWAVE_UP, 32);
        check_paint();
    }
}

/* The goals are in 100 blocks, and the queue has 48 entries. */
static void survives_a_queue_that_spills(void) {
    gridwave_cell goals[100];
    begin(99, 99);
    scatter_walls();
    for (int i = 0; i < 100; i++) goals[i] = AT(i / 10 * 10, i % 10 * 9);
    solve(goals, 100);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    EACH_CELL(cell) check_route(goals, 100, cell, (gridwave_direction)draw(4), 32);
    check_paint();
}

static void a_budget_bounds_each_call(void) {
    const gridwave_cell goal = {0, 0};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    begin(16, 16);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(gridwave_straightest(maze, &goal, 1, AT(15, 15), GRIDWAVE_UP, 0, &plan), GRIDWAVE_BAD_ARGUMENT);
    CHECK(finish(&goal, 1, AT(15, 15), GRIDWAVE_UP, 32, &plan), GRIDWAVE_OK);
    /* A call finishes the step that it is in, which here labels at most 7 of the 255 cells. */
    CHECK(calls >= 255 / (32 + 7), 1);
    CHECK(calls <= 16, 1);
}

static void short_buffers_are_refused_and_not_overrun(void) {
    const gridwave_cell goal = {0, 0};
    gridwave_plan plan = {scratch, 2 * 12 - 1, moves, 4, 0};
    begin(3, 4);
    memset(moves, 9, sizeof moves);
    scratch[12] = 999;
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(&goal, 1, AT(2, 3), GRIDWAVE_LEFT, 8, &plan), GRIDWAVE_TOO_SMALL);
    CHECK(plan.length, 0);

    plan.scratch_bytes++;
    CHECK(finish(&goal, 1, AT(2, 3), GRIDWAVE_LEFT, 8, &plan), GRIDWAVE_TOO_SMALL);
    CHECK(plan.length, 5);
    CHECK(memcmp(moves, (uint8_t[]){GRIDWAVE_LEFT, GRIDWAVE_LEFT, GRIDWAVE_LEFT, GRIDWAVE_UP, 9}, 5), 0);
    plan.most_moves++;
    CHECK(finish(&goal, 1, AT(2, 3), GRIDWAVE_LEFT, 8, &plan), GRIDWAVE_OK);
    CHECK(moves[4], GRIDWAVE_UP);
    CHECK(scratch[12], 999);

    /* A length left from the last route would say that the moves are what is too small. */
    plan.scratch_bytes = 2;
    CHECK(finish(&goal, 1, AT(2, 3), GRIDWAVE_LEFT, 8, &plan), GRIDWAVE_TOO_SMALL);
    CHECK(plan.length, 0);
}

/* A corridor that winds through two rows, and turns at every cell. */
static void counts_up_to_4094_turns(void) {
    static gridwave_storage winding[GRIDWAVE_STORAGE_LEN(2, 2049)];
    const gridwave_cell goal = {0, 0};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    CHECK(gridwave_init(winding, sizeof winding, 2, 2049), GRIDWAVE_OK);
    for (int col = 0; col < 2048; col++) {
        CHECK(gridwave_put_wall(winding, AT(col % 2, col), GRIDWAVE_RIGHT, GRIDWAVE_CLOSED), GRIDWAVE_OK);
    }
    CHECK(gridwave_start(winding), GRIDWAVE_OK);
    CHECK(gridwave_straightest(winding, &goal, 1, AT(0, 2047), GRIDWAVE_DOWN, UINT32_MAX, &plan), GRIDWAVE_OK);
    CHECK(plan.length, 4095);
    CHECK(gridwave_straightest(winding, &goal, 1, AT(0, 2048), GRIDWAVE_LEFT, UINT32_MAX, &plan),
          GRIDWAVE_TOO_MANY_TURNS);
}

static void refuses_bad_questions(void) {
    const gridwave_cell goal = {0, 0}, start = {2, 3};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    gridwave_plan no_scratch = {NULL, 24, moves, 9, 0}, no_moves = {scratch, 24, NULL, 9, 0};
    gridwave_plan misaligned = {(uint16_t *)((uintptr_t)scratch + 1), 24, moves, 9, 0};
    begin(3, 4);
    CHECK(finish(&goal, 1, start, GRIDWAVE_UP, 8, &plan), GRIDWAVE_NOT_STARTED);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(gridwave_straightest(NULL, &goal, 1, start, GRIDWAVE_UP, 8, &plan), GRIDWAVE_BAD_POINTER);
    CHECK(finish(NULL, 1, start, GRIDWAVE_UP, 8, &plan), GRIDWAVE_BAD_POINTER);
    CHECK(finish(&goal, 1, start, GRIDWAVE_UP, 8, NULL), GRIDWAVE_BAD_POINTER);
    CHECK(finish(&goal, 1, start, GRIDWAVE_UP, 8, &no_scratch), GRIDWAVE_BAD_POINTER);
    CHECK(finish(&goal, 1, start, GRIDWAVE_UP, 8, &no_moves), GRIDWAVE_BAD_POINTER);
    CHECK(finish(&goal, 1, start, GRIDWAVE_UP, 8, &misaligned), GRIDWAVE_BAD_POINTER);
    CHECK(finish(&goal, 1, start, 4, 8, &plan), GRIDWAVE_BAD_ARGUMENT);
    CHECK(finish(&goal, 1, AT(3, 0), GRIDWAVE_UP, 8, &plan), GRIDWAVE_OUTSIDE);

    CHECK(finish(&goal, 1, start, GRIDWAVE_UP, 8, &plan), GRIDWAVE_OK);
    CHECK(gridwave_set_blocked(maze, AT(0, 1), 1), GRIDWAVE_OK);
    CHECK(finish(&goal, 1, start, GRIDWAVE_UP, 8, &plan), GRIDWAVE_STALE);
    CHECK(finish(&goal, 1, AT(0, 1), GRIDWAVE_UP, 8, &plan), GRIDWAVE_START_BLOCKED);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(NULL, 0, start, GRIDWAVE_UP, 8, &plan), GRIDWAVE_NO_GOAL);
}

int main(void) {
    agrees_with_a_plain_search_at_every_budget();
    survives_a_queue_that_spills();
    a_budget_bounds_each_call();
    short_buffers_are_refused_and_not_overrun();
    counts_up_to_4094_turns();
    refuses_bad_questions();
    return 0;
}
