/* Boots newlib's semihosting start-up code on an emulated Cortex-M. */
#include <stdint.h>

void _start(void);

static void reset(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xe000ed88 |= 0xfu << 20; /* turn the FPU on */
#endif
    _start();
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t stack;
    void (*reset)(void);
} vectors = {0x20400000, reset};
void *const keep_vectors = (void *)&vectors;
