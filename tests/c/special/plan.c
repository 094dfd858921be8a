/* GRIDWAVE_PLAN takes any array, in C and in C++. This is only compiled, and must draw a warning
 * when SCRATCH or MOVES is defined as one of the pointers. */
#include "gridwave.h"

#ifndef SCRATCH
#define SCRATCH scratch
#endif
#ifndef MOVES
#define MOVES moves
#endif

uint16_t scratch[16], *scratch_pointer;
gridwave_direction moves[16];
gridwave_plan in_a_static = GRIDWAVE_PLAN(scratch, moves);

/* Its arrays are as large as a pointer, so their size does not tell them from one. */
struct robot {
    uint16_t scratch[sizeof(void *) / 2];
    gridwave_direction moves[2][sizeof(void *)];
};

uint32_t in_a_function(struct robot *robot, gridwave_direction *const moves_pointer) {
    gridwave_plan members = GRIDWAVE_PLAN(robot->scratch, robot->moves[1]);
    gridwave_plan chosen = GRIDWAVE_PLAN(SCRATCH, MOVES);
    return members.length + chosen.length + *moves_pointer;
}

#ifdef __cplusplus
constexpr gridwave_plan constant = GRIDWAVE_PLAN(scratch, moves);
static_assert(constant.scratch_bytes == 32 && constant.most_moves == 16, "the arrays' sizes");
#else
uint32_t of_variable_length(int cells) {
    uint16_t variable[cells];
    gridwave_plan plan = GRIDWAVE_PLAN(variable, (gridwave_direction[9]){0});
    return plan.scratch_bytes;
}

/* C warns of this scratch's pointer type, whatever the macro does about sizes. */
#pragma GCC diagnostic ignored "-Wincompatible-pointer-types"
uint16_t square[4][4];
gridwave_plan in_two_dimensions = GRIDWAVE_PLAN(square, moves);
#endif
