/* A planted fault: the goal is never written, and only Rust code reads it. */
#include <stdlib.h>

#include "gridwave.h"

int main(void) {
    static gridwave_storage storage[GRIDWAVE_STORAGE_LEN(2, 3)];
    gridwave_cell *volatile goal = malloc(sizeof *goal);
    gridwave_init(storage, sizeof storage, 2, 3);
    gridwave_start(storage);
    gridwave_advance(storage, goal, 1, 100);
    return 0;
}
