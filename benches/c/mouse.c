/* A whole contest of the example's mouse: exploring, proving, saving and the speed run. */
#define SIDE 16
#include "../../examples/c/mouse.h"
#include "workload.h"

/* The robot's times for runs of 1, 2, 3... cells, and their least sum over any route through contest-16. */
static const uint16_t times[] = {202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155};
#define LEAST_TIME 7775

static gridwave_cell body;

static int sees_wall(gridwave_cell cell, gridwave_direction side) { return is_closed(cell, side); }

static uint32_t drive(const gridwave_direction *moves, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        REQUIRE(!is_closed(body, moves[i]));
        body = gridwave_step(body, moves[i]);
    }
    return count;
}

static void keep_map(const gridwave_storage *map) {
    static uint8_t eeprom[GRIDWAVE_SAVED_LEN(SIDE, SIDE)];
    REQUIRE(gridwave_save(map, eeprom, sizeof eeprom) == GRIDWAVE_OK);
}

static void end_tick(void) {}

static void compete(void) {
    const struct contest today = {SIDE, workload.goals, workload.goal_count, times, sizeof times / sizeof *times};
    uint32_t time;
    body = workload.start;
    REQUIRE(enter(&today) == GRIDWAVE_OK && explore() == GRIDWAVE_OK && race(&time) == GRIDWAVE_OK);
    REQUIRE(is_goal(body) && plan.length == workload.moves && time == LEAST_TIME);
}

int main(void) {
    const uint32_t arrays = sizeof maze + sizeof scratch + sizeof route + sizeof lookouts;
    calibrate();
    read_workload("contest-16");
    row("mouse-16", "gridwave-c", "instructions", instructions(compete));
    row("mouse-16", "gridwave-c", "ram", arrays + stack(compete));
    return 0;
}
