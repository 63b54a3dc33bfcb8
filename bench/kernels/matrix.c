#include <stdio.h>

enum { N = 600 };
static double a[N][N], b[N][N], c[N][N];

__attribute__((noinline)) static void multiply(int n) {
    for (int i = 0; i < n; ++i) {
        for (int k = 0; k < n; ++k) {
            for (int j = 0; j < n; ++j) c[i][j] += a[i][k] * b[k][j];
        }
    }
}

int main(int count, char **words) {
    (void)words;
    for (int i = 0; i < N; ++i) {
        for (int j = 0; j < N; ++j) {
            a[i][j] = i - j;
            b[i][j] = (i + j) % 7;
        }
    }
    for (int round = 0; round < 8; ++round) multiply(N + 1 - count);
    printf("%.1f\n", c[17][N - 1]);
}
