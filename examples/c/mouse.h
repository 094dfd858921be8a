/* A micromouse's brain, with no I/O. Define SIDE, the side of the largest maze, and then include it.
 *
 *     enter(&contest);  on the start, which is the bottom left cell, facing up
 *     explore();        drives to a goal, so as to have a score
 *     race(&time);      proves the fastest route, goes home and drives it. Call it again for another run.
 *
 * Unknown walls are taken to be open, so no real route can beat the fastest one on the map. That route
 * is proved once the mouse has seen that all of it is open. */
#include "gridwave.h"

/* The body, which the including file defines. */

/* Takes a fresh reading on one side of the cell that the robot is in. That is the side behind it only
 * when it doubts its map or has crashed, and it may then turn to look. */
static int sees_wall(gridwave_cell cell, gridwave_direction side);
/* Makes the moves, and gives how many it made. If a wall stops it, it stays in the last cell reached. */
static uint32_t drive(const gridwave_direction *moves, uint32_t count);
/* Keeps the map through a power cut, with gridwave_save. */
static void keep_map(const gridwave_storage *map);
/* The motors and the sensors have the rest of this control tick. */
static void end_tick(void);

struct contest {
    uint16_t side;
    const gridwave_cell *goals;
    uint32_t goal_count;
    const uint16_t *times; /* what the robot takes for a run of 1, 2, 3... cells, with its turn */
    uint32_t time_count;
};

#define BUDGET 32 /* units of work in one control tick */
#define VOTES 3   /* readings that must agree before the map is changed */
#define DOUBTS 3  /* how often it reads the walls again before it believes that there is no route */
#define MOST_LOOKOUTS (4 * SIDE)

/* Returns if `call` gives an error. Its variable has a name that no argument of it will use. */
#define TRY(call)                                   \
    do {                                            \
        const gridwave_status try_result_ = (call); \
        if (try_result_ < 0) return try_result_;    \
    } while (0)

static struct contest contest;
static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(SIDE, SIDE)];
static gridwave_cell home, at;
static gridwave_direction heading;

/* The fastest route from home, when it was last planned, and its time. */
static uint16_t scratch[GRIDWAVE_FASTEST_LEN(SIDE, SIDE)];
static gridwave_direction route[SIDE * SIDE];
static gridwave_plan plan = GRIDWAVE_PLAN(scratch, route);
static uint32_t route_time;

/* The cells on either side of that route's unknown walls. Any that do not fit are listed later. */
static gridwave_cell lookouts[MOST_LOOKOUTS];
static uint32_t lookout_count;

/* Reads one side until either answer has enough votes. */
static gridwave_wall vote(gridwave_direction side) {
    int closed = 0, open = 0;
    while (closed < VOTES && open < VOTES) {
        if (sees_wall(at, side)) closed++;
        else open++;
    }
    return closed > open ? GRIDWAVE_CLOSED : GRIDWAVE_OPEN;
}

/* Votes on each wall of this cell that is unknown, or that is open on the map and now looks closed. It
 * does not read a closed wall, so a sensor that cannot see one does not cause a second crash. */
static gridwave_status sense(void) {
    const gridwave_direction behind = gridwave_left_of(gridwave_left_of(heading));
    for (gridwave_direction side = 0; side < 4; side++) {
        gridwave_wall wall;
        TRY(gridwave_get_wall(maze, at, side, &wall));
        const int is_disputed = wall == GRIDWAVE_OPEN && side != behind && sees_wall(at, side);
        if (wall == GRIDWAVE_UNKNOWN || is_disputed) TRY(gridwave_put_wall(maze, at, side, vote(side)));
    }
    return GRIDWAVE_OK;
}

/* Drives the moves. After a crash it records the wall, and gives GRIDWAVE_WORKING. */
static gridwave_status follow(const gridwave_direction *moves, uint32_t count) {
    const uint32_t driven = drive(moves, count);
    for (uint32_t i = 0; i < count; i++) {
        heading = moves[i];
        if (i == driven) {
            TRY(gridwave_put_wall(maze, at, heading, GRIDWAVE_CLOSED));
            keep_map(maze);
            return GRIDWAVE_WORKING;
        }
        at = gridwave_step(at, heading);
    }
    return GRIDWAVE_OK;
}

/* Whether the last flood leads from the mouse to one of `ends`: GRIDWAVE_OK, or why it does not. */
static gridwave_status check_way(const gridwave_cell *ends, uint32_t count) {
    uint32_t distance;
    return gridwave_distance(maze, ends, count, at, &distance);
}

/* Floods afresh, a tick at a time, until the wave reaches the mouse. */
static gridwave_status flood(const gridwave_cell *ends, uint32_t count) {
    TRY(gridwave_start(maze));
    for (;; end_tick()) {
        TRY(gridwave_advance(maze, ends, count, BUDGET));
        const gridwave_status found = check_way(ends, count);
        if (found != GRIDWAVE_NOT_REACHED) return found;
    }
}

