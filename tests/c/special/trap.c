/* Makes a Cortex-M fault on every unaligned access, by setting UNALIGN_TRP in its CCR before main. */
#include <stdint.h>

__attribute__((constructor)) static void trap_unaligned(void) { *(volatile uint32_t *)0xe000ed14 |= 1u << 3; }
