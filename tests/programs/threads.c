/* Threads, atomics and thread-local storage. Prints "4000 0". */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

static _Atomic long long total;
static _Thread_local int own;

static void *count(void *unused) {
    for (; own < 1000; own++) total++;
    return unused;
}

int main(void) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        if (pthread_create(&threads[i], NULL, count, NULL) != 0) return 1;
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    printf("%lld %d\n", (long long)total, own);
    return 0;
}
