/* gridwave: shortest routes on grids, with no heap and bounded work per call.
 *
 *     static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(16, 16)];
 *
 *     gridwave_init(maze, sizeof maze, 16, 16);
 *     gridwave_put_wall(maze, cell, GRIDWAVE_UP, GRIDWAVE_CLOSED);
 *     gridwave_start(maze);
 *     while (gridwave_advance(maze, goals, 4, 32) == GRIDWAVE_WORKING) { ... }
 *     gridwave_next_move(maze, goals, 4, cell, &direction);
 *
 * The library keeps no pointer and has no globals. Calls on one storage must not overlap, even those
 * that only read, and nor may the arrays passed to one call.
 * docs/c.md says how to build and link the library. This header needs C99 or C++11.
 */
#ifndef GRIDWAVE_H
#define GRIDWAVE_H

#ifdef __AVR__
#error "gridwave has no C interface on AVR: Rust passes structs there unlike avr-gcc. Use the Rust API."
#endif

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A place on the grid, counted from 0 at the top left. */
typedef struct {
    uint16_t row;
    uint16_t col;
} gridwave_cell;

/* A move. Where several are shortest, the first of these is given. */
typedef uint8_t gridwave_direction;
#define GRIDWAVE_DOWN 0  /* row + 1 */
#define GRIDWAVE_UP 1    /* row - 1 */
#define GRIDWAVE_RIGHT 2 /* col + 1 */
#define GRIDWAVE_LEFT 3  /* col - 1 */

/* The headings to the left and to the right of a robot that faces `heading`. */
static inline gridwave_direction gridwave_left_of(gridwave_direction heading) {
    return (gridwave_direction)(heading < GRIDWAVE_RIGHT ? heading ^ 2 : heading ^ 3);
}
static inline gridwave_direction gridwave_right_of(gridwave_direction heading) {
    return (gridwave_direction)(gridwave_left_of(heading) ^ 1);
}

/* The cell that a move leads to, which may be off the grid. */
static inline gridwave_cell gridwave_step(gridwave_cell cell, gridwave_direction move) {
    cell.row = (uint16_t)(cell.row + (move == GRIDWAVE_DOWN) - (move == GRIDWAVE_UP));
    cell.col = (uint16_t)(cell.col + (move == GRIDWAVE_RIGHT) - (move == GRIDWAVE_LEFT));
    return cell;
}

/* What is known of the wall between two cells. */
typedef uint8_t gridwave_wall;
#define GRIDWAVE_OPEN 0
#define GRIDWAVE_CLOSED 1
#define GRIDWAVE_UNKNOWN 2

/* Errors are negative, and more may be added. The storage stays usable after every one. */
typedef int32_t gridwave_status;
#define GRIDWAVE_OK 0
#define GRIDWAVE_WORKING 1              /* the budget ran out: advance again */
#define GRIDWAVE_AT_GOAL 2              /* there is no move left to make */
#define GRIDWAVE_NO_ROUTE (-1)          /* walls cut the cell off from every goal */
#define GRIDWAVE_NOT_REACHED (-2)       /* the search has not come this far yet */
#define GRIDWAVE_STALE (-3)             /* the map, goals, times or scratch have changed: start again */
#define GRIDWAVE_NOT_STARTED (-4)       /* no search is under way */
#define GRIDWAVE_NO_GOAL (-5)           /* goal_count is 0 */
#define GRIDWAVE_START_BLOCKED (-6)     /* the cell asked about is blocked */
#define GRIDWAVE_GOAL_BLOCKED (-7)      /* a goal is blocked */
#define GRIDWAVE_OUTSIDE (-8)           /* a cell is not on the grid */
#define GRIDWAVE_OUTER_WALL (-9)        /* the outer wall cannot be opened */
#define GRIDWAVE_BAD_POINTER (-10)      /* a pointer is null or misaligned */
#define GRIDWAVE_BAD_ARGUMENT (-11)     /* a budget is 0, or a size, direction, wall, table or ways is not one */
#define GRIDWAVE_TOO_SMALL (-12)        /* the storage or a buffer is too small */
#define GRIDWAVE_NOT_INITIALISED (-13)  /* gridwave_init has not succeeded on this storage */
#define GRIDWAVE_TOO_MANY_TURNS (-14)   /* the straightest route has more than 4,094 turns */
#define GRIDWAVE_ERASED (-15)           /* the bytes are all 0xff or all 0: nothing is saved */
#define GRIDWAVE_DAMAGED (-16)          /* the saved map is torn or corrupt */
#define GRIDWAVE_OTHER_VERSION (-17)    /* the saved map is from a later release */
#define GRIDWAVE_OTHER_SIZE (-18)       /* a saved map, or a terrain's walls, have another size */
#define GRIDWAVE_TOO_COSTLY (-19)       /* the best route's time or cost is more than can be counted */
#define GRIDWAVE_IN_USE (-20)           /* another planner or scratch has the search, or it is too late for a goal */
#define GRIDWAVE_HAS_BLOCKED (-21)      /* a map with blocked cells cannot be saved */

