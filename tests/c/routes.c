/* Distances and best moves: against a plain search, and after an edit. */
#include "model.h"

static uint32_t distance;
static uint8_t best;
static gridwave_direction move;

static void check_every_cell(const gridwave_cell *goals, uint32_t count, uint32_t budget) {
    solve(goals, count);
    flood(goals, count, budget);
    EACH_CELL(cell) {
        const struct place *here = place(cell);
        const gridwave_status status =
            here->blocked ? GRIDWAVE_START_BLOCKED : here->distance == FAR ? GRIDWAVE_NO_ROUTE : GRIDWAVE_OK;
        const gridwave_status moving = here->distance == 0 ? GRIDWAVE_AT_GOAL : status;
        CHECK(gridwave_distance(maze, goals, count, cell, &distance), status);
        CHECK(gridwave_best_moves(maze, goals, count, cell, &best), moving);
        CHECK(gridwave_next_move(maze, goals, count, cell, &move), moving);
        if (status != GRIDWAVE_OK) continue;

        uint8_t nearer = 0;
        EACH_SIDE(side) nearer |= leads_nearer(cell, side) << side;
        CHECK(distance, here->distance);
        CHECK(best, nearer);
        if (nearer) CHECK(1 << move, nearer & -nearer);
    }
    check_paint();
}

static void agrees_with_a_plain_search(void) {
    const uint32_t budgets[] = {1, 7, UINT32_MAX};
    for (unsigned round = 0; round < 6 * SIZES; round++) {
        gridwave_cell goals[3];
        const uint32_t count = 1 + draw(3);
        begin(sizes[round / 6][0], sizes[round / 6][1]);
        scatter_walls();
        EACH_CELL(cell) CHECK(gridwave_set_blocked(maze, cell, place(cell)->blocked = !draw(10)), GRIDWAVE_OK);
        for (uint32_t i = 0; i < count; i++) {
            goals[i].row = (uint16_t)draw(rows), goals[i].col = (uint16_t)draw(cols);
            CHECK(gridwave_set_blocked(maze, goals[i], place(goals[i])->blocked = 0), GRIDWAVE_OK);
        }
        check_every_cell(goals, count, budgets[round % 3]);
        assume(GRIDWAVE_CLOSED);
        check_every_cell(goals, count, budgets[round % 3]);
    }
}

/* There is a goal in each of 340 blocks, and the whole storage has less than a queue entry for each. */
static void a_queue_that_spills_loses_nothing(void) {
    static gridwave_cell goals[20 * 17];
    const uint32_t count = sizeof goals / sizeof *goals;
    begin(99, 99);
    CHECK(8 * GRIDWAVE_STORAGE_LEN(99, 99) < count * (28 + 8), 1);
    scatter_walls();
    for (uint32_t i = 0; i < count; i++) {
        goals[i].row = (uint16_t)(i / 17 * 5 + draw(4)), goals[i].col = (uint16_t)(i % 17 * 6 + draw(3));
    }
    check_every_cell(goals, count, 1);
    check_every_cell(goals, count, UINT32_MAX);
    check_walls();
}

static void both_give(const gridwave_storage *storage, const gridwave_cell *goal, gridwave_cell cell,
                      gridwave_status status) {
    CHECK(gridwave_distance(storage, goal, 1, cell, &distance), status);
    CHECK(gridwave_best_moves(storage, goal, 1, cell, &best), status);
}

/*  G   .   .   .
 * --- -x- ---        The wall marked x is opened after the flood.
 *  .   .   .   .  */
static void opening_a_way_is_stale(void) {
    const gridwave_cell goal = {0, 0}, robot = {1, 0};
    uint8_t saved[GRIDWAVE_SAVED_LEN(2, 4)];
    for (int edit = 0; edit < 5; edit++) {
        begin(2, 4);
        CHECK(gridwave_save(maze, saved, sizeof saved), GRIDWAVE_OK);
        EACH_CELL(cell) EACH_SIDE(side) {
            if (is_inside(gridwave_step(cell, side))) set_wall(cell, side, GRIDWAVE_OPEN);
        }
        for (int col = 0; col < 3; col++) set_wall(AT(0, col), GRIDWAVE_DOWN, GRIDWAVE_CLOSED);
        if (edit == 2) set_wall(AT(0, 1), GRIDWAVE_DOWN, GRIDWAVE_UNKNOWN), assume(GRIDWAVE_CLOSED);
        if (edit == 3) CHECK(gridwave_set_blocked(maze, AT(0, 2), 1), GRIDWAVE_OK);
        flood(&goal, 1, 100);

        /* These open nothing. */
        set_wall(robot, GRIDWAVE_RIGHT, GRIDWAVE_OPEN);
        CHECK(gridwave_put_wall(maze, robot, GRIDWAVE_LEFT, GRIDWAVE_OPEN), GRIDWAVE_OUTER_WALL);
        CHECK(gridwave_set_blocked(maze, robot, 0), GRIDWAVE_OK);
        assume(assumed);
        CHECK(gridwave_distance(maze, &goal, 1, robot, &distance), edit == 3 ? GRIDWAVE_NO_ROUTE : GRIDWAVE_OK);

        if (edit == 0) set_wall(AT(0, 1), GRIDWAVE_DOWN, GRIDWAVE_OPEN);
        if (edit == 1) set_wall(AT(0, 1), GRIDWAVE_DOWN, GRIDWAVE_UNKNOWN);
        if (edit == 2) assume(GRIDWAVE_OPEN);
        if (edit == 3) CHECK(gridwave_set_blocked(maze, AT(0, 2), 0), GRIDWAVE_OK);
        if (edit == 4) CHECK(gridwave_restore(maze, saved, sizeof saved), GRIDWAVE_OK);
        both_give(maze, &goal, robot, GRIDWAVE_STALE);
        both_give(maze, &goal, goal, GRIDWAVE_STALE);
        CHECK(gridwave_advance(maze, &goal, 1, 100), GRIDWAVE_STALE);
        flood(&goal, 1, 100);
        CHECK(gridwave_distance(maze, &goal, 1, robot, &distance), GRIDWAVE_OK);
        CHECK(distance, edit < 3 ? 3 : edit == 3 ? 7 : 1);
    }
}

