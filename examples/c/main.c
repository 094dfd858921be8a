/* A micromouse explores a maze that it cannot see, saves its map, and makes a speed run.
 * Its brain is mouse.h, and this is a simulated body. docs/c.md has the commands that build it. */
#include <stdio.h>

#define SIDE 6
#include "mouse.h"

static const char *const world[2 * SIDE + 1] = {
    "o---o---o---o---o---o---o",
    "|                       |",
    "o   o---o---o   o---o   o",
    "|   |           |       |",
    "o   o   o---o---o   o---o",
    "|   |   | G   G |       |",
    "o   o   o   o   o---o   o",
    "|       | G   G     |   |",
    "o   o---o---o---o   o   o",
    "|           |       |   |",
    "o   o---o   o   o---o   o",
    "| S |       |           |",
    "o---o---o---o---o---o---o",
};

static int sees_wall(gridwave_cell cell, gridwave_direction side) {
    const gridwave_cell beyond = gridwave_step(cell, side);
    if (beyond.row >= SIDE || beyond.col >= SIDE) return 1;
    return world[cell.row + beyond.row + 1][2 * (cell.col + beyond.col + 1)] != ' ';
}

static void drive(gridwave_direction move) { putchar("DURL"[move]); }

static void end_tick(void) { /* The motors and the sensors have the rest of the tick. */ }

int main(void) {
    static uint8_t eeprom[GRIDWAVE_SAVED_LEN(SIDE, SIDE)];
    static uint16_t scratch[GRIDWAVE_FASTEST_LEN(SIDE, SIDE)];
    static gridwave_direction moves[SIDE * SIDE];
    gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
    uint32_t time = 0;

    printf("exploring: ");
    gridwave_status status = explore(eeprom, sizeof eeprom);
    if (status == GRIDWAVE_OK) {
        printf("\nfloods: %u\nspeed run: ", (unsigned)floods);
        status = race(eeprom, sizeof eeprom, &plan, &time);
    }
    if (status != GRIDWAVE_OK) {
        printf("\nfailed with status %d\n", (int)status);
        return 1;
    }
    printf("\nbest route: %u moves\ntime: %u ms\n", (unsigned)plan.length, (unsigned)time);
    return 0;
}