/* An array of these holds a map and its search. That is about two bytes a cell at 16 by 16, and one on a
 * large grid. */
typedef struct {
    uint64_t opaque;
} gridwave_storage;

/* The length of that array, for grids of up to rows by cols. It is 608 bytes for 16 by 16, on a
 * 32-bit chip. */
#define GRIDWAVE_STORAGE_LEN(rows, cols) \
    GRIDWAVE_UNITS_(((uint32_t)(rows) + 4u) / 5u * ((uint32_t)(cols) / 6u + 1u))
#define GRIDWAVE_UNITS_(blocks) \
    ((sizeof(void *) > 4 ? 34u : 22u) + ((blocks) <= 12u ? 12u : (blocks) <= 1024u ? 48u : 512u) + \
     (7u * (blocks) + 1u) / 2u)

typedef char gridwave_sizes_must_be_as_in_the_library_
    [sizeof(gridwave_cell) == 4 && sizeof(gridwave_storage) == 8 ? 1 : -1];

/* Makes a grid in `bytes` of storage, with no blocked cell, and every inner wall unknown and taken
 * to be open. Call it again to resize. Before it, other calls give GRIDWAVE_NOT_INITIALISED on
 * storage that is zeroed, as a static array is. Do not pass them storage that holds anything else. */
gridwave_status gridwave_init(gridwave_storage *storage, uint32_t bytes, uint16_t rows,
                              uint16_t cols);

/* The map may be edited during a search or after it. An edit that closes a way leaves the search alone,
 * and a route that is still whole is still shortest. After an edit that opens a way, or a restore, the
 * search gives GRIDWAVE_STALE until the next gridwave_start. */

/* Blocks a cell, or opens it if `blocked` is 0. */
gridwave_status gridwave_set_blocked(gridwave_storage *storage, gridwave_cell cell,
                                     uint8_t blocked);

/* Records the wall on one side of a cell as GRIDWAVE_OPEN, GRIDWAVE_CLOSED or GRIDWAVE_UNKNOWN. The
 * neighbour has it too. The outer wall is always closed, and any other value for it is refused with
 * GRIDWAVE_OUTER_WALL. */
gridwave_status gridwave_put_wall(gridwave_storage *storage, gridwave_cell cell,
                                  gridwave_direction side, gridwave_wall wall);

/* Reads a wall back. The outer wall is closed. */
gridwave_status gridwave_get_wall(const gridwave_storage *storage, gridwave_cell cell,
                                  gridwave_direction side, gridwave_wall *wall);

/* Says how searches take unknown walls from now on: GRIDWAVE_OPEN to explore, or GRIDWAVE_CLOSED for
 * what is safe to drive. That is an edit of every unknown wall. */
gridwave_status gridwave_assume(gridwave_storage *storage, gridwave_wall unknown_walls);

/* Saves the walls in this many bytes, for EEPROM or flash, as Rust's EdgeMap does. Those have no room for
 * blocked cells, so a map with any gives GRIDWAVE_HAS_BLOCKED, and a restore leaves them as they are. A
 * restore reads no more bytes than that, and if it fails it changes nothing. */
