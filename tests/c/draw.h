/* Random numbers that are the same on every run and every chip. */
#include <stdint.h>

static uint32_t seed = 1;

/* The next number below `limit`. */
static inline uint32_t draw(uint32_t limit) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 8) % limit;
}
