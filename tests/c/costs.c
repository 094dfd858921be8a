/* The priced flood, against a plain relaxation. */
#include "model.h"

#define EACH_NEIGHBOUR(to, cell) \
    for (int way = 0; way < 9; way++) \
        for (gridwave_cell to = AT(cell.row + way / 3 - 1, cell.col + way % 3 - 1); is_inside(to); to.row = rows)

static uint8_t tiles[26 * 31];
static gridwave_costs *costs;
static uint32_t bytes, cost;
static gridwave_terrain terrain;
static gridwave_cell next;

static uint8_t *tile(gridwave_cell cell) { return &tiles[cell.row * cols + cell.col]; }

static int is_open(gridwave_cell cell) { return *tile(cell) && !(terrain.walls && place(cell)->blocked); }

static int is_clear(gridwave_cell from, gridwave_cell to) {
    EACH_SIDE(side) {
        const gridwave_cell end = gridwave_step(from, side);
        if (!memcmp(&end, &to, 4)) return is_open(from) && is_open(to) && (!terrain.walls || may_step(from, side));
    }
    return 0;
}

/* The price of a step, or FAR if there is no such step. */
static uint32_t price(gridwave_cell from, gridwave_cell to) {
    const gridwave_cell one = AT(from.row, to.col), other = AT(to.row, from.col);
    if (is_clear(from, to)) return *tile(to) * (terrain.ways == 8 ? 5u : 1u);
    const int is_diagonal = is_clear(from, one) && is_clear(one, to) && is_clear(from, other) && is_clear(other, to);
    return terrain.ways == 8 && is_diagonal ? *tile(to) * 7u : FAR;
}

/* Makes a field of one `fill`, and starts a flood in storage that is just long enough and not initialised. */
static void lay(uint16_t new_rows, uint16_t new_cols, uint32_t ways, uint8_t fill) {
    begin(new_rows, new_cols);
    memset(tiles, fill, sizeof tiles);
    free(costs);
    costs = malloc(bytes = 8 * GRIDWAVE_COSTS_LEN(rows, cols));
    terrain = (gridwave_terrain){tiles, rows, cols, ways, NULL};
    CHECK(gridwave_costs_start(costs, bytes, &terrain), GRIDWAVE_OK);
}

static gridwave_status finish(uint32_t budget) {
    gridwave_status status;
    while ((status = gridwave_costs_advance(costs, &terrain, budget)) == GRIDWAVE_WORKING) {
    }
    return status;
}

/* Checks one cell, and says whether the flood has come to it. `turns[0]` is its weight as a goal. */
static int check_cell(gridwave_cell cell) {
    const uint32_t least = place(cell)->distance;
    const gridwave_status status = gridwave_costs_get(costs, cell, &cost);
    const gridwave_status stepped = gridwave_costs_next(costs, &terrain, cell, &next);
    if (status != GRIDWAVE_OK) {
        CHECK(status == GRIDWAVE_NOT_REACHED || (status == GRIDWAVE_NO_ROUTE && least == FAR), 1);
        CHECK(stepped, is_open(cell) ? status : GRIDWAVE_START_BLOCKED);
        return status != GRIDWAVE_NOT_REACHED;
    }
    CHECK(cost, least);
    CHECK(stepped, least == place(cell)->turns[0] ? GRIDWAVE_AT_GOAL : GRIDWAVE_OK);
    if (stepped == GRIDWAVE_OK) CHECK(price(cell, next) != FAR && price(cell, next) + place(next)->distance == least, 1);
    return 1;
}

