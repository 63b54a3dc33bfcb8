#include <stdint.h>
#include <stdio.h>

enum { N = 3000000 };
static uint32_t values[N];

static void sort(int low, int high) {
    if (low >= high) return;
    const uint32_t pivot = values[low + ((high - low) / 2)];
    int left = low;
    int right = high;
    while (left <= right) {
        while (values[left] < pivot) ++left;
        while (values[right] > pivot) --right;
        if (left > right) break;
        const uint32_t kept = values[left];
        values[left++] = values[right];
        values[right--] = kept;
    }
    sort(low, right);
    sort(left, high);
}

int main(void) {
    uint32_t state = 1;
    for (int i = 0; i < N; ++i) {
        state = (state * 1664525) + 1013904223;
        values[i] = state;
    }
    sort(0, N - 1);
    printf("%u\n", values[N / 2]);
}