#define GRIDWAVE_SAVED_LEN(rows, cols) (12u + ((uint32_t)(rows) * (uint32_t)(cols) + 1u) / 2u)
gridwave_status gridwave_save(const gridwave_storage *storage, uint8_t *bytes, uint32_t length);
gridwave_status gridwave_restore(gridwave_storage *storage, const uint8_t *bytes, uint32_t length);

/* Forgets the last search and begins a new one, in constant time. Its goals are those of the first call
 * that floods. Every call that takes goals reads them all, and gives GRIDWAVE_STALE for others. Their order
 * does not matter. */
gridwave_status gridwave_start(gridwave_storage *storage);

/* Floods from the goals for at most `budget` units, each of which is one goal seeded, one step of
 * the wave in a block of 5 by 6 cells, or a few blocks cleared or scanned. It returns GRIDWAVE_OK once the
 * flood is complete. A budget of 0 gives GRIDWAVE_BAD_ARGUMENT. A refused goal ends the search. */
gridwave_status gridwave_advance(gridwave_storage *storage, const gridwave_cell *goals,
                                 uint32_t goal_count, uint32_t budget);

/* Gives the move from `cell` toward the nearest goal, as soon as the flood has reached it.
 * `*direction` is written only with GRIDWAVE_OK. The move is legal on the map as it is now. If a wall
 * has closed farther along, the moves lead up to it and then give GRIDWAVE_STALE. */
gridwave_status gridwave_next_move(const gridwave_storage *storage, const gridwave_cell *goals,
                                   uint32_t goal_count, gridwave_cell cell,
                                   gridwave_direction *direction);

/* Gives every move that stays on a shortest route, as the bits `1 << direction`. With
 * GRIDWAVE_AT_GOAL there are none. */
gridwave_status gridwave_best_moves(const gridwave_storage *storage, const gridwave_cell *goals,
                                    uint32_t goal_count, gridwave_cell cell, uint8_t *moves);

/* Gives the number of moves from `cell` to the nearest goal, which on a goal is 0 with GRIDWAVE_OK.
 * It walks the route, so if an edit has broken that, it returns GRIDWAVE_STALE. */
gridwave_status gridwave_distance(const gridwave_storage *storage, const gridwave_cell *goals,
                                  uint32_t goal_count, gridwave_cell cell, uint32_t *distance);

/* What gridwave_straightest and gridwave_fastest borrow, and their answer. Neither array need be
 * initialised. From the first call until the next gridwave_start, the scratch is this storage's alone:
 *
 *     static uint16_t scratch[GRIDWAVE_FASTEST_LEN(16, 16)];
 *     static gridwave_direction moves[256];
 *     gridwave_plan plan = GRIDWAVE_PLAN(scratch, moves);
 *
 * Both of its ends are stamped, so a scratch that has been reused gives GRIDWAVE_STALE. Nothing that is written
 * between them can crash a call. Another scratch or another planner gives GRIDWAVE_IN_USE. */
typedef struct {
    uint16_t *scratch;
    uint32_t scratch_bytes;
    gridwave_direction *moves; /* gets the route, or as much as fits with GRIDWAVE_TOO_SMALL */
    uint32_t most_moves;
    uint32_t length; /* gets the number of moves in the whole route, or 0 if none was found */
} gridwave_plan;

/* The size of an array. A pointer is a compile error in C++, and in C with GCC or Clang. */
#ifdef __cplusplus
extern "C++" {
template <class T, uint32_t N> char gridwave_must_be_an_array_(const T (&)[N]);
template <class T> char gridwave_must_be_an_array_(const T &) = delete;
char gridwave_must_be_an_array_(...); /* for a variable-length array, which no template can take */
}
#define GRIDWAVE_ONE_IF_ARRAY_(array) sizeof(gridwave_must_be_an_array_(array))
#elif defined(__GNUC__) || defined(__clang__)
#define GRIDWAVE_ONE_IF_ARRAY_(array) sizeof(struct { char must_be_an_array \
    [__builtin_types_compatible_p(__typeof__(array), __typeof__(&(array)[0])) ? -1 : 1]; })
