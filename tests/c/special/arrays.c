/* The header's macros measure any array, in C and in C++. This must not compile when SCRATCH, MOVES,
 * GRID or TILES is defined as one of the pointers, or as tiles that are not bytes. */
#include <gridwave.h>

#ifndef SCRATCH
#define SCRATCH scratch
#endif
#ifndef MOVES
#define MOVES moves
#endif
#ifndef GRID
#define GRID grid
#endif
#ifndef TILES
#define TILES table
#endif

uint16_t scratch[16], *scratch_pointer, *__restrict restrict_pointer, *volatile volatile_pointer;
gridwave_direction moves[16];
gridwave_plan in_a_static = GRIDWAVE_PLAN(scratch, moves);
char **row_pointers, *row_array[3];

extern const uint8_t table[3][5], (*rows_pointer)[5], *tile_rows[3];
extern const uint16_t wide_tiles[3][5];
gridwave_terrain terrain = GRIDWAVE_TERRAIN(TILES, 8);
typedef char sizes_are_right[GRIDWAVE_ARRAY_BYTES_(scratch) == 32 && GRIDWAVE_ARRAY_BYTES_(table) == 15 ? 1 : -1];

/* Its arrays are as large as a pointer, so their size does not tell them from one. */
struct robot {
    uint16_t scratch[sizeof(void *) / 2];
    gridwave_direction moves[2][sizeof(void *)];
};

uint32_t in_a_function(struct robot *robot, gridwave_direction parameter[16], char grid[101][101]) {
    gridwave_plan members = GRIDWAVE_PLAN(robot->scratch, robot->moves[1]);
    gridwave_plan chosen = GRIDWAVE_PLAN(SCRATCH, MOVES);
    displayPathtoPrincess(3, GRID);
    return members.length + chosen.length + *parameter + (uint32_t)grid[0][0];
}

#ifdef __cplusplus
constexpr gridwave_plan constant = GRIDWAVE_PLAN(scratch, moves);
static_assert(constant.scratch_bytes == 32 && constant.most_moves == 16, "the arrays' sizes");
constexpr gridwave_terrain measured = GRIDWAVE_TERRAIN(table, 4);
static_assert(measured.rows == 3 && measured.cols == 5 && measured.ways == 4 && !measured.walls, "the terrain");

/* GCC and Clang have variable-length arrays in C++ too, but not as parameters. */
#pragma GCC diagnostic ignored "-Wvla"
uint32_t of_variable_length(int n) {
    char grid[n][n];
    uint16_t variable[n];
    gridwave_plan plan = GRIDWAVE_PLAN(variable, moves);
#else
uint32_t of_variable_length(int n, char grid[n][n]) {
    uint16_t variable[n];
    gridwave_plan plan = GRIDWAVE_PLAN(variable, (gridwave_direction[9]){0});
#endif
    displayPathtoPrincess(n, grid);
    return plan.scratch_bytes;
}
