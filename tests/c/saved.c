/* Saving and restoring the walls. */
#include "model.h"

static uint8_t bytes[GRIDWAVE_SAVED_LEN(26, 31) + 1];

/* o---o---o---o
 * |   |       |
 * o   o...o---o    Rust's EdgeMap saves this map as the same bytes.
 * |   :       |    The last four are the others' CRC-32, from Python's zlib.
 * o---o---o---o  */
static const uint8_t version_1[] = {0x47, 0x57, 0x01, 0x02, 0x00, 0x03, 0x00, 0x58,
                                    0x49, 0x2a, 0xa6, 0xd6, 0x1a, 0xda, 0x3d};

static void writes_version_1(void) {
    begin(2, 3);
    set_wall(AT(0, 0), GRIDWAVE_DOWN, GRIDWAVE_OPEN);
    set_wall(AT(0, 0), GRIDWAVE_RIGHT, GRIDWAVE_CLOSED);
    set_wall(AT(0, 1), GRIDWAVE_RIGHT, GRIDWAVE_OPEN);
    set_wall(AT(0, 2), GRIDWAVE_DOWN, GRIDWAVE_CLOSED);
    set_wall(AT(1, 1), GRIDWAVE_RIGHT, GRIDWAVE_OPEN);
    CHECK(GRIDWAVE_SAVED_LEN(2, 3), sizeof version_1);
    CHECK(GRIDWAVE_SAVED_LEN(16, 16), 140);
    CHECK(gridwave_save(maze, bytes, sizeof bytes), GRIDWAVE_OK);
    CHECK(memcmp(bytes, version_1, sizeof version_1), 0);
}

static void comes_back_equal(void) {
    for (unsigned i = 0; i < SIZES; i++) {
        begin(sizes[i][0], sizes[i][1]);
        const uint32_t length = GRIDWAVE_SAVED_LEN(rows, cols);
        scatter_walls();
        memset(bytes, PAINT, sizeof bytes);
        CHECK(gridwave_save(maze, bytes, length - 1), GRIDWAVE_TOO_SMALL);
        CHECK(gridwave_save(maze, bytes, length), GRIDWAVE_OK);
        CHECK(bytes[length], PAINT);

        EACH_CELL(cell) EACH_SIDE(side) CHECK(gridwave_put_wall(maze, cell, side, GRIDWAVE_CLOSED), GRIDWAVE_OK);
        CHECK(gridwave_restore(maze, bytes, i % 2 ? length : sizeof bytes), GRIDWAVE_OK);
        check_walls();
    }
}

static void keeps_the_blocked_cells_and_the_assumption(void) {
    uint8_t unwritten[GRIDWAVE_SAVED_LEN(2, 3)] = {9};
    const gridwave_cell goal = {1, 1};
    uint32_t distance;
    begin(2, 3);
    assume(GRIDWAVE_CLOSED);
    CHECK(gridwave_set_blocked(maze, AT(1, 2), 1), GRIDWAVE_OK);
    CHECK(gridwave_restore(maze, version_1, sizeof version_1), GRIDWAVE_OK);
    flood(&goal, 1, 100);
    CHECK(gridwave_distance(maze, &goal, 1, AT(1, 2), &distance), GRIDWAVE_START_BLOCKED);
    CHECK(gridwave_distance(maze, &goal, 1, AT(0, 1), &distance), GRIDWAVE_NO_ROUTE);
    CHECK(gridwave_save(maze, unwritten, sizeof unwritten), GRIDWAVE_HAS_BLOCKED);
    CHECK(unwritten[0], 9);
    CHECK(gridwave_set_blocked(maze, AT(1, 2), 0) || gridwave_save(maze, unwritten, sizeof unwritten), 0);
}

/* Restores from `bytes`, which must leave every byte of the storage as it was. */
static gridwave_status refusal(uint32_t length) {
    static gridwave_storage before[GRIDWAVE_STORAGE_LEN(17, 17)];
    const size_t size = 8 * GRIDWAVE_STORAGE_LEN(rows, cols);
    memcpy(before, maze, size);
    const gridwave_status status = gridwave_restore(maze, bytes, length);
    CHECK(memcmp(before, maze, size), 0);
    check_paint();
    return status;
}

static void refuses_every_truncation_and_flipped_bit(void) {
    const uint32_t length = GRIDWAVE_SAVED_LEN(16, 16);
    begin(16, 16);
    scatter_walls();
    CHECK(gridwave_save(maze, bytes, length), GRIDWAVE_OK);
    scatter_walls();
    for (uint32_t kept = 0; kept < length; kept++) CHECK(refusal(kept), GRIDWAVE_DAMAGED);
    for (uint32_t bit = 0; bit < 8 * length; bit++) {
        bytes[bit / 8] ^= 1 << bit % 8;
        /* The third byte is the version, which is never 0. */
        CHECK(refusal(length), bytes[2] > 1 ? GRIDWAVE_OTHER_VERSION : GRIDWAVE_DAMAGED);
        bytes[bit / 8] ^= 1 << bit % 8;
    }

    const uint16_t others[][2] = {{15, 16}, {16, 15}, {17, 16}, {16, 17}};
    for (int i = 0; i < 4; i++) {
        begin(others[i][0], others[i][1]);
        CHECK(refusal(sizeof bytes), GRIDWAVE_OTHER_SIZE);
    }
    begin(16, 16);
    memset(bytes + length / 2, 0xff, length / 2);
    CHECK(refusal(length), GRIDWAVE_DAMAGED);
    memset(bytes, 0xff, length);
    CHECK(refusal(length), GRIDWAVE_ERASED);
    memset(bytes, 0, length);
    CHECK(refusal(length), GRIDWAVE_ERASED);
}

static void refuses_bad_pointers(void) {
    static gridwave_storage blank[GRIDWAVE_STORAGE_LEN(2, 3)];
    begin(2, 3);
    CHECK(gridwave_save(NULL, bytes, sizeof bytes), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_save(maze, NULL, sizeof bytes), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_save(blank, bytes, sizeof bytes), GRIDWAVE_NOT_INITIALISED);
    CHECK(gridwave_restore(NULL, version_1, sizeof version_1), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_restore(maze, NULL, sizeof version_1), GRIDWAVE_BAD_POINTER);
    CHECK(gridwave_restore(blank, version_1, sizeof version_1), GRIDWAVE_NOT_INITIALISED);
}

int main(void) {
    writes_version_1();
    comes_back_equal();
    keeps_the_blocked_cells_and_the_assumption();
    refuses_every_truncation_and_flipped_bit();
    refuses_bad_pointers();
    return 0;
}