#else
#define GRIDWAVE_ONE_IF_ARRAY_(array) 1u
#endif
#define GRIDWAVE_ARRAY_BYTES_(array) ((uint32_t)(sizeof(array) * GRIDWAVE_ONE_IF_ARRAY_(array)))

/* Initialises a plan from two arrays. A pointer does not know the size of its array, so if you have only
 * pointers, fill in the gridwave_plan yourself. */
#define GRIDWAVE_PLAN(scratch, moves) \
    {(scratch), GRIDWAVE_ARRAY_BYTES_(scratch), (moves), GRIDWAVE_ARRAY_BYTES_(moves), 0}

/* Finds the shortest route with the fewest turns for a robot on `cell` that faces `heading`. After
 * gridwave_start, call it in place of gridwave_advance, with the same goals and plan, for as long as
 * it returns GRIDWAVE_WORKING. Each cell reached is a unit, and the last call also walks the route.
 * A budget of 0 gives GRIDWAVE_BAD_ARGUMENT. The scratch has a uint16_t for each cell. */
gridwave_status gridwave_straightest(gridwave_storage *storage, const gridwave_cell *goals,
                                     uint32_t goal_count, gridwave_cell cell,
                                     gridwave_direction heading, uint32_t budget,
                                     gridwave_plan *plan);

/* Finds the route from `cell` whose straight runs take the least time, and gives that in `*time`. Each run
 * turns a corner from the last. Call it as you would gridwave_straightest. Each run tried is a unit, and a
 * call may go over its budget by the grid's longest side. It leaves no flood for gridwave_next_move.
 *
 * times[0] is the time of a run of one cell with its turn, times[1] of two, and so on. Each cell beyond
 * the table adds its last difference. A table that is empty or falls gives GRIDWAVE_BAD_ARGUMENT. Every call
 * reads the table, and gives GRIDWAVE_STALE if it is not the one that the search began with.
 *
 * The scratch has GRIDWAVE_FASTEST_LEN uint16_t. Times can be counted up to 4,194,301 at 16 by 16, and half
 * as far each time that the cells double. A slower route gives GRIDWAVE_TOO_COSTLY. */
#define GRIDWAVE_FASTEST_LEN(rows, cols) (5u * (uint32_t)(rows) * (uint32_t)(cols) + 1u)
gridwave_status gridwave_fastest(gridwave_storage *storage, const gridwave_cell *goals,
                                 uint32_t goal_count, gridwave_cell cell, const uint16_t *times,
                                 uint32_t time_count, uint32_t budget, gridwave_plan *plan,
                                 uint32_t *time);

/* The cheapest routes over tiles that have prices. They need no gridwave_storage.
 *
 *     static uint8_t tiles[64][64];
 *     static gridwave_costs costs[GRIDWAVE_COSTS_LEN(64, 64)];
 *     gridwave_terrain terrain = GRIDWAVE_TERRAIN(tiles, 8);
 *
 *     gridwave_costs_start(costs, sizeof costs, &terrain);
 *     gridwave_costs_add_goal(costs, &terrain, goal, 0);
 *     while (gridwave_costs_advance(costs, &terrain, 64) == GRIDWAVE_WORKING) { ... }
 *     gridwave_costs_next(costs, &terrain, cell, &next);
 *
 * With four ways, a step costs the tile that it enters. With eight, a straight step costs 5 times that and a
 * diagonal one 7 times, and no step cuts the corner of a blocked cell or of a wall. Costs can be counted up to
 * 524,285 at 64 by 64, and half as far each time that the cells double.
 *
 * A call that takes the terrain gives GRIDWAVE_STALE if that has another size or other ways than at the start, if
 * it has gained or lost its walls, or if an edit has opened a way in those. The library cannot see a change to the
 * tiles, or that the walls are a new map, so start again after one. A call that is refused changes nothing. */
