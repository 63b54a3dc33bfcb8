/* What needs the compiler's runtime on small processors. Prints "1099511627 776 0.333333 41". */
#include <stdio.h>
#include <stdlib.h>

static _Thread_local int local = 40;

__attribute__((constructor)) static void start(void) {
    local++;
}

int main(void) {
    volatile long long wide = 1LL << 40;
    volatile long long divisor = 1000;
    volatile long double one = 1;
    long double *third = malloc(sizeof *third);
    if (!third) return 1;
    *third = one / 3;
    printf("%lld %lld %.6f %d\n", wide / divisor, wide % divisor, (double)*third, local);
    free(third);
    return 0;
}