/* Drives to the nearest of `ends`, straight on where it can, and senses in every cell. */
static gridwave_status travel(const gridwave_cell *ends, uint32_t count) {
    TRY(flood(ends, count));
    for (;;) {
        uint8_t best;
        gridwave_direction move = heading;
        TRY(sense());
        if (check_way(ends, count) == GRIDWAVE_STALE) TRY(flood(ends, count));
        TRY(gridwave_best_moves(maze, ends, count, at, &best));
        if (best == 0) return GRIDWAVE_OK;
        if (!(best & 1 << move)) TRY(gridwave_next_move(maze, ends, count, at, &move));
        TRY(follow(&move, 1));
    }
}

static gridwave_status plan_route(void) {
    TRY(gridwave_start(maze));
    for (;; end_tick()) {
        const gridwave_status planned = gridwave_fastest(maze, contest.goals, contest.goal_count, home,
            contest.times, contest.time_count, BUDGET, &plan, &route_time);
        if (planned != GRIDWAVE_WORKING) return planned;
    }
}

/* Lists the route's lookouts, and says whether a wall has closed across it. */
static gridwave_status survey(int *is_broken) {
    gridwave_cell cell = home;
    lookout_count = 0;
    *is_broken = 0;
    for (uint32_t i = 0; i < plan.length; i++) {
        const gridwave_cell next = gridwave_step(cell, route[i]);
        gridwave_wall wall;
        TRY(gridwave_get_wall(maze, cell, route[i], &wall));
        if (wall == GRIDWAVE_CLOSED) *is_broken = 1;
        if (wall == GRIDWAVE_UNKNOWN && lookout_count + 2 <= MOST_LOOKOUTS) {
            lookouts[lookout_count++] = cell;
            lookouts[lookout_count++] = next;
        }
        cell = next;
    }
    return GRIDWAVE_OK;
}

/* Visits lookouts until the fastest route is proved. Walls only close, so while a route is whole it is
 * still the fastest. */
static gridwave_status prove(void) {
    for (;;) {
        int is_broken;
        TRY(survey(&is_broken));
        if (is_broken) TRY(plan_route());
        else if (lookout_count > 0) TRY(travel(lookouts, lookout_count));
        else return GRIDWAVE_OK;
    }
}

static gridwave_status try_to_explore(void) {
    TRY(travel(contest.goals, contest.goal_count));
    keep_map(maze);
    return GRIDWAVE_OK;
}

/* A wall that it finds on the way home, or hits in the speed run, sends it back to its proof. */
static gridwave_status try_to_race(void) {
    TRY(plan_route());
    for (;;) {
        TRY(prove());
        if (at.row == home.row && at.col == home.col) {
            keep_map(maze);
            const gridwave_status raced = follow(route, plan.length);
            if (raced != GRIDWAVE_WORKING) return raced;
        } else {
            TRY(travel(&home, 1));
        }
    }
}

/* Makes every closed wall unknown again, except the outer wall. */
static gridwave_status doubt_walls(void) {
    for (gridwave_cell cell = {0, 0}; cell.row < contest.side; cell.row++, end_tick()) {
        for (cell.col = 0; cell.col < contest.side; cell.col++) {
            for (gridwave_direction side = 0; side < 4; side++) {
                gridwave_wall wall;
                TRY(gridwave_get_wall(maze, cell, side, &wall));
                if (wall != GRIDWAVE_CLOSED) continue;
                const gridwave_status put = gridwave_put_wall(maze, cell, side, GRIDWAVE_UNKNOWN);
                if (put != GRIDWAVE_OUTER_WALL) TRY(put);
            }
        }
    }
    return GRIDWAVE_OK;
}

/* A contest maze has a route, so if the map has none, one of its walls is probably false. */
static gridwave_status persist(gridwave_status (*attempt)(void)) {
    gridwave_status status = attempt();
    for (int doubts = 0; status == GRIDWAVE_NO_ROUTE && doubts < DOUBTS; doubts++) {
        TRY(doubt_walls());
        status = attempt();
    }
    return status;
}

/* Begins with a blank map. After a power cut or a lift to the start in the same maze, follow it with
 * gridwave_restore on `maze`. Another maze's map could hide the fastest route. */
static gridwave_status enter(const struct contest *entered) {
    if (entered->side > SIDE) return GRIDWAVE_TOO_SMALL;
    contest = *entered;
    home = (gridwave_cell){(uint16_t)(contest.side - 1), 0};
    at = home;
    heading = GRIDWAVE_UP;
    return gridwave_init(maze, sizeof maze, contest.side, contest.side);
}

static gridwave_status explore(void) { return persist(try_to_explore); }

/* It ends on a goal, and gives the time of its speed run by the contest's table. */
static gridwave_status race(uint32_t *time) {
    TRY(persist(try_to_race));
    *time = route_time;
    return GRIDWAVE_OK;
}
