/* Firmware with no C library of its own. It is linked, and never run. */
#include "gridwave.h"

void gridwave_putchar(char c) { (void)c; }

void _start(void) {
    static gridwave_storage maze[GRIDWAVE_STORAGE_LEN(16, 16)];
    static char board[101][101];
    gridwave_init(maze, sizeof maze, 16, 16);
    displayPathtoPrincess(3, board);
}
