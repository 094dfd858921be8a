/* GRIDWAVE_STORAGE_LEN and the library agree on how much storage a grid needs. */
#include "check.h"
#include "gridwave.h"

/* Grids of up to this size have up to 1,225 blocks, so they use all three lengths of queue. */
#define MOST_ROWS 175
#define MOST_COLS 209

static void a_contest_maze_fits_in_608_bytes(void) {
    CHECK(8 * GRIDWAVE_STORAGE_LEN(16, 16) <= (sizeof(void *) > 4 ? 704 : 608), 1);
}

/* Floods from every block at once, which fills the queue, in storage with no unit to spare. */
static void is_exactly_enough(uint16_t rows, uint16_t cols) {
    static gridwave_cell goals[1100];
    const gridwave_cell corner = {rows - 1, cols - 1};
    const uint32_t units = GRIDWAVE_STORAGE_LEN(rows, cols);
    gridwave_storage *storage = malloc(8 * units);
    uint32_t count = 0, distance;
    for (uint16_t row = 0; row < rows; row += 5) {
        for (uint16_t col = 0; col < cols; col += 6) goals[count++] = (gridwave_cell){row, col};
    }
    CHECK(gridwave_init(storage, 8 * (units - 1), rows, cols), GRIDWAVE_TOO_SMALL);
    CHECK(gridwave_init(storage, 8 * units, rows, cols), GRIDWAVE_OK);
    CHECK(gridwave_start(storage), GRIDWAVE_OK);
    CHECK(gridwave_advance(storage, goals, count, UINT32_MAX), GRIDWAVE_OK);
    CHECK(gridwave_distance(storage, goals, count, corner, &distance), GRIDWAVE_OK);
    CHECK(distance, corner.row % 5 + corner.col % 6);
    free(storage);
}

/* The queue grows after 12 blocks and after 1,024. This tries every shape with about that many, with
 * the fewest cells and with the most. */
static void is_exactly_enough_where_the_queue_grows(void) {
    const uint16_t counts[] = {11, 12, 13, 14, 1023, 1024, 1025, 1026};
    for (unsigned i = 0; i < sizeof counts / sizeof *counts; i++) {
        for (uint16_t down = 1; down <= counts[i]; down++) {
            const uint16_t across = counts[i] / down;
            if (down * across != counts[i]) continue;
            is_exactly_enough(5 * down - 4, across == 1 ? 1 : 6 * across - 6);
            is_exactly_enough(5 * down, 6 * across - 1);
        }
    }
}

/* One storage takes every size in turn. Each needs what the macro says, to the unit, and no more than
 * a grid with one more row or column. So storage for any grid serves every smaller one. */
static void serves_every_smaller_grid(void) {
    static gridwave_storage storage[GRIDWAVE_STORAGE_LEN(MOST_ROWS, MOST_COLS)];
    for (uint16_t rows = 1; rows <= MOST_ROWS; rows++) {
        for (uint16_t cols = 1; cols <= MOST_COLS; cols++) {
            const uint32_t units = GRIDWAVE_STORAGE_LEN(rows, cols);
            CHECK(units <= GRIDWAVE_STORAGE_LEN(rows + 1, cols), 1);
            CHECK(units <= GRIDWAVE_STORAGE_LEN(rows, cols + 1), 1);
            CHECK(gridwave_init(storage, 8 * (units - 1), rows, cols), GRIDWAVE_TOO_SMALL);
            CHECK(gridwave_init(storage, 8 * units, rows, cols), GRIDWAVE_OK);
            if (rows == cols) CHECK(gridwave_init(storage, sizeof storage, rows, cols), GRIDWAVE_OK);
        }
    }
}

int main(void) {
    a_contest_maze_fits_in_608_bytes();
    is_exactly_enough_where_the_queue_grows();
    serves_every_smaller_grid();
    return 0;
}
