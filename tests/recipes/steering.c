/* Needs four routines that both the toolchain and Rust's archive offer. The operands are
 * volatile, so that the compiler must make the calls. */
#include <math.h>
#include <stdint.h>
#include <string.h>

/* Too wide to be divided by one instruction. */
#ifdef __SIZEOF_INT128__
static volatile unsigned __int128 ticks = 9, period = 3;
#else
static volatile uint64_t ticks = 9, period = 3;
#endif
static volatile size_t length = sizeof(float);
static volatile float angle = 1;

int steer(void) {
    float speed = 0, wanted = sinf(angle);
    memcpy(&speed, &wanted, length);
    return (int)sqrtf(speed) + (int)(ticks / period);
}
