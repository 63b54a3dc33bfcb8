/* Ordinary C for order_functions.sh to compile: counts the words of its arguments by length. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 16 };

typedef struct {
    unsigned counts[LONGEST];
    double total;
} Histogram;

static void record(Histogram *histogram, const char *text) {
    size_t length = 0;
    for (size_t i = 0; i <= strlen(text); i++) {
        if (isalpha((unsigned char)text[i])) {
            length++;
        } else if (length) {
            histogram->counts[length < LONGEST ? length : 0]++;
            histogram->total += 1;
            length = 0;
        }
    }
}

int main(int count, char **arguments) {
    Histogram *histogram = calloc(1, sizeof *histogram);
    if (!histogram) return EXIT_FAILURE;
    while (--count > 0) record(histogram, arguments[count]);
    for (int i = 0; i < LONGEST; i++)
        if (histogram->counts[i]) printf("%d: %.2f\n", i, histogram->counts[i] / histogram->total);
    free(histogram);
    return 0;
}
