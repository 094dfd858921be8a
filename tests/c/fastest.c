/* The route whose runs take the least time. */
#include "model.h"

/* The scratch is passed from each of its first four words in turn, as it may have any alignment. */
static uint16_t scratch[3 + GRIDWAVE_FASTEST_LEN(26, 31)];
static gridwave_direction moves[26 * 31];
static uint32_t calls, time_taken;

static const struct table {
    uint32_t count;
    uint16_t times[11];
} tables[] = {{11, {202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155}}, {2, {50, 51}}, {1, {7}}, {1, {0}},
              {4, {202, 412, 571, 704}}, {3, {1, 100, 1000}}};
#define TABLES 6

static gridwave_status finish(const gridwave_cell *goals, uint32_t count, gridwave_cell cell,
                              const struct table *table, uint32_t budget, gridwave_plan *plan) {
    gridwave_status status;
    calls = 0;
    do {
        status = gridwave_fastest(maze, goals, count, cell, table->times, table->count, budget, plan, &time_taken);
        calls++;
    } while (status == GRIDWAVE_WORKING);
    return status;
}

static uint32_t time_of(const struct table *table, uint32_t cells) {
    if (cells <= table->count) return cells == 0 ? 0 : table->times[cells - 1];
    return time_of(table, cells - 1) + time_of(table, table->count) - time_of(table, table->count - 1);
}

/* Gives every place its least time as its distance, by trying every run until none helps. `after[side / 2]`
 * is the least time from a cell, for a robot that has come to it toward `side` and must now turn. */
static void solve_times(const gridwave_cell *goals, uint32_t count, const struct table *table) {
    static uint32_t after[26][31][2];
    memset(after, 0xff, sizeof after);
    for (uint32_t i = 0; i < count; i++) memset(after[goals[i].row][goals[i].col], 0, sizeof **after);
    for (int has_changed = 1; has_changed;) {
        has_changed = 0;
        EACH_CELL(cell) EACH_SIDE(side) {
            uint32_t *const least = &after[cell.row][cell.col][1 - side / 2];
            gridwave_cell end = cell;
            for (uint32_t cells = 1; !place(cell)->blocked && may_step(end, side); cells++) {
                end = gridwave_step(end, side);
                const uint32_t rest = after[end.row][end.col][side / 2];
                if (rest == FAR || rest + time_of(table, cells) >= *least) continue;
                *least = rest + time_of(table, cells);
                has_changed = 1;
            }
        }
    }
    EACH_CELL(cell) {
        const uint32_t *const least = after[cell.row][cell.col];
        place(cell)->distance = least[0] < least[1] ? least[0] : least[1];
    }
}

/* Drives the plan's moves as whole straights, and gives their time. */
static uint32_t drive(gridwave_cell *cell, const gridwave_plan *plan, const struct table *table) {
    uint32_t total = 0, straight = 0;
    for (uint32_t i = 0; i < plan->length; i++) {
        CHECK(may_step(*cell, moves[i]) && (i == 0 || moves[i] != (moves[i - 1] ^ 1)), 1);
        *cell = gridwave_step(*cell, moves[i]), straight++;
        if (i + 1 == plan->length || moves[i + 1] != moves[i]) total += time_of(table, straight), straight = 0;
    }
    return total;
}

static void agrees_with_a_plain_search_at_every_budget(void) {
    const uint32_t budgets[] = {1, 32, UINT32_MAX};
    for (unsigned round = 0; round < TABLES * SIZES; round++) {
        const struct table *table = &tables[round % TABLES];
        begin(sizes[round / TABLES][0], sizes[round / TABLES][1]);
        scatter_walls();
        assume((gridwave_wall)draw(2));
        const gridwave_cell goals[2] = {any_cell(), any_cell()};
        EACH_CELL(cell) {
            const int is_goal = !memcmp(&cell, &goals[0], 4) || !memcmp(&cell, &goals[1], 4);
            CHECK(gridwave_set_blocked(maze, cell, place(cell)->blocked = !is_goal && !draw(12)), GRIDWAVE_OK);
        }
        solve_times(goals, 2, table);
        gridwave_plan plan = {scratch + draw(4), 2 * GRIDWAVE_FASTEST_LEN(rows, cols), moves, sizeof moves, 0};
        memset(scratch, PAINT, sizeof scratch);
        CHECK(gridwave_start(maze), GRIDWAVE_OK);
        /* One search serves every start. */
        EACH_CELL(cell) {
            const uint32_t least = place(cell)->distance;
            const gridwave_status expected = place(cell)->blocked ? GRIDWAVE_START_BLOCKED
                                             : least == FAR       ? GRIDWAVE_NO_ROUTE
                                                                  : GRIDWAVE_OK;
            CHECK(finish(goals, 2, cell, table, budgets[(round + round / TABLES) % 3], &plan), expected);
            if (expected != GRIDWAVE_OK) continue;
            gridwave_cell end = cell;
            CHECK(time_taken, least);
            CHECK(drive(&end, &plan, table), least);
            CHECK(!memcmp(&end, &goals[0], 4) || !memcmp(&end, &goals[1], 4), 1);
        }
        check_paint();
    }
}

