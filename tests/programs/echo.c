/* Prints its arguments and a line of its input, writes to standard error, and exits with 42. */
#include <stdio.h>

int main(int count, char **arguments) {
    char line[64] = "";
    for (int i = 1; i < count; i++) printf("[%s]", arguments[i]);
    printf(" %s", fgets(line, sizeof line, stdin) ? line : "no input\n");
    fputs("to errors\n", stderr);
    return 42;
}
