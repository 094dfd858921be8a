/* A whole contest of the example's mouse: exploring, saving, restoring and the speed run. */
#define SIDE 16
#include "../../examples/c/mouse.h"
#include "workload.h"

static uint8_t eeprom[GRIDWAVE_SAVED_LEN(SIDE, SIDE)];
static uint16_t scratch[GRIDWAVE_FASTEST_LEN(SIDE, SIDE)];
static gridwave_direction moves[SIDE * SIDE];
static gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
static gridwave_cell body;

static int sees_wall(gridwave_cell cell, gridwave_direction side) { return is_closed(cell, side); }

static void drive(gridwave_direction move) {
    REQUIRE(!is_closed(body, move));
    body = gridwave_step(body, move);
}

static void end_tick(void) {}

static void contest(void) {
    uint32_t time;
    body = at = workload.start;
    heading = GRIDWAVE_UP;
    REQUIRE(explore(eeprom, sizeof eeprom) == GRIDWAVE_OK);
    REQUIRE(race(eeprom, sizeof eeprom, &plan, &time) == GRIDWAVE_OK);
    REQUIRE(is_goal(body) && plan.length == workload.moves && time == 7775);
}

int main(void) {
    calibrate();
    read_workload("contest-16");
    row("mouse-16", "gridwave-c", "instructions", instructions(contest));
    row("mouse-16", "gridwave-c", "ram", sizeof maze + sizeof scratch + sizeof moves + stack(contest));
    return 0;
}