static void a_budget_bounds_each_call(void) {
    const gridwave_cell goal = {0, 0};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    begin(16, 16);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(&goal, 1, goal, tables, 0, &plan), GRIDWAVE_BAD_ARGUMENT);
    CHECK(finish(&goal, 1, AT(15, 15), tables, 32, &plan), GRIDWAVE_OK);
    CHECK(time_taken, 2 * (1155 + 4 * 61));
    /* Each cell but the last tries 15 runs along its row and 15 along its column. */
    CHECK(calls >= 255 * 30 / (32 + 16), 1);
}

static void refuses_a_table_that_falls(void) {
    const struct table bad[] = {{0, {0}}, {3, {5, 9, 8}}};
    const gridwave_cell goal = {0, 0};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    begin(3, 4);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    for (int i = 0; i < 2; i++) CHECK(finish(&goal, 1, AT(2, 3), &bad[i], 1, &plan), GRIDWAVE_BAD_ARGUMENT);
    CHECK(finish(&goal, 1, AT(2, 3), tables, 1, &plan), GRIDWAVE_OK);
}

static void a_time_that_does_not_fit_is_an_error(void) {
    const struct table slow = {1, {UINT16_MAX}};
    const gridwave_cell goal = {0, 0};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    begin(16, 32);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(&goal, 1, AT(2, 31), &slow, 32, &plan), GRIDWAVE_TOO_COSTLY);
    CHECK(finish(&goal, 1, AT(1, 31), &slow, 32, &plan), GRIDWAVE_OK);
    CHECK(time_taken, 32 * (uint32_t)UINT16_MAX);
}

static void refuses_bad_questions(void) {
    const gridwave_cell goal = {0, 0}, start = {0, 3}, outside = {1, 0};
    gridwave_plan plan = {scratch, 2 * GRIDWAVE_FASTEST_LEN(1, 4) - 1, moves, 2, 9};
    begin(1, 4);
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_NOT_STARTED);
    CHECK(plan.length, 0);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(&goal, 1, start, tables, 8, NULL), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_fastest(maze, &goal, 1, start, NULL, 1, 8, &plan, &time_taken), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_fastest(maze, &goal, 1, start, tables->times, 1, 8, &plan, NULL), GRIDWAVE_BAD_POINTER);
    CHECK(finish(&goal, 1, outside, tables, 8, &plan), GRIDWAVE_OUTSIDE);
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_TOO_SMALL);
    CHECK(plan.length, 0);

    plan.scratch_bytes++, moves[2] = 9;
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_TOO_SMALL);
    CHECK(plan.length == 3 && moves[1] == GRIDWAVE_LEFT && moves[2] == 9, 1);
    plan.most_moves++;
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_OK);
    CHECK(finish(&start, 1, start, tables, 8, &plan), GRIDWAVE_STALE);
    set_wall(goal, GRIDWAVE_RIGHT, GRIDWAVE_CLOSED);
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_STALE);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_NO_ROUTE);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(&outside, 1, start, tables, 8, &plan), GRIDWAVE_OUTSIDE);
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_NOT_STARTED);
}

static void a_search_keeps_its_table_and_its_goals(void) {
    const gridwave_cell goals[2] = {{0, 0}, {0, 2}};
    const struct table other = {2, {50, 52}};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    begin(1, 4);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(goals, 1, AT(0, 3), &tables[1], 8, &plan) == GRIDWAVE_OK && time_taken == 52, 1);
    CHECK(finish(goals, 1, AT(0, 3), &other, 8, &plan), GRIDWAVE_STALE);
    CHECK(finish(goals, 2, AT(0, 3), &tables[1], 8, &plan), GRIDWAVE_STALE);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(finish(goals, 1, AT(0, 3), &other, 8, &plan) == GRIDWAVE_OK && time_taken == 54, 1);
}

