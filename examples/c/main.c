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
    return world[cell.row + beyond.row + 1][2 * (cell.col + beyond.col + 1)] != ' ';
}

static uint32_t drive(const gridwave_direction *moves, uint32_t count) {
    if (count > 1) printf("\nspeed run: ");
    for (uint32_t i = 0; i < count; i++) putchar("DURL"[moves[i]]);
    return count;
}

static void keep_map(const gridwave_storage *map) {
    static uint8_t eeprom[GRIDWAVE_SAVED_LEN(SIDE, SIDE)];
    if (gridwave_save(map, eeprom, sizeof eeprom) != GRIDWAVE_OK) printf("\nthe map was not saved\n");
}

static void end_tick(void) {}

int main(void) {
    static const gridwave_cell centre[] = {{2, 2}, {2, 3}, {3, 2}, {3, 3}};
    static const uint16_t milliseconds[] = {202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155};
    const struct contest today = {SIDE, centre, 4, milliseconds, sizeof milliseconds / sizeof *milliseconds};
    uint32_t time = 0;

    printf("to the centre: ");
    gridwave_status status = enter(&today);
    if (status == GRIDWAVE_OK) status = explore();
    if (status == GRIDWAVE_OK) {
        printf("\nproving, and home: ");
        status = race(&time);
    }
    if (status != GRIDWAVE_OK) {
        printf("\nfailed with status %d\n", (int)status);
        return 1;
    }
    printf("\ntime: %u ms\n", (unsigned)time);
    return 0;
}
