/* A micromouse's brain, with no I/O. Define SIDE, the side of the maze, and then include it. */
#include "gridwave.h"

/* The body, which the including file defines. */
static int sees_wall(gridwave_cell cell, gridwave_direction side);
static void drive(gridwave_direction move);
static void end_tick(void);

#define BUDGET 32 /* units of work in one control tick */
/* Returns if `call` gives an error. Its variable has a name that no argument of it will use. */
#define TRY(call)                                   \
    do {                                            \
        const gridwave_status try_result_ = (call); \
        if (try_result_ < 0) return try_result_;    \
    } while (0)

/* The milliseconds that this robot takes for a run of 1, 2, 3... cells, with its turn. */
static const uint16_t times[] = {202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155};

static const gridwave_cell home = {SIDE - 1, 0};
static const gridwave_cell centre[4] = {
    {SIDE / 2 - 1, SIDE / 2 - 1}, {SIDE / 2 - 1, SIDE / 2}, {SIDE / 2, SIDE / 2 - 1}, {SIDE / 2, SIDE / 2}};

static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(SIDE, SIDE)];
static gridwave_cell at = {SIDE - 1, 0};
static gridwave_direction heading = GRIDWAVE_UP;
static uint32_t distance, floods;

static gridwave_status sense(void) {
    const gridwave_direction sides[3] = {gridwave_left_of(heading), heading, gridwave_right_of(heading)};
    for (int i = 0; i < 3; i++) {
        const gridwave_wall wall = sees_wall(at, sides[i]) ? GRIDWAVE_CLOSED : GRIDWAVE_OPEN;
        const gridwave_status put = gridwave_put_wall(maze, at, sides[i], wall);
        /* A sensor may miss the outer wall. The map keeps it closed, so no harm is done. */
        if (put != GRIDWAVE_OUTER_WALL) TRY(put);
    }
    return GRIDWAVE_OK;
}

/* Floods afresh, a tick at a time, until the wave reaches the mouse and gives it a distance. */
static gridwave_status flood(const gridwave_cell *goals, uint32_t count) {
    floods++;
    TRY(gridwave_start(maze));
    for (;; end_tick()) {
        TRY(gridwave_advance(maze, goals, count, BUDGET));
        gridwave_status found = gridwave_distance(maze, goals, count, at, &distance);
        if (found != GRIDWAVE_NOT_REACHED) return found;
    }
}

/* Drives to a goal in the hope that unknown walls are open. A route that is whole is still shortest. */
static gridwave_status travel(const gridwave_cell *goals, uint32_t count) {
    TRY(flood(goals, count));
    for (;;) {
        uint8_t best;
        TRY(sense());
        if (gridwave_distance(maze, goals, count, at, &distance) == GRIDWAVE_STALE) TRY(flood(goals, count));
        TRY(gridwave_best_moves(maze, goals, count, at, &best));
        if (best == 0) return GRIDWAVE_OK;
        if (best & 1 << heading) {
            drive(heading);
            at = gridwave_step(at, heading);
        } else {
            TRY(gridwave_next_move(maze, goals, count, at, &heading)); /* turn, and look again */
        }
    }
}

/* Goes to the centre and back until no unknown wall can hide a shorter route. It saves the map each
 * time that it reaches the centre, so that a power cut cannot take its score, and again at the end. */
static gridwave_status explore(uint8_t *eeprom, uint32_t length) {
    uint32_t known;
    TRY(gridwave_init(maze, sizeof maze, SIDE, SIDE));
    do {
        TRY(travel(centre, 4));
        TRY(gridwave_save(maze, eeprom, length));
        TRY(travel(&home, 1));
        TRY(gridwave_assume(maze, GRIDWAVE_CLOSED));
        TRY(flood(centre, 4));
        known = distance;
        TRY(gridwave_assume(maze, GRIDWAVE_OPEN));
        TRY(flood(centre, 4));
    } while (distance < known);
    return gridwave_save(maze, eeprom, length);
}

/* From home, with only the saved map: drives the fastest route that it has seen, and gives its time. */
static gridwave_status race(const uint8_t *eeprom, uint32_t length, gridwave_plan *plan, uint32_t *time) {
    const uint32_t count = sizeof times / sizeof *times;
    gridwave_status planned;
    TRY(gridwave_init(maze, sizeof maze, SIDE, SIDE));
    TRY(gridwave_restore(maze, eeprom, length));
    TRY(gridwave_assume(maze, GRIDWAVE_CLOSED));
    TRY(gridwave_start(maze));
    while ((planned = gridwave_fastest(maze, centre, 4, home, times, count, BUDGET, plan, time)) == GRIDWAVE_WORKING) {
        end_tick();
    }
    TRY(planned);
    for (uint32_t i = 0; i < plan->length; i++) drive(plan->moves[i]);
    return GRIDWAVE_OK;
}