static void a_search_has_one_planner_and_one_scratch(void) {
    static uint16_t far_apart[2][32768];
    const gridwave_cell goal = {0, 0}, start = {15, 15};
    gridwave_plan plan = GRIDWAVE_PLAN(far_apart[0], moves), other = GRIDWAVE_PLAN(far_apart[1], moves);
    memset(far_apart, PAINT, sizeof far_apart);
    begin(16, 16);
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(gridwave_fastest(maze, &goal, 1, start, tables->times, 11, 99, &plan, &time_taken), GRIDWAVE_WORKING);
    CHECK(finish(&goal, 1, start, tables, 8, &other), GRIDWAVE_IN_USE);
    CHECK(gridwave_straightest(maze, &goal, 1, start, GRIDWAVE_UP, 8, &plan), GRIDWAVE_IN_USE);
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_OK);

    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    CHECK(gridwave_straightest(maze, &goal, 1, start, GRIDWAVE_UP, 32, &plan), GRIDWAVE_WORKING);
    CHECK(finish(&goal, 1, start, tables, 8, &plan), GRIDWAVE_IN_USE);
    CHECK(gridwave_advance(maze, &goal, 1, 4), GRIDWAVE_WORKING);
    CHECK(gridwave_straightest(maze, &goal, 1, start, GRIDWAVE_UP, 32, &plan), GRIDWAVE_IN_USE);
}

/* A call of either planner. */
static gridwave_status tick(int is_timed, gridwave_storage *storage, gridwave_cell goal, uint32_t budget) {
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    return is_timed ? gridwave_fastest(storage, &goal, 1, AT(15, 15), tables->times, 11, budget, &plan, &time_taken)
                    : gridwave_straightest(storage, &goal, 1, AT(15, 15), GRIDWAVE_UP, budget, &plan);
}

/* The smaller budget stops while the scratch is still being zeroed. */
static void other_goals_and_a_scratch_that_others_have_used_are_stale(void) {
    static gridwave_storage other[GRIDWAVE_STORAGE_LEN(16, 16)];
    static uint16_t earlier[sizeof scratch / 2];
    const gridwave_cell goal = {0, 0};
    begin(16, 16);
    for (int round = 0; round < 2 * 2 * 4; round++) {
        const int is_timed = round % 2;
        const uint32_t budget = round / 2 % 2 ? 1 : 99, words = is_timed ? GRIDWAVE_FASTEST_LEN(16, 16) : 256;
        CHECK(gridwave_start(maze) || gridwave_init(other, sizeof other, 16, 16) || gridwave_start(other), 0);
        CHECK(tick(is_timed, maze, goal, budget), GRIDWAVE_WORKING);
        CHECK(tick(is_timed, maze, AT(0, 1), budget), GRIDWAVE_STALE);
        memcpy(earlier, scratch, sizeof scratch);
        CHECK(tick(is_timed, maze, goal, budget), GRIDWAVE_WORKING);
        switch (round / 4) {
        case 0: scratch[0]++; break;
        case 1: scratch[words - 1]++; break;
        case 2: memcpy(scratch, earlier, sizeof scratch); break;
        default: CHECK(tick(is_timed, other, goal, budget) + tick(is_timed, other, goal, budget), 2 * GRIDWAVE_WORKING);
        }
        for (int again = 0; again < 2; again++) CHECK(tick(is_timed, maze, goal, budget), GRIDWAVE_STALE);
    }
}

static void no_contents_of_a_scratch_crash_it_or_give_a_false_route(void) {
    const gridwave_cell goal = {0, 0}, start = {6, 8};
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    begin(7, 9);
    for (unsigned round = 0; round < 600; round++) {
        const struct table *table = &tables[round % TABLES];
        CHECK(gridwave_start(maze), GRIDWAVE_OK);
        gridwave_fastest(maze, &goal, 1, start, table->times, table->count, 1 + draw(1200), &plan, &time_taken);
        for (uint32_t left = 1u << draw(10); left > 0; left--) {
            scratch[draw(GRIDWAVE_FASTEST_LEN(7, 9))] = (uint16_t)draw(1u << draw(17));
        }
        if (finish(&goal, 1, start, table, 64, &plan) != GRIDWAVE_OK) continue;
        gridwave_cell end = start;
        CHECK(drive(&end, &plan, table), time_taken);
        CHECK(end.row + end.col, 0);
    }
}

int main(void) {
    agrees_with_a_plain_search_at_every_budget();
    a_budget_bounds_each_call();
    refuses_a_table_that_falls();
    a_time_that_does_not_fit_is_an_error();
    refuses_bad_questions();
    a_search_keeps_its_table_and_its_goals();
    a_search_has_one_planner_and_one_scratch();
    other_goals_and_a_scratch_that_others_have_used_are_stale();
    no_contents_of_a_scratch_crash_it_or_give_a_false_route();
    return 0;
}