static void agrees_with_a_plain_relaxation_at_every_budget(void) {
    const uint32_t budgets[] = {1, 64, UINT32_MAX}, dearest[] = {1, 9, 255};
    for (unsigned round = 0; round < 4 * SIZES; round++) {
        lay(sizes[round / 4][0], sizes[round / 4][1], round % 2 ? 8 : 4, 0);
        scatter_walls();
        terrain.walls = round % 4 < 2 ? NULL : maze;
        const uint32_t most = dearest[draw(3)];
        EACH_CELL(cell) {
            *tile(cell) = (uint8_t)(draw(9) ? 1 + draw(most) : 0);
            CHECK(gridwave_set_blocked(maze, cell, place(cell)->blocked = !draw(20)), GRIDWAVE_OK);
            place(cell)->distance = place(cell)->turns[0] = FAR;
        }
        CHECK(gridwave_costs_start(costs, bytes, &terrain), GRIDWAVE_OK);
        int has_changed = 0;
        for (uint32_t left = 2 + draw(5); left > 0; left--) {
            const gridwave_cell goal = any_cell();
            const uint32_t weight = draw(2) * draw(300);
            CHECK(gridwave_costs_add_goal(costs, &terrain, goal, weight), is_open(goal) ? GRIDWAVE_OK : GRIDWAVE_GOAL_BLOCKED);
            if (!is_open(goal) || weight >= place(goal)->distance) continue;
            place(goal)->distance = place(goal)->turns[0] = weight;
            has_changed = 1;
        }
        if (!has_changed) continue;
        while (has_changed) {
            has_changed = 0;
            EACH_CELL(cell) EACH_NEIGHBOUR(to, cell) {
                const uint32_t rest = place(to)->distance, step = rest < place(cell)->distance ? price(cell, to) : FAR;
                if (step == FAR || step + rest >= place(cell)->distance) continue;
                place(cell)->distance = step + rest;
                has_changed = 1;
            }
        }
        while (gridwave_costs_advance(costs, &terrain, budgets[round % 3]) == GRIDWAVE_WORKING) check_cell(any_cell());
        EACH_CELL(cell) CHECK(check_cell(cell), 1);
    }
}

static void a_budget_bounds_each_call_and_a_route_does_not_wander(void) {
    uint32_t calls = 1;
    lay(16, 16, 8, 1);
    CHECK(gridwave_costs_add_goal(costs, &terrain, AT(8, 15), 0), GRIDWAVE_OK);
    CHECK(gridwave_costs_get(costs, AT(8, 15), &cost), GRIDWAVE_NOT_REACHED);
    while (gridwave_costs_advance(costs, &terrain, 64) == GRIDWAVE_WORKING) calls++;
    CHECK(calls, 256 * 8 / 64 + 1);
    for (gridwave_cell at = {8, 0}; at.col < 15; at = next) {
        CHECK(gridwave_costs_next(costs, &terrain, at, &next) == GRIDWAVE_OK && next.row == 8, 1);
    }
}

/* Every call that takes `bad` gives `status`. */
static void refuses(gridwave_terrain bad, gridwave_status status) {
    CHECK(gridwave_costs_add_goal(costs, &bad, AT(0, 0), 0), status);
    CHECK(gridwave_costs_advance(costs, &bad, 1), status);
    CHECK(gridwave_costs_next(costs, &bad, AT(0, 0), &next), status);
    if (status != GRIDWAVE_STALE) CHECK(gridwave_costs_start(costs, bytes, &bad), status);
}

static void bad_use_gets_a_status_and_changes_nothing(void) {
    static gridwave_costs zeroed[GRIDWAVE_COSTS_LEN(2, 3)];
    lay(2, 3, 4, 1);
    CHECK(gridwave_costs_advance(zeroed, &terrain, 1), GRIDWAVE_NOT_STARTED);
    CHECK(gridwave_costs_get(zeroed, AT(0, 0), &cost), GRIDWAVE_NOT_STARTED);
    CHECK(gridwave_costs_start(costs, bytes - 8, &terrain), GRIDWAVE_TOO_SMALL);
    CHECK(gridwave_costs_start(NULL, bytes, &terrain), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_costs_advance(costs, NULL, 1), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_costs_next(costs, &terrain, AT(0, 0), NULL), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_costs_get(costs, AT(0, 0), NULL), GRIDWAVE_BAD_POINTER);
    refuses((gridwave_terrain){NULL, 2, 3, 4, NULL}, GRIDWAVE_BAD_POINTER);
    refuses((gridwave_terrain){tiles, 2, 3, 6, NULL}, GRIDWAVE_BAD_ARGUMENT);
    refuses((gridwave_terrain){tiles, 0, 3, 4, NULL}, GRIDWAVE_BAD_ARGUMENT);
    refuses((gridwave_terrain){tiles, 2, 65536 + 3, 4, NULL}, GRIDWAVE_BAD_ARGUMENT);
    refuses((gridwave_terrain){tiles, 1024, 1025, 4, NULL}, GRIDWAVE_BAD_ARGUMENT);
    refuses((gridwave_terrain){tiles, 3, 2, 4, maze}, GRIDWAVE_OTHER_SIZE);
    refuses((gridwave_terrain){tiles, 2, 3, 4, (gridwave_storage *)zeroed}, GRIDWAVE_NOT_INITIALISED);
    refuses((gridwave_terrain){tiles, 3, 2, 4, NULL}, GRIDWAVE_STALE);
    refuses((gridwave_terrain){tiles, 2, 3, 8, NULL}, GRIDWAVE_STALE);
    refuses((gridwave_terrain){tiles, 2, 3, 4, maze}, GRIDWAVE_STALE);

    CHECK(gridwave_costs_add_goal(costs, &terrain, AT(2, 0), 0), GRIDWAVE_OUTSIDE);
    CHECK(finish(9), GRIDWAVE_NO_GOAL);
    CHECK(finish(0), GRIDWAVE_BAD_ARGUMENT);
    CHECK(gridwave_costs_add_goal(costs, &terrain, AT(0, 0), 268435453 - 2), GRIDWAVE_OK);
    CHECK(finish(9), GRIDWAVE_OK);
    CHECK(gridwave_costs_add_goal(costs, &terrain, AT(1, 2), 0), GRIDWAVE_IN_USE);
    CHECK(gridwave_costs_get(costs, AT(0, 2), &cost) == GRIDWAVE_OK && cost == 268435453, 1);
    CHECK(gridwave_costs_get(costs, AT(1, 2), &cost), GRIDWAVE_TOO_COSTLY);
    CHECK(gridwave_costs_next(costs, &terrain, AT(1, 2), &next), GRIDWAVE_TOO_COSTLY);
    CHECK(gridwave_costs_get(costs, AT(0, 3), &cost), GRIDWAVE_OUTSIDE);
    CHECK(8 * GRIDWAVE_COSTS_LEN(64, 64) <= 64 * 64 * 21 / 4, 1);
}

