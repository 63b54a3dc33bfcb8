#include <stdlib.h>

// NOLINTNEXTLINE(misc-use-internal-linkage): Rust calls it
long triple(const char *number) {
    return 3 * strtol(number, NULL, 10);
}
