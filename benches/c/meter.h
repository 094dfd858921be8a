/* Instruction counts and peak stack, on QEMU's mps2-an385 with -icount shift=6. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define TIMER_CONTROL (*(volatile uint32_t *)0x40000000)
#define TIMER_VALUE (*(volatile uint32_t *)0x40000004)
#define TIMER_RELOAD (*(volatile uint32_t *)0x40000008)
#define NS_PER_TICK 40
#define NS_PER_INSTRUCTION 64

#define PAINT 0xa5c396e1u
#define PAINTED_WORDS 4096

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

static void row(const char *workload, const char *solver, const char *metric, uint32_t value) {
    printf("%s\t%s\t%s\t%lu\n", workload, solver, metric, (unsigned long)value);
}

/* Runs `work`, and counts its instructions. */
__attribute__((noipa)) static uint32_t instructions(void (*work)(void)) {
    TIMER_VALUE = UINT32_MAX;
    work();
    return (uint32_t)((uint64_t)(UINT32_MAX - TIMER_VALUE) * NS_PER_TICK / NS_PER_INSTRUCTION);
}

/* Runs `work`, and finds how many bytes of a painted stack it overwrote. */
__attribute__((noipa)) static uint32_t stack(void (*work)(void)) {
    volatile uint32_t *top, *word;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (word = top - PAINTED_WORDS; word < top; word++) *word = PAINT;
    work();
    for (word = top - PAINTED_WORDS; word < top && *word == PAINT;) word++;
    return (uint32_t)(top - word) * sizeof *word;
}

static void spin(void) {
    uint32_t laps = 50000;
    __asm__ volatile(".syntax unified\n1: subs %0, #1\nbne 1b" : "+l"(laps) : : "cc");
}

static void fill_stack(void) {
    volatile uint8_t bytes[1000];
    for (unsigned i = 0; i < sizeof bytes; i++) bytes[i] = 1;
}

/* Starts the timer, and checks both meters against work of a known cost. */
static void calibrate(void) {
    TIMER_RELOAD = UINT32_MAX;
    TIMER_CONTROL = 1;
    const uint32_t count = instructions(spin), bytes = stack(fill_stack);
    REQUIRE(count > 99980 && count < 100020);
    REQUIRE(bytes >= 1000 && bytes < 1064);
}
