/* The example's mouse in seeded mazes, with sensors that lie and power that fails. */
#define SIDE 16
#include "robot.h"

#define EACH_CELL(cell)                                                  \
    for (gridwave_cell cell = {0, 0}; cell.row < today.side; cell.row++) \
        for (cell.col = 0; cell.col < today.side; cell.col++)
#define EACH_SIDE(side) for (gridwave_direction side = 0; side < 4; side++)

static const uint16_t times[] = {202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155};
static gridwave_cell centre[4];
static struct contest today = {0, centre, 4, times, sizeof times / sizeof *times};

static int is_inside(gridwave_cell cell) { return cell.row < today.side && cell.col < today.side; }

/* Adds an inner wall to a set, or takes it out. */
static void flip(wall_set set, gridwave_cell cell, gridwave_direction side) {
    const gridwave_cell beyond = gridwave_step(cell, side);
    set[cell.row][cell.col] ^= 1 << side;
    set[beyond.row][beyond.col] ^= 1 << (side ^ 1);
}

/* Opens winding passages from `cell` to every cell that is still walled in. */
static void carve(gridwave_cell cell) {
    const uint32_t first = draw(4);
    EACH_SIDE(turn) {
        const gridwave_direction side = (first + turn) % 4;
        const gridwave_cell next = gridwave_step(cell, side);
        if (!is_inside(next) || robot.walls[next.row][next.col] != 15) continue;
        flip(robot.walls, cell, side);
        carve(next);
    }
}

/* A maze with loops, so that it has many routes, and a robot with perfect sensors. */
static void build(uint16_t length, uint32_t number) {
    seed = number * 2654435761u;
    today.side = length;
    for (int i = 0; i < 4; i++) centre[i] = (gridwave_cell){length / 2 - i / 2, length / 2 - i % 2};
    memset(&robot, 0, sizeof robot);
    memset(robot.walls, 15, sizeof robot.walls);
    carve(centre[0]);
    EACH_CELL(cell) EACH_SIDE(side) {
        const int is_inner = has(robot.walls, cell, side) && is_inside(gridwave_step(cell, side));
        if (is_inner && draw(20) == 0) flip(robot.walls, cell, side);
    }
}

/* The least time for a mouse that is told every wall. */
static uint32_t least_time(void) {
    switch_on(&today);
    EACH_CELL(cell) EACH_SIDE(side) {
        const gridwave_wall wall = has(robot.walls, cell, side) ? GRIDWAVE_CLOSED : GRIDWAVE_OPEN;
        CHECK(gridwave_put_wall(maze, cell, side, wall), GRIDWAVE_OK);
    }
    CHECK(plan_route(), GRIDWAVE_OK);
    return route_time;
}

static void proves_the_fastest_route(void) {
    for (uint32_t number = 0; number < 30; number++) {
        build(4 + number % 13, number);
        const uint32_t least = least_time();
        CHECK(compete(&today), least);
        CHECK(speed_run(), least);
        CHECK(robot.crashes, 0);
    }
}

static void finishes_with_one_reading_in_100_wrong(void) {
    const uint32_t contests = 200;
    uint32_t fastest = 0;
    for (uint32_t number = 0; number < contests; number++) {
        build(16, number);
        const uint32_t least = least_time();
        robot.wrong_in_1000 = 10;
        fastest += compete(&today) == least && robot.crashes == 0;
    }
    CHECK(100 * fastest >= 99 * contests, 1);
}

static void hits_a_wall_that_it_cannot_see_only_once(void) {
    uint32_t crashes = 0, race_crashes = 0;
    for (uint32_t number = 0; number < 8; number++) {
        build(6, number);
        const uint32_t least = least_time();
        EACH_CELL(cell) EACH_SIDE(side) {
            if (side & 1 || !has(robot.walls, cell, side) || !is_inside(gridwave_step(cell, side))) continue;
            flip(robot.misread, cell, side);
            CHECK(compete(&today), least);
            CHECK(robot.crashes <= 1, 1);
            crashes += robot.crashes, race_crashes += robot.race_crashes;
            flip(robot.misread, cell, side);
        }
    }
    CHECK(race_crashes > 0 && crashes > race_crashes, 1);
}

static void doubts_the_walls_that_cut_it_off(void) {
    for (uint32_t number = 0; number < 8; number++) {
        build(8, number);
        const uint32_t least = least_time();
        for (int is_racing = 0; is_racing < 2; is_racing++) {
            switch_on(&today);
            if (is_racing) CHECK(explore(), GRIDWAVE_OK);
            EACH_SIDE(side) CHECK(gridwave_put_wall(maze, at, side, GRIDWAVE_CLOSED), GRIDWAVE_OK);
            if (!is_racing) CHECK(explore(), GRIDWAVE_OK);
            CHECK(speed_run(), least);
        }
        EACH_SIDE(side) if (!has(robot.walls, home, side)) flip(robot.walls, home, side);
        CHECK(compete(&today), 0);
    }
}

static void keeps_its_score_through_a_power_cut(void) {
    uint32_t moves;
    build(16, 0);
    const uint32_t least = least_time();
    switch_on(&today);
    CHECK(explore(), GRIDWAVE_OK);

    switch_on(&today);
    CHECK(gridwave_restore(maze, robot.eeprom, sizeof robot.eeprom), GRIDWAVE_OK);
    CHECK(gridwave_assume(maze, GRIDWAVE_CLOSED), GRIDWAVE_OK);
    CHECK(flood(centre, 4), GRIDWAVE_OK);
    CHECK(gridwave_distance(maze, centre, 4, home, &moves), GRIDWAVE_OK);
    CHECK(gridwave_assume(maze, GRIDWAVE_OPEN), GRIDWAVE_OK);
    CHECK(speed_run(), least);
}

int main(void) {
    proves_the_fastest_route();
    finishes_with_one_reading_in_100_wrong();
    hits_a_wall_that_it_cannot_see_only_once();
    doubts_the_walls_that_cut_it_off();
    keeps_its_score_through_a_power_cut();
    today.side = SIDE + 1;
    CHECK(enter(&today), GRIDWAVE_TOO_SMALL);
    return 0;
}
