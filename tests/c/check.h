/* Fails the program, with the line, unless a value is as expected. */
#include <stdio.h>
#include <stdlib.h>

#define CHECK(actual, expected) check((long)(actual), (long)(expected), __LINE__)

static void check(long actual, long expected, int line) {
    if (actual != expected) {
        printf("line %d: got %ld, expected %ld\n", line, actual, expected);
        exit(1);
    }
}
