/* gridwave: shortest routes on grids, with no heap and bounded work per call.
 *
 *     static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(16, 16)];
 *
 *     gridwave_init(maze, sizeof maze, 16, 16);
 *     gridwave_set_wall(maze, cell, GRIDWAVE_UP, 1);
 *     gridwave_start(maze);
 *     while (gridwave_advance(maze, goals, 4, 32) == GRIDWAVE_WORKING) { ... }
 *     gridwave_next_move(maze, goals, 4, cell, &direction);
 *
 * The library keeps no pointer and has no globals. Calls on one storage must not overlap.
 * docs/firmware.md says how to build and link the archive. This header needs C11 or C++11.
 */
#ifndef GRIDWAVE_H
#define GRIDWAVE_H

#include <assert.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#else
#include <stdalign.h>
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

/* Errors are negative, and more may be added. The storage stays usable after every one. */
typedef int32_t gridwave_status;
#define GRIDWAVE_OK 0
#define GRIDWAVE_WORKING 1              /* the budget ran out: advance again */
#define GRIDWAVE_AT_GOAL 2              /* there is no move left to make */
#define GRIDWAVE_NO_ROUTE (-1)          /* walls cut the cell off from every goal */
#define GRIDWAVE_NOT_REACHED (-2)       /* the search has not come this far yet */
#define GRIDWAVE_STALE (-3)             /* the walls or the goals have changed: start again */
#define GRIDWAVE_NOT_STARTED (-4)       /* no search is under way */
#define GRIDWAVE_NO_GOAL (-5)           /* goal_count is 0 */
#define GRIDWAVE_START_BLOCKED (-6)     /* the cell asked about is blocked */
#define GRIDWAVE_GOAL_BLOCKED (-7)      /* a goal is blocked */
#define GRIDWAVE_OUTSIDE (-8)           /* a cell is not on the grid */
#define GRIDWAVE_OUTER_WALL (-9)        /* the outer wall cannot be opened */
#define GRIDWAVE_BAD_POINTER (-10)      /* a pointer is null or misaligned */
#define GRIDWAVE_BAD_ARGUMENT (-11)     /* a side is 0, or a direction is not one of the four */
#define GRIDWAVE_TOO_SMALL (-12)        /* the storage cannot hold a grid of this size */
#define GRIDWAVE_NOT_INITIALISED (-13)  /* gridwave_init has not succeeded on this storage */

/* An array of these holds a map and its search: a fixed header with a queue of 64 cells, then
 * five bits a cell (two for the search, one for a blocked cell, and two for walls). */
typedef struct {
    alignas(8) uint8_t opaque[8];
} gridwave_storage;

/* The length of that array, for grids of up to rows by cols. */
#define GRIDWAVE_STORAGE_LEN(rows, cols) \
    ((384u + 10u * (((uint32_t)(rows) * ((uint32_t)(cols) + 1u) + 15u) / 16u) + 7u) / 8u)

static_assert(sizeof(gridwave_cell) == 4 && alignof(gridwave_cell) == 2, "as in the library");
static_assert(sizeof(gridwave_storage) == 8 && alignof(gridwave_storage) == 8, "as in the library");

/* Makes an open grid, with only its outer wall, in `bytes` of storage. Call it again to resize. */
gridwave_status gridwave_init(gridwave_storage *storage, uint32_t bytes, uint16_t rows,
                              uint16_t cols);

/* Blocks a cell, or opens it if `blocked` is 0. */
gridwave_status gridwave_set_blocked(gridwave_storage *storage, gridwave_cell cell,
                                     uint8_t blocked);

/* Puts a wall on one side of a cell, or removes it if `closed` is 0. The neighbour has it too. */
gridwave_status gridwave_set_wall(gridwave_storage *storage, gridwave_cell cell,
                                  gridwave_direction side, uint8_t closed);

/* Forgets the last search and begins a new one, in constant time. */
gridwave_status gridwave_start(gridwave_storage *storage);

/* Floods from the goals for at most `budget` units, each of which is one cell expanded, one goal
 * seeded, or one word of 16 cells cleared or scanned. Pass the same goals to every call of a search.
 * It returns GRIDWAVE_OK once the flood is complete. A refused goal ends the search. */
gridwave_status gridwave_advance(gridwave_storage *storage, const gridwave_cell *goals,
                                 uint32_t goal_count, uint32_t budget);

/* Gives the move from `cell` toward the nearest goal, as soon as the flood has reached it.
 * `*direction` is written only with GRIDWAVE_OK. The move is legal even if the walls have changed,
 * but it is sure to lead to a goal only if they have not. */
gridwave_status gridwave_next_move(const gridwave_storage *storage, const gridwave_cell *goals,
                                   uint32_t goal_count, gridwave_cell cell,
                                   gridwave_direction *direction);

/* "Bot saves princess": writes the moves for the first n characters of the first n rows, one a
 * line. For a bad board it writes one line that begins "error: ". It keeps its storage on the
 * stack, and needs about 4 KiB there. */
void displayPathtoPrincess(int n, char grid[101][101]);

/* You define this if you call displayPathtoPrincess, and need not otherwise. */
void gridwave_putchar(char c);

#ifdef __cplusplus
}
#endif

#endif
