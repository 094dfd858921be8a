/* A planted fault: it claims two goals and has one. Only Rust code reads the second, and not through
 * memcpy or the like, so the sanitizer stops this program only if the library is instrumented. */
#include "gridwave.h"

int main(void) {
    static gridwave_storage storage[GRIDWAVE_STORAGE_LEN(2, 3)];
    static gridwave_cell goals[1];
    gridwave_init(storage, sizeof storage, 2, 3);
    gridwave_start(storage);
    gridwave_advance(storage, goals, 2, 100);
    return 0;
}
