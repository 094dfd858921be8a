/* Walls of all three kinds, and the helpers that name them. */
#include "model.h"

static void helpers_agree_with_the_compass(void) {
    const gridwave_direction clockwise[] = {GRIDWAVE_UP, GRIDWAVE_RIGHT, GRIDWAVE_DOWN, GRIDWAVE_LEFT};
    const gridwave_cell around[] = {{4, 7}, {5, 8}, {6, 7}, {5, 6}};
    for (int i = 0; i < 4; i++) {
        CHECK(gridwave_right_of(clockwise[i]), clockwise[(i + 1) % 4]);
        CHECK(gridwave_left_of(clockwise[i]), clockwise[(i + 3) % 4]);
        CHECK(gridwave_step(AT(5, 7), clockwise[i]).row, around[i].row);
        CHECK(gridwave_step(AT(5, 7), clockwise[i]).col, around[i].col);
    }
    CHECK(gridwave_step(AT(0, 0), GRIDWAVE_UP).row, UINT16_MAX);
}

static void walls_read_back_under_either_assumption(void) {
    for (unsigned i = 0; i < SIZES; i++) {
        begin(sizes[i][0], sizes[i][1]);
        check_walls();
        for (int round = 0; round < 3; round++) {
            scatter_walls();
            check_walls();
            assume(assumed == GRIDWAVE_OPEN ? GRIDWAVE_CLOSED : GRIDWAVE_OPEN);
            check_walls();
        }
    }
}

static void writing_back_what_was_read_changes_nothing(void) {
    uint32_t met[3] = {0};
    for (unsigned i = 0; i < SIZES; i++) {
        begin(sizes[i][0], sizes[i][1]);
        scatter_walls();
        EACH_CELL(cell) EACH_SIDE(side) {
            gridwave_wall wall;
            CHECK(gridwave_get_wall(maze, cell, side, &wall), GRIDWAVE_OK);
            CHECK(gridwave_put_wall(maze, cell, side, wall), GRIDWAVE_OK);
            met[wall]++;
        }
        check_walls();
    }
    CHECK(met[GRIDWAVE_OPEN] && met[GRIDWAVE_CLOSED] && met[GRIDWAVE_UNKNOWN], 1);
}

static void the_outer_wall_stays_closed(void) {
    for (unsigned i = 0; i < SIZES; i++) {
        begin(sizes[i][0], sizes[i][1]);
        EACH_CELL(cell) EACH_SIDE(side) {
            if (is_inside(gridwave_step(cell, side))) continue;
            CHECK(gridwave_put_wall(maze, cell, side, GRIDWAVE_CLOSED), GRIDWAVE_OK);
            CHECK(gridwave_put_wall(maze, cell, side, GRIDWAVE_OPEN), GRIDWAVE_OUTER_WALL);
            CHECK(gridwave_put_wall(maze, cell, side, GRIDWAVE_UNKNOWN), GRIDWAVE_OUTER_WALL);
        }
        check_walls();
    }
}

static gridwave_status cross(uint32_t *distance) {
    const gridwave_cell goal = {0, 1};
    flood(&goal, 1, 100);
    return gridwave_distance(maze, &goal, 1, AT(0, 0), distance);
}

static void only_unknown_walls_are_assumed(void) {
    uint32_t distance;
    begin(2, 2);
    set_wall(AT(0, 0), GRIDWAVE_DOWN, GRIDWAVE_OPEN);
    set_wall(AT(1, 0), GRIDWAVE_RIGHT, GRIDWAVE_OPEN);
    set_wall(AT(1, 1), GRIDWAVE_UP, GRIDWAVE_OPEN);
    CHECK(cross(&distance), GRIDWAVE_OK);
    CHECK(distance, 1);

    assume(GRIDWAVE_CLOSED);
    CHECK(gridwave_assume(maze, GRIDWAVE_UNKNOWN), GRIDWAVE_BAD_ARGUMENT);
    CHECK(gridwave_assume(maze, 3), GRIDWAVE_BAD_ARGUMENT);
    CHECK(cross(&distance), GRIDWAVE_OK);
    CHECK(distance, 3);
    set_wall(AT(1, 0), GRIDWAVE_RIGHT, GRIDWAVE_UNKNOWN);
    CHECK(cross(&distance), GRIDWAVE_NO_ROUTE);

    assume(GRIDWAVE_OPEN);
    set_wall(AT(0, 0), GRIDWAVE_RIGHT, GRIDWAVE_CLOSED);
    CHECK(cross(&distance), GRIDWAVE_OK);
    CHECK(distance, 3);

    assume(GRIDWAVE_CLOSED);
    begin(2, 2);
    CHECK(cross(&distance), GRIDWAVE_OK);
}

static void refuses_bad_walls(void) {
    static gridwave_storage blank[GRIDWAVE_STORAGE_LEN(2, 3)];
    gridwave_wall wall = 9;
    begin(2, 3);
    for (int bad = GRIDWAVE_UNKNOWN + 1; bad <= UINT8_MAX; bad++) {
        CHECK(gridwave_put_wall(maze, AT(0, 0), GRIDWAVE_DOWN, (gridwave_wall)bad), GRIDWAVE_BAD_ARGUMENT);
    }
    CHECK(gridwave_put_wall(maze, AT(0, 0), 4, GRIDWAVE_OPEN), GRIDWAVE_BAD_ARGUMENT);
    CHECK(gridwave_put_wall(maze, AT(2, 0), GRIDWAVE_UP, GRIDWAVE_CLOSED), GRIDWAVE_OUTSIDE);
    CHECK(gridwave_put_wall(NULL, AT(0, 0), GRIDWAVE_DOWN, GRIDWAVE_OPEN), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_put_wall(blank, AT(0, 0), GRIDWAVE_DOWN, GRIDWAVE_OPEN), GRIDWAVE_NOT_INITIALISED);
    CHECK(gridwave_get_wall(maze, AT(0, 3), GRIDWAVE_LEFT, &wall), GRIDWAVE_OUTSIDE);
    CHECK(gridwave_get_wall(maze, AT(0, 0), 4, &wall), GRIDWAVE_BAD_ARGUMENT);
    CHECK(gridwave_get_wall(maze, AT(0, 0), GRIDWAVE_DOWN, NULL), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_get_wall(NULL, AT(0, 0), GRIDWAVE_DOWN, &wall), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_get_wall(blank, AT(0, 0), GRIDWAVE_DOWN, &wall), GRIDWAVE_NOT_INITIALISED);
    CHECK(gridwave_assume(NULL, GRIDWAVE_OPEN), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_assume(blank, GRIDWAVE_OPEN), GRIDWAVE_NOT_INITIALISED);
    CHECK(wall, 9);
    check_walls();
}

int main(void) {
    helpers_agree_with_the_compass();
    walls_read_back_under_either_assumption();
    writing_back_what_was_read_changes_nothing();
    the_outer_wall_stays_closed();
    only_unknown_walls_are_assumed();
    refuses_bad_walls();
    return 0;
}
