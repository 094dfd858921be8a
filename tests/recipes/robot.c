/* With steering.c, firmware that calls gridwave. It is linked, and never run. */
#include "gridwave.h"

int steer(void);

int main(void) {
    static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(16, 16)];
    return gridwave_init(maze, sizeof maze, 16, 16) == GRIDWAVE_OK ? steer() : 1;
}
