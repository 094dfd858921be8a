/* The priced flood from C, on the terrain-caves-64 of ../src/bin/costs.rs. */
#include "gridwave.h"
#include "meter.h"

#define SIDE 64

static uint8_t tiles[SIDE][SIDE];
static gridwave_costs costs[GRIDWAVE_COSTS_LEN(SIDE, SIDE)];
static gridwave_terrain terrain = GRIDWAVE_TERRAIN(tiles, 4);
static gridwave_cell start, goal;
static gridwave_status status;

/* The prices are drawn as the Rust benchmark's are. */
static void read_tiles(void) {
    char line[SIDE + 2];
    uint32_t dice = 1;
    FILE *file = fopen("../workloads/caves-64.txt", "r");
    for (gridwave_cell cell = {0, 0}; cell.row < SIDE; cell.row++) {
        REQUIRE(file && fgets(line, sizeof line, file));
        for (cell.col = 0; cell.col < SIDE; cell.col++) {
            if (line[cell.col] == '#') continue;
            if (line[cell.col] == 'S') start = cell;
            if (line[cell.col] == 'G') goal = cell;
            dice = dice * 1664525u + 1013904223u;
            tiles[cell.row][cell.col] = (uint8_t)(1 + (dice >> 16) % 9);
        }
    }
    fclose(file);
}

static void begin(void) {
    REQUIRE(!gridwave_costs_start(costs, sizeof costs, &terrain) && !gridwave_costs_add_goal(costs, &terrain, goal, 0));
}

static void flood(void) {
    begin();
    REQUIRE(gridwave_costs_advance(costs, &terrain, UINT32_MAX) == GRIDWAVE_OK);
}

static void step(void) { status = gridwave_costs_advance(costs, &terrain, 32); }

/* The tiles on the way must add up to the start's cost. */
static void walk(void) {
    uint32_t left;
    gridwave_cell at = start;
    REQUIRE(gridwave_costs_get(costs, at, &left) == GRIDWAVE_OK);
    while (gridwave_costs_next(costs, &terrain, at, &at) == GRIDWAVE_OK) left -= tiles[at.row][at.col];
    REQUIRE(left == 0 && at.row == goal.row && at.col == goal.col);
}

int main(void) {
    uint32_t worst = 0;
    calibrate();
    read_tiles();
    row("terrain-caves-64", "gridwave-c", "instructions", instructions(flood));
    const uint32_t flooding = stack(flood), walking = stack(walk);
    row("terrain-caves-64", "gridwave-c", "ram", sizeof costs + (flooding > walking ? flooding : walking));
    begin();
    do {
        const uint32_t count = instructions(step);
        if (count > worst) worst = count;
    } while (status == GRIDWAVE_WORKING);
    walk();
    row("terrain-caves-64", "gridwave-c", "instructions-per-call", worst);
    terrain.ways = 8;
    row("eight-ways-caves-64", "gridwave-c", "instructions", instructions(flood));
    return 0;
}