typedef struct {
    const uint8_t *tiles;          /* the price of entering each cell, row by row; 0 is blocked */
    uint32_t rows, cols;           /* each up to 65,535, with up to 1,048,576 cells in all */
    uint32_t ways;                 /* 4 or 8 */
    const gridwave_storage *walls; /* null, or a map of the same size, whose walls and blocked cells count too */
} gridwave_terrain;

/* Initialises a terrain with no walls, from a two-dimensional array of uint8_t. If you have only a pointer,
 * fill in the gridwave_terrain yourself. */
#define GRIDWAVE_TERRAIN(tiles, ways) \
    {(tiles)[0], GRIDWAVE_ARRAY_BYTES_(tiles) / GRIDWAVE_ARRAY_BYTES_((tiles)[0]), \
     (uint32_t)(sizeof((tiles)[0]) * sizeof(char[sizeof((tiles)[0][0]) == 1 ? 1 : -1])), (uint32_t)(ways), 0}

/* An array of these holds a flood and its goals, in five bytes a cell and a few words. */
typedef struct {
    uint64_t opaque;
} gridwave_costs;
#define GRIDWAVE_COSTS_LEN(rows, cols) (12u + (5u * (uint32_t)(rows) * (uint32_t)(cols) + 7u) / 8u)

/* Begins a flood with no goals, in `bytes` of storage that need not be initialised. It clears them at once, so
 * its time grows with the grid. Before it, other calls give GRIDWAVE_NOT_STARTED. */
gridwave_status gridwave_costs_start(gridwave_costs *costs, uint32_t bytes,
                                     const gridwave_terrain *terrain);

/* Adds a goal, whose `weight` is the price of ending there. A goal from which a better one is cheaper leads on
 * to that, and a cell given twice has its lesser weight. Once the flood has advanced, it gives GRIDWAVE_IN_USE. */
gridwave_status gridwave_costs_add_goal(gridwave_costs *costs, const gridwave_terrain *terrain,
                                        gridwave_cell goal, uint32_t weight);

/* Tries `budget` steps, and up to 7 more to finish a cell. It returns GRIDWAVE_OK once the flood is complete.
 * A budget of 0 gives GRIDWAVE_BAD_ARGUMENT. */
gridwave_status gridwave_costs_advance(gridwave_costs *costs, const gridwave_terrain *terrain,
                                       uint32_t budget);

/* Gives the cell to step to from `cell`, as soon as the flood has reached it, or GRIDWAVE_AT_GOAL where the
 * route ends. `*next` is written only with GRIDWAVE_OK. The step is legal on the terrain as it is now, and no
 * walk can loop. If obstacles have left no step that leads nearer, it gives GRIDWAVE_STALE. */
gridwave_status gridwave_costs_next(const gridwave_costs *costs, const gridwave_terrain *terrain,
                                    gridwave_cell cell, gridwave_cell *next);

/* Gives what the flood found as the cost from `cell`, with its goal's weight. A blocked cell has
 * GRIDWAVE_NO_ROUTE. */
gridwave_status gridwave_costs_get(const gridwave_costs *costs, gridwave_cell cell, uint32_t *cost);

/* "Bot saves princess": writes the moves for the first n characters of the first n rows, one a
 * line. For a bad board it writes one line that begins "error: ". It keeps its storage on the
 * stack, and needs about 4 KiB there.
 *
 * The grid is an array of rows of any width, such as `char grid[101][101]` or `char grid[n][n]`. This is
 * a macro so that it can measure them. Rows must not be pointers, as they are in a `char **`. */
#define displayPathtoPrincess(n, grid) \
    gridwave_princess((n), (grid)[0], GRIDWAVE_ARRAY_BYTES_((grid)[0]))
void gridwave_princess(int n, const char *grid, uint32_t row_bytes);

/* You define this if you call displayPathtoPrincess. A shared library that exports gridwave's functions
 * needs it too: see docs/c.md. */
void gridwave_putchar(char c);

#ifdef __cplusplus
}
#endif

#endif
