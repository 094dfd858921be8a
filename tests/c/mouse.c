/* The example's mouse, with a sensor that misses the outer wall, and power that may fail. */
#define SIDE 8
#include "../../examples/c/mouse.h"
#include <string.h>

#include "check.h"

static uint8_t eeprom[GRIDWAVE_SAVED_LEN(SIDE, SIDE)];
static gridwave_cell body;
static uint32_t seed, driven, outer_readings, first_missed, last_missed;

static int is_outer(gridwave_cell cell, gridwave_direction side) {
    const gridwave_cell beyond = gridwave_step(cell, side);
    return beyond.row >= SIDE || beyond.col >= SIDE;
}

/* Each cell but the top right one opens either up or to the right, which joins them all. */
static gridwave_direction way_out(gridwave_cell cell) {
    const uint32_t lot = (seed * SIDE * SIDE + cell.row * SIDE + cell.col) * 2654435761u;
    return cell.row == 0 || (cell.col < SIDE - 1 && lot >> 31) ? GRIDWAVE_RIGHT : GRIDWAVE_UP;
}

static int has_wall(gridwave_cell cell, gridwave_direction side) {
    return is_outer(cell, side) || (way_out(cell) != side && way_out(gridwave_step(cell, side)) != (side ^ 1));
}

static int sees_wall(gridwave_cell cell, gridwave_direction side) {
    if (!is_outer(cell, side)) return has_wall(cell, side);
    outer_readings++;
    return outer_readings < first_missed || outer_readings > last_missed;
}

static int is_in_centre(void) { return (body.row + 1) / 2 == SIDE / 4 && (body.col + 1) / 2 == SIDE / 4; }

/* The power could fail now, and the saved map would lead from home to the centre. */
static void check_saved(void) {
    static gridwave_storage rebooted[GRIDWAVE_STORAGE_LEN(SIDE, SIDE)];
    uint32_t moves;
    CHECK(gridwave_init(rebooted, sizeof rebooted, SIDE, SIDE), GRIDWAVE_OK);
    CHECK(gridwave_restore(rebooted, eeprom, sizeof eeprom), GRIDWAVE_OK);
    CHECK(gridwave_assume(rebooted, GRIDWAVE_CLOSED), GRIDWAVE_OK);
    CHECK(gridwave_start(rebooted), GRIDWAVE_OK);
    CHECK(gridwave_advance(rebooted, centre, 4, UINT32_MAX), GRIDWAVE_OK);
    CHECK(gridwave_distance(rebooted, centre, 4, home, &moves), GRIDWAVE_OK);
}

static void drive(gridwave_direction move) {
    if (is_in_centre()) check_saved();
    CHECK(has_wall(body, move), 0);
    body = gridwave_step(body, move);
    driven++;
}

static void end_tick(void) {}

/* Explores and races while these readings of the outer wall, counted from 1, are wrong. It gives the
 * number of cells driven. */
static uint32_t contest(uint32_t first, uint32_t last) {
    static uint16_t scratch[GRIDWAVE_FASTEST_LEN(SIDE, SIDE)];
    static gridwave_direction moves[SIDE * SIDE];
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    uint32_t time;
    memset(eeprom, 0xff, sizeof eeprom);
    body = at = home, heading = GRIDWAVE_UP;
    driven = outer_readings = 0, first_missed = first, last_missed = last;
    CHECK(explore(eeprom, sizeof eeprom), GRIDWAVE_OK);
    CHECK(race(eeprom, sizeof eeprom, &plan, &time), GRIDWAVE_OK);
    CHECK(is_in_centre(), 1);
    return driven;
}

static gridwave_status tries(gridwave_status status) {
    TRY(status);
    return GRIDWAVE_OK;
}

int main(void) {
    CHECK(tries(GRIDWAVE_STALE), GRIDWAVE_STALE);
    CHECK(tries(GRIDWAVE_WORKING), GRIDWAVE_OK);
    for (seed = 0; seed < 8; seed++) {
        const uint32_t faultless = contest(0, 0), readings = outer_readings;
        CHECK(readings > 0, 1);
        for (uint32_t missed = 1; missed <= readings; missed++) CHECK(contest(missed, missed), faultless);
        CHECK(contest(1, UINT32_MAX), faultless);
    }
    return 0;
}