/* Walls open and close during a flood and after it. Any distance that is given is right. */
static void no_edit_gives_a_wrong_distance(void) {
    uint32_t answered = 0;
    for (int round = 0; round < 100; round++) {
        begin(6, 7);
        scatter_walls();
        const gridwave_cell goal = any_cell();
        CHECK(gridwave_start(maze), GRIDWAVE_OK);
        for (int edit = 0; edit < 10 && gridwave_advance(maze, &goal, 1, 4) != GRIDWAVE_STALE; edit++) {
            const gridwave_cell edited = any_cell();
            const gridwave_direction side = (gridwave_direction)draw(4);
            if (is_inside(gridwave_step(edited, side))) set_wall(edited, side, (gridwave_wall)draw(3));
            solve(&goal, 1);
            EACH_CELL(cell) {
                const gridwave_status status = gridwave_distance(maze, &goal, 1, cell, &distance);
                if (status == GRIDWAVE_NO_ROUTE) CHECK(place(cell)->distance, FAR);
                if (status == GRIDWAVE_OK) CHECK(distance, place(cell)->distance);
                answered += status == GRIDWAVE_OK;
            }
        }
    }
    CHECK(answered > 5000, 1);
}

static void only_a_broken_route_is_stale(void) {
    const gridwave_cell goal = {0, 0}, other = {0, 8};
    begin(1, 9);
    flood(&goal, 1, 100);
    CHECK(gridwave_distance(maze, &other, 1, AT(0, 4), &distance), GRIDWAVE_STALE);
    set_wall(AT(0, 5), GRIDWAVE_RIGHT, GRIDWAVE_CLOSED);
    CHECK(gridwave_distance(maze, &goal, 1, AT(0, 8), &distance), GRIDWAVE_STALE);
    CHECK(gridwave_best_moves(maze, &goal, 1, AT(0, 6), &best), GRIDWAVE_STALE);
    CHECK(gridwave_distance(maze, &goal, 1, AT(0, 5), &distance), GRIDWAVE_OK);
    CHECK(distance, 5);
    CHECK(gridwave_set_blocked(maze, AT(0, 2), 1), GRIDWAVE_OK);
    CHECK(gridwave_distance(maze, &goal, 1, AT(0, 5), &distance), GRIDWAVE_STALE);
}

static void refuses_bad_questions(void) {
    static const gridwave_storage blank[GRIDWAVE_STORAGE_LEN(1, 9)] = {{0}};
    const gridwave_cell goal = {0, 0};
    begin(1, 9);
    both_give(maze, &goal, AT(0, 1), GRIDWAVE_NOT_STARTED);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(gridwave_advance(maze, &goal, 1, 4), GRIDWAVE_WORKING);
    both_give(maze, &goal, AT(0, 1), GRIDWAVE_OK);
    both_give(maze, &goal, AT(0, 8), GRIDWAVE_NOT_REACHED);
    both_give(maze, &goal, AT(1, 0), GRIDWAVE_OUTSIDE);
    both_give(blank, &goal, AT(0, 1), GRIDWAVE_NOT_INITIALISED);
    both_give(NULL, &goal, AT(0, 1), GRIDWAVE_BAD_POINTER);
    both_give(maze, NULL, AT(0, 1), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_distance(maze, &goal, 1, AT(0, 1), NULL), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_best_moves(maze, &goal, 1, AT(0, 1), NULL), GRIDWAVE_BAD_POINTER);
}

int main(void) {
    agrees_with_a_plain_search();
    a_queue_that_spills_loses_nothing();
    opening_a_way_is_stale();
    no_edit_gives_a_wrong_distance();
    only_a_broken_route_is_stale();
    refuses_bad_questions();
    return 0;
}