static void an_obstacle_is_stale_when_met_and_an_opening_at_once(void) {
    lay(1, 4, 4, 1);
    terrain.walls = maze;
    CHECK(gridwave_costs_start(costs, bytes, &terrain), GRIDWAVE_OK);
    CHECK(gridwave_costs_add_goal(costs, &terrain, AT(0, 0), 0) || finish(9), 0);
    *tile(AT(0, 0)) = 0;
    set_wall(AT(0, 2), GRIDWAVE_RIGHT, GRIDWAVE_CLOSED);
    for (int col = 1; col < 4; col++) {
        CHECK(gridwave_costs_next(costs, &terrain, AT(0, col), &next), col == 2 ? GRIDWAVE_OK : GRIDWAVE_STALE);
    }
    set_wall(AT(0, 2), GRIDWAVE_RIGHT, GRIDWAVE_OPEN);
    refuses(terrain, GRIDWAVE_STALE);
}

static void no_contents_of_the_storage_or_the_tiles_crash_or_hang_it(void) {
    for (unsigned round = 0; round < 1500; round++) {
        lay((uint16_t)(1 + draw(7)), (uint16_t)(2 + draw(8)), round % 2 ? 8 : 4, (uint8_t)(1 + draw(9)));
        CHECK(gridwave_costs_add_goal(costs, &terrain, any_cell(), 0), GRIDWAVE_OK);
        CHECK(gridwave_costs_advance(costs, &terrain, 1 + draw(99)) >= 0, 1);
        for (uint32_t left = 1u << draw(6); left > 0; left--) {
            const uint32_t at = draw(bytes), rest = draw(4) ? 1 : bytes - at;
            memset((uint8_t *)costs + at, (int)(draw(2) ? draw(256) : 255 * draw(2)), 1 + draw(rest));
            *tile(any_cell()) = (uint8_t)draw(256);
        }
        gridwave_costs_add_goal(costs, &terrain, any_cell(), draw(9));
        finish(draw(2) ? 7 : UINT32_MAX);
        EACH_CELL(cell) {
            gridwave_costs_get(costs, cell, &cost);
            if (gridwave_costs_next(costs, &terrain, cell, &next) == GRIDWAVE_OK) CHECK(price(cell, next) != FAR, 1);
        }
    }
}

int main(void) {
    agrees_with_a_plain_relaxation_at_every_budget();
    a_budget_bounds_each_call_and_a_route_does_not_wander();
    bad_use_gets_a_status_and_changes_nothing();
    an_obstacle_is_stale_when_met_and_an_opening_at_once();
    no_contents_of_the_storage_or_the_tiles_crash_or_hang_it();
    free(costs);
    return 0;
}
