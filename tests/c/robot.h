/* The example's mouse in a simulated robot. Define SIDE, and then include it. */
#include <string.h>

#include "../../examples/c/mouse.h"
#include "check.h"
#include "draw.h"

/* Sets of walls have the bits 1 << direction for each cell. */
typedef uint8_t wall_set[SIDE][SIDE];

static struct {
    wall_set walls;
    wall_set misread; /* the sensors are always wrong about these */
    uint32_t wrong_in_1000; /* and wrong at random about this share of all readings */
    gridwave_cell cell;
    uint32_t crashes, race_crashes;
    uint32_t last_time; /* of the last drive, worked out here from its moves */
    uint8_t eeprom[GRIDWAVE_SAVED_LEN(SIDE, SIDE)];
} robot;

static int has(wall_set set, gridwave_cell cell, gridwave_direction side) {
    return set[cell.row][cell.col] >> side & 1;
}

static int sees_wall(gridwave_cell cell, gridwave_direction side) {
    CHECK(cell.row == robot.cell.row && cell.col == robot.cell.col, 1);
    return has(robot.walls, cell, side) ^ has(robot.misread, cell, side) ^ (draw(1000) < robot.wrong_in_1000);
}

static uint32_t time_of_run(uint32_t cells) {
    const uint32_t count = contest.time_count, last = contest.times[count - 1];
    const uint32_t difference = last - (count > 1 ? contest.times[count - 2] : 0);
    return cells <= count ? contest.times[cells - 1] : last + (cells - count) * difference;
}

static uint32_t drive(const gridwave_direction *moves, uint32_t count) {
    robot.last_time = 0;
    for (uint32_t i = 0, run = 1; i < count; i++, run++) {
        if (has(robot.walls, robot.cell, moves[i])) {
            robot.crashes++;
            robot.race_crashes += count > 1;
            return i;
        }
        robot.cell = gridwave_step(robot.cell, moves[i]);
        if (i + 1 == count || moves[i + 1] != moves[i]) {
            robot.last_time += time_of_run(run);
            run = 0;
        }
    }
    return count;
}

static void keep_map(const gridwave_storage *map) {
    CHECK(gridwave_save(map, robot.eeprom, sizeof robot.eeprom), GRIDWAVE_OK);
}

static void end_tick(void) {}

/* Puts the robot on the start, with a blank map. */
static void switch_on(const struct contest *today) {
    robot.cell = (gridwave_cell){(uint16_t)(today->side - 1), 0};
    robot.crashes = robot.race_crashes = 0;
    CHECK(enter(today), GRIDWAVE_OK);
}

/* Gives the time of a speed run that ends on a goal, or 0 if the mouse finds no route. */
static uint32_t speed_run(void) {
    uint32_t time, on_goal = 0;
    const gridwave_status status = race(&time);
    if (status == GRIDWAVE_NO_ROUTE) return 0;
    CHECK(status, GRIDWAVE_OK);
    for (uint32_t i = 0; i < contest.goal_count; i++) {
        on_goal |= contest.goals[i].row == robot.cell.row && contest.goals[i].col == robot.cell.col;
    }
    CHECK(on_goal, 1);
    CHECK(time, robot.last_time);
    return time;
}

/* The same, for a whole contest. */
static uint32_t compete(const struct contest *today) {
    switch_on(today);
    const gridwave_status status = explore();
    if (status == GRIDWAVE_NO_ROUTE) return 0;
    CHECK(status, GRIDWAVE_OK);
    return speed_run();
}
