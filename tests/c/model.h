/* A maze kept twice: in a storage of exactly its length, and in plain arrays with a plain search. */
#include <string.h>

#include "check.h"
#include "draw.h"
#include "gridwave.h"

#define AT(row, col) ((gridwave_cell){(uint16_t)(row), (uint16_t)(col)})
#define MOST_SIDE 99
#define FAR UINT32_MAX
#define EACH_CELL(cell) \
    for (gridwave_cell cell = {0, 0}; cell.row < rows; cell.col = (cell.col + 1) % cols, cell.row += !cell.col)
#define EACH_SIDE(side) for (gridwave_direction side = 0; side < 4; side++)

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(first, bytes)
#define ASAN_UNPOISON_MEMORY_REGION(first, bytes)
#endif

/* The storage lies between painted units, which show a stray write on any chip. The host's sanitizer
 * is told that they are out of bounds, so it also stops a stray read. */
#define PAINT 0xa5
static gridwave_storage arena[GRIDWAVE_STORAGE_LEN(MOST_SIDE, MOST_SIDE) + 16];
static gridwave_storage *const maze = arena + 8;

static uint16_t rows, cols;
static gridwave_wall assumed;
static struct place {
    uint8_t blocked;
    gridwave_wall walls[4];
    uint32_t distance;
    uint32_t turns[4]; /* the fewest on a shortest route, for each heading */
} places[MOST_SIDE][MOST_SIDE];

static inline struct place *place(gridwave_cell cell) { return &places[cell.row][cell.col]; }

static inline int is_inside(gridwave_cell cell) { return cell.row < rows && cell.col < cols; }

static inline gridwave_cell any_cell(void) {
    const uint32_t row = draw(rows);
    return AT(row, draw(cols));
}

__attribute__((no_sanitize_address)) static inline void check_paint(void) {
    const uint8_t *bytes = (const uint8_t *)arena;
    for (unsigned i = 0; i < 64; i++) {
        CHECK(bytes[i], PAINT);
        CHECK(bytes[64 + 8 * GRIDWAVE_STORAGE_LEN(rows, cols) + i], PAINT);
    }
}

static inline void begin(uint16_t new_rows, uint16_t new_cols) {
    rows = new_rows, cols = new_cols, assumed = GRIDWAVE_OPEN;
    ASAN_UNPOISON_MEMORY_REGION(arena, sizeof arena);
    memset(arena, PAINT, sizeof arena);
    ASAN_POISON_MEMORY_REGION(arena, sizeof arena);
    ASAN_UNPOISON_MEMORY_REGION(maze, 8 * GRIDWAVE_STORAGE_LEN(rows, cols));
    CHECK(gridwave_init(maze, 8 * GRIDWAVE_STORAGE_LEN(rows, cols), rows, cols), GRIDWAVE_OK);
    EACH_CELL(cell) {
        place(cell)->blocked = 0;
        EACH_SIDE(side) {
            place(cell)->walls[side] = is_inside(gridwave_step(cell, side)) ? GRIDWAVE_UNKNOWN : GRIDWAVE_CLOSED;
        }
    }
}

/* Sets a wall in both mazes. */
static inline void set_wall(gridwave_cell cell, gridwave_direction side, gridwave_wall wall) {
    CHECK(gridwave_put_wall(maze, cell, side, wall), GRIDWAVE_OK);
    place(cell)->walls[side] = place(gridwave_step(cell, side))->walls[side ^ 1] = wall;
}

static inline void assume(gridwave_wall wall) { CHECK(gridwave_assume(maze, assumed = wall), GRIDWAVE_OK); }

/* Sets every inner wall from both sides, so that each state is also overwritten by each. */
static inline void scatter_walls(void) {
    EACH_CELL(cell) EACH_SIDE(side) {
        const uint32_t lot = draw(8);
        if (!is_inside(gridwave_step(cell, side))) continue;
        set_wall(cell, side, lot == 0 ? GRIDWAVE_CLOSED : lot <= 2 ? GRIDWAVE_UNKNOWN : GRIDWAVE_OPEN);
    }
}

static inline void check_walls(void) {
    EACH_CELL(cell) EACH_SIDE(side) {
        gridwave_wall wall = 9;
        CHECK(gridwave_get_wall(maze, cell, side, &wall), GRIDWAVE_OK);
        CHECK(wall, place(cell)->walls[side]);
    }
    check_paint();
}

static inline int may_step(gridwave_cell cell, gridwave_direction side) {
    const gridwave_wall wall = place(cell)->walls[side];
    return (wall == GRIDWAVE_UNKNOWN ? assumed : wall) == GRIDWAVE_OPEN && !place(gridwave_step(cell, side))->blocked;
}

static inline int leads_nearer(gridwave_cell cell, gridwave_direction side) {
    const uint32_t distance = place(cell)->distance;
    return distance > 0 && may_step(cell, side) && place(gridwave_step(cell, side))->distance == distance - 1;
}

/* Gives every place its distance and its turns. */
static inline void solve(const gridwave_cell *goals, uint32_t count) {
    static gridwave_cell queue[MOST_SIDE * MOST_SIDE];
    uint32_t queued = 0;
    EACH_CELL(cell) place(cell)->distance = FAR;
    for (uint32_t i = 0; i < count; i++) {
        if (place(goals[i])->distance == FAR) queue[queued++] = goals[i];
        place(goals[i])->distance = 0;
    }
    for (uint32_t i = 0; i < queued; i++) {
        struct place *here = place(queue[i]);
        EACH_SIDE(heading) here->turns[heading] = here->distance == 0 ? 0 : FAR;
        EACH_SIDE(side) {
            const gridwave_cell next = gridwave_step(queue[i], side);
            if (leads_nearer(queue[i], side)) {
                EACH_SIDE(heading) {
                    const uint32_t turns = place(next)->turns[side] + (heading != side);
                    if (turns < here->turns[heading]) here->turns[heading] = turns;
                }
            } else if (may_step(queue[i], side) && place(next)->distance == FAR) {
                place(next)->distance = here->distance + 1;
                queue[queued++] = next;
            }
        }
    }
}

static inline void flood(const gridwave_cell *goals, uint32_t count, uint32_t budget) {
    gridwave_status status;
    CHECK(gridwave_start(maze), GRIDWAVE_OK);
    while ((status = gridwave_advance(maze, goals, count, budget)) == GRIDWAVE_WORKING) {
    }
    CHECK(status, GRIDWAVE_OK);
}

/* Sizes within a block of 5 by 6 cells, on its borders, and across several. */
static const uint16_t sizes[][2] = {{1, 1},   {1, 19},  {17, 1},  {4, 5},   {5, 6},  {6, 7},
                                    {10, 11}, {10, 12}, {11, 13}, {16, 16}, {26, 31}};
#define SIZES (sizeof sizes / sizeof *sizes)
