/* Every status of a flood and its next move. It defines no gridwave_putchar, and must still link. */
#include "check.h"
#include "gridwave.h"

#define AT(row, col) ((gridwave_cell){row, col})

static gridwave_storage small[GRIDWAVE_STORAGE_LEN(2, 3)];
static gridwave_storage large[GRIDWAVE_STORAGE_LEN(99, 98)];
static gridwave_direction move;

static void refuses_bad_storage(void) {
    const gridwave_cell goal = {0, 0};
    CHECK(gridwave_start(small), GRIDWAVE_NOT_INITIALISED);
    CHECK(gridwave_init(NULL, sizeof small, 2, 3), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_init((gridwave_storage *)((uintptr_t)large + 4), 999, 2, 3), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_init(small, sizeof small, 0, 3), GRIDWAVE_BAD_ARGUMENT);
    CHECK(gridwave_init(small, 0, 2, 3), GRIDWAVE_TOO_SMALL);
    CHECK(gridwave_init(small, sizeof small, 65535, 65535), GRIDWAVE_TOO_SMALL);
    CHECK(gridwave_set_blocked(NULL, goal, 1), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_put_wall(NULL, goal, GRIDWAVE_UP, GRIDWAVE_CLOSED), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_start(NULL), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_advance(NULL, &goal, 1, 1), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_next_move(NULL, &goal, 1, goal, &move), GRIDWAVE_BAD_POINTER);
}

static gridwave_status flood(const gridwave_cell *goals, uint32_t count) {
    CHECK(gridwave_start(small), GRIDWAVE_OK);
    return gridwave_advance(small, goals, count, 100);
}

static void names_each_outcome(void) {
    const gridwave_cell goal = {0, 2}, beyond = {2, 0};
    CHECK(gridwave_init(small, sizeof small, 2, 3), GRIDWAVE_OK);
    CHECK(gridwave_advance(small, &goal, 1, 1), GRIDWAVE_NOT_STARTED);
    CHECK(gridwave_set_blocked(small, beyond, 1), GRIDWAVE_OUTSIDE);
    CHECK(gridwave_put_wall(small, beyond, GRIDWAVE_UP, GRIDWAVE_CLOSED), GRIDWAVE_OUTSIDE);
    CHECK(gridwave_put_wall(small, goal, 4, GRIDWAVE_CLOSED), GRIDWAVE_BAD_ARGUMENT);
    CHECK(gridwave_put_wall(small, goal, GRIDWAVE_RIGHT, GRIDWAVE_OPEN), GRIDWAVE_OUTER_WALL);
    CHECK(gridwave_put_wall(small, goal, GRIDWAVE_RIGHT, GRIDWAVE_CLOSED), GRIDWAVE_OK);
    CHECK(flood(NULL, 1), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_next_move(small, &goal, 1, AT(0, 0), &move), GRIDWAVE_NOT_REACHED);
    CHECK(flood(NULL, 0), GRIDWAVE_NO_GOAL);
    CHECK(flood(&beyond, 1), GRIDWAVE_OUTSIDE);

    CHECK(gridwave_set_blocked(small, goal, 1), GRIDWAVE_OK);
    CHECK(flood(&goal, 1), GRIDWAVE_GOAL_BLOCKED);
    CHECK(gridwave_set_blocked(small, goal, 0), GRIDWAVE_OK);
    CHECK(gridwave_set_blocked(small, AT(1, 1), 1), GRIDWAVE_OK);
    CHECK(flood(&goal, 1), GRIDWAVE_OK);
    CHECK(gridwave_next_move(small, &goal, 1, AT(1, 1), &move), GRIDWAVE_START_BLOCKED);
    CHECK(gridwave_next_move(small, &goal, 1, goal, &move), GRIDWAVE_AT_GOAL);
    CHECK(gridwave_next_move(small, &goal, 1, AT(1, 0), NULL), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_next_move(small, &goal, 1, AT(1, 0), &move), GRIDWAVE_OK);
    CHECK(move, GRIDWAVE_UP);

    CHECK(gridwave_put_wall(small, goal, GRIDWAVE_LEFT, GRIDWAVE_CLOSED), GRIDWAVE_OK);
    CHECK(gridwave_next_move(small, &goal, 1, AT(0, 1), &move), GRIDWAVE_STALE);
    CHECK(flood(&goal, 1), GRIDWAVE_OK);
    CHECK(gridwave_next_move(small, &goal, 1, AT(0, 1), &move), GRIDWAVE_NO_ROUTE);
    CHECK(gridwave_put_wall(small, AT(0, 1), GRIDWAVE_RIGHT, GRIDWAVE_OPEN), GRIDWAVE_OK);
    CHECK(flood(&goal, 1), GRIDWAVE_OK);
    CHECK(gridwave_next_move(small, &goal, 1, AT(0, 1), &move), GRIDWAVE_OK);
    CHECK(move, GRIDWAVE_RIGHT);
}

static void refuses_a_budget_of_0_and_keeps_the_search(void) {
    const gridwave_cell goal = {0, 2};
    CHECK(gridwave_init(small, sizeof small, 2, 3), GRIDWAVE_OK);
    CHECK(gridwave_start(small), GRIDWAVE_OK);
    CHECK(gridwave_advance(small, &goal, 1, 0), GRIDWAVE_BAD_ARGUMENT);
    CHECK(gridwave_advance(small, &goal, 1, 100), GRIDWAVE_OK);
}

static void refuses_other_goals_but_not_another_order(void) {
    const gridwave_cell goals[3] = {{0, 0}, {0, 2}, {0, 0}};
    uint32_t distance;
    CHECK(gridwave_init(small, sizeof small, 2, 3) || gridwave_start(small), 0);
    for (int i = 0; i < 20; i++) CHECK(gridwave_advance(small, goals + i % 2, 2, 1) >= 0, 1);
    for (uint16_t col = 0; col < 3; col += 2) {
        CHECK(gridwave_distance(small, goals, 2, AT(1, col), &distance) == GRIDWAVE_OK && distance == 1, 1);
    }
    CHECK(gridwave_advance(small, goals, 1, 1), GRIDWAVE_STALE);
    CHECK(gridwave_next_move(small, goals, 1, AT(1, 1), &move), GRIDWAVE_STALE);
    CHECK(gridwave_distance(small, goals, 1, AT(1, 1), &distance), GRIDWAVE_STALE);
}

/* Ties go in their fixed order. */
static void floods_from_the_middle(void) {
    const gridwave_cell goal = {49, 49};
    gridwave_status status;
    CHECK(gridwave_init(large, sizeof large, 99, 98), GRIDWAVE_OK);
    CHECK(gridwave_start(large), GRIDWAVE_OK);
    while ((status = gridwave_advance(large, &goal, 1, 32)) == GRIDWAVE_WORKING) {
    }
    CHECK(status, GRIDWAVE_OK);
    for (uint16_t row = 0; row < 99; row++) {
        for (uint16_t col = 0; col < 98; col++) {
            if (row == 49 && col == 49) continue;
            CHECK(gridwave_next_move(large, &goal, 1, AT(row, col), &move), GRIDWAVE_OK);
            CHECK(move, row < 49 ? GRIDWAVE_DOWN : row > 49 ? GRIDWAVE_UP : col < 49 ? GRIDWAVE_RIGHT : GRIDWAVE_LEFT);
        }
    }
}

int main(void) {
    refuses_bad_storage();
    names_each_outcome();
    refuses_a_budget_of_0_and_keeps_the_search();
    refuses_other_goals_but_not_another_order();
    floods_from_the_middle();
    return 0;
}
