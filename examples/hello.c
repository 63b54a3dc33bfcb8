/* Says which machine it was built for. */
#include <stdio.h>

#if defined(_WIN32)
#define SYSTEM "Windows"
#elif defined(__GLIBC__)
#define SYSTEM "Linux with glibc"
#elif defined(__linux__)
#define SYSTEM "Linux with musl"
#else
#define SYSTEM "another system"
#endif

#if defined(__x86_64__)
#define PROCESSOR "x86_64"
#elif defined(__aarch64__)
#define PROCESSOR "aarch64"
#else
#define PROCESSOR "another processor"
#endif

int main(void) {
    printf("Hello from %s on %s, where a long has %zu bits.\n", SYSTEM, PROCESSOR,
           sizeof(long) * 8);
    return 0;
}
